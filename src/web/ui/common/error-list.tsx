import { formatError, truncateErrors, type ValidationError } from "../../../i18n/errors.ts";
import type { RomKey } from "../../../rom/rom.ts";
import { useCatalog } from "./hooks.ts";

/** An error in the form field for `romKey`. */
export type FieldError = ValidationError & { readonly romKey?: RomKey };

export function ErrorList({ errors }: { errors: readonly FieldError[] }) {
  const messages = useCatalog();
  if (errors.length === 0) return null;

  /** Replaces `romKey` in the message with the field's label, since the form does not show keys. */
  function formatFieldError(error: FieldError): string {
    const message = formatError(error, messages);
    if (!error.romKey) return message;
    const label = messages.editor.fieldLabels[error.romKey];
    return message.replace(error.romKey, label.replace(/(,| \().*/, ""));
  }

  return (
    <div class="alert" role="alert">
      {truncateErrors(errors).map((error) => (
        <p>{formatFieldError(error)}</p>
      ))}
    </div>
  );
}
