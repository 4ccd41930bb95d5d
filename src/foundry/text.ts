import { say, type Slot } from "../rules/text/phrase.ts";
import { Refusal } from "../rules/text/refusal.ts";

/** Turns a phrase, or anything that fills one, into plain text. A secret that nobody has opened stays shut. */
export function text(slot: Slot): string {
  if (typeof slot !== "object") return String(slot);
  if (Array.isArray(slot)) return game.i18n.getListFormatter().format(slot.map(text));
  if ("secret" in slot) return "?";
  const { key, slots } = slot;
  const path = `PKP.${key}`;
  if (!slots) return game.i18n.localize(path);
  const singular = slots.count === 1 && game.i18n.has(`${path}One`);
  const filled = Object.fromEntries(Object.entries(slots).map(([name, value]) => [name, text(value)]));
  return game.i18n.format(singular ? `${path}One` : path, filled);
}

/** Translates a key below `PKP`. */
export function t(key: string, slots?: Record<string, Slot>): string {
  return text(say(key, slots));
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
