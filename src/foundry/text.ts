import type { Known } from "../rules/text/keys.ts";
import { say, type Slot } from "../rules/text/phrase.ts";
import { Refusal } from "../rules/text/refusal.ts";
import { wordingOf, type Language } from "../rules/text/wording.ts";

const USERS_LANGUAGE: Language = {
  has: (key) => game.i18n.has(`PKP.${key}`),
  template: (key) => game.i18n.localize(`PKP.${key}`),
  format: (key, words) => game.i18n.format(`PKP.${key}`, words),
  list: (entries) => game.i18n.getListFormatter().format(entries),
};

/** Turns a phrase, or anything that fills one, into plain text. It is empty if it cannot be said without a secret. */
export function text(slot: Slot): string {
  return wordingOf(slot, USERS_LANGUAGE) ?? "";
}

/** Translates a key below `PKP`. */
export function t<Text extends string>(key: Known<Text>, slots?: Record<string, Slot>): string {
  return text(say<Text>(key, slots));
}

/** Notifications draw HTML, and ours hold users' text. */
export function notify(level: "info" | "warn", message: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(message), { console: false });
}

/** Runs what a person asked for, and tells them if the rules say no. */
export async function explainingRefusals<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", text(error.reason));
    return undefined;
  }
}
