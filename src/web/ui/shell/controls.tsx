/** The components that the toolbar, the menu and the navigation share. */
import { isRunningBasic } from "../../../app/break.ts";
import type { UrlParams } from "../../../app/url-params.ts";
import type { Messages } from "../../../i18n/messages.ts";
import { useApp, useSelector } from "../common/hooks.ts";
import type { DialogName, SlotName } from "../common/ui-store.ts";

type PageMessages = Messages["page"];
type LabelKey = {
  [Key in keyof PageMessages]: PageMessages[Key] extends string ? Key : never;
}[keyof PageMessages];

interface ButtonProps {
  readonly labelKey: LabelKey;
  readonly isHidden?: boolean;
  readonly isPressed?: boolean;
  readonly onClick: () => unknown;
}

export const Button = ({ labelKey, isHidden, isPressed, onClick }: ButtonProps) => (
  <button hidden={isHidden} aria-pressed={isPressed} onClick={onClick}>
    {useApp().messages.value.page[labelKey]}
  </button>
);

export function DialogButton({ name }: { name: DialogName }) {
  const { ui } = useApp();
  return <Button labelKey={name} onClick={() => (ui.openDialog.value = name)} />;
}

/** The lesson opens inside the classroom, so the Classroom button closes both. */
export function ViewButton({ view }: { view: NonNullable<UrlParams["view"]> }) {
  const { gameManager } = useApp();
  const activeView = useSelector(({ router }) => router.urlParams.value.view);
  const isPressed = activeView === view || activeView === "lesson";
  const parentView = view === "lesson" ? "classroom" : undefined;
  const change = { view: isPressed ? parentView : view } as const;
  return (
    <Button
      labelKey={view}
      isHidden={useSelector(() => !isRunningBasic(gameManager))}
      isPressed={isPressed}
      onClick={() => gameManager.dispatch({ kind: "updateUrlParams", change })}
    />
  );
}

/** Renders the component that a lazy feature has mounted in slot `name`. */
export function Slot({ name }: { name: SlotName }) {
  const Content = useSelector(({ ui }) => ui.slots.value[name]);
  return Content ? <Content /> : null;
}
