import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp, useCatalog } from "./hooks.ts";

interface DialogProps {
  readonly title: string;
  /** Defaults to clearing `UiStore.openDialog`. */
  readonly onClose?: () => void;
  /** Replaces `onClose` for the Close button, but not for Escape. */
  readonly onCloseClick?: () => void;
  /** Rendered before the Close button. */
  readonly footer?: ComponentChildren;
  /** Rendered after the Close button. */
  readonly submitButton?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A modal dialog that is open while it is mounted. */
export function Dialog(props: DialogProps) {
  const { ui } = useApp();
  const messages = useCatalog();
  const { title, onClose = () => (ui.openDialog.value = undefined) } = props;
  const dialogRef = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = dialogRef.current;
    dialog?.showModal();
    // close() restores the previous focus; removing the element does not.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={dialogRef}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <h2 tabIndex={-1} autofocus>
        {title}
      </h2>
      <div class="dialog-body" tabIndex={0} role="group" aria-label={title}>
        {props.children}
      </div>
      <div class="dialog-footer">
        {props.footer}
        <button onClick={props.onCloseClick ?? onClose}>{messages.close}</button>
        {props.submitButton}
      </div>
    </dialog>
  );
}
