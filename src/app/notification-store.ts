import { type ReadonlySignal, signal } from "@preact/signals-core";
import type { ValidationError } from "../i18n/errors.ts";

/** "config" covers errors in the URL and in rom.toml. */
type Topic = "config" | "importedFile" | "input" | "unreadableSave" | "storage" | "chunkLoad";

/** `label` is a key of the page's messages. */
type NotificationAction = { readonly label: "ignoreErrors" | "deleteSave" | "retry"; run(): void };

interface Notification {
  readonly errors: readonly ValidationError[];
  readonly action?: NotificationAction;
}

/** The errors that the user has not yet dismissed: at most one notification for each topic. */
export class NotificationStore {
  readonly #notifications = signal<ReadonlyMap<Topic, Notification>>(new Map());
  readonly byTopic: ReadonlySignal<ReadonlyMap<Topic, Notification>> = this.#notifications;

  /** Replaces the notification for `topic`, or removes it if `errors` is empty. */
  setErrors(topic: Topic, errors: readonly ValidationError[], action?: NotificationAction): void {
    const notifications = new Map(this.#notifications.peek());
    if (errors.length > 0) notifications.set(topic, { errors, action });
    else if (!notifications.delete(topic)) return;
    this.#notifications.value = notifications;
  }

  clear(topic: Topic): void {
    this.setErrors(topic, []);
  }
}
