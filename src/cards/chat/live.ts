import { characterAt } from "../../combat/actors.ts";
import { UNDO_DEPTH } from "../../combat/ledger.ts";
import type { Reading } from "../../combat/reading.ts";
import type { Card } from "../card.ts";
import { draw } from "../../foundry/templates.ts";
import { t } from "../../foundry/text.ts";
import { promptContext } from "../../apps/call.ts";
import { firstAnswerTo } from "./answers.ts";

/** A card's place for buttons, and the context that it now shows. */
interface Slot {
  id: string;
  card: Card;
  shown: string;
}

/** Each drawn copy of a card that may still get or lose buttons. */
const slots = new Map<HTMLElement, Slot>();

const prompts = new WeakMap<Reading, { id: string | undefined; prompt: object | undefined }>();

/** The prompt that this user can answer and the card that opened it, worked out once for all cards. */
function openPrompt(reading: Reading): ReturnType<typeof prompts.get> {
  if (!prompts.has(reading)) {
    const prompt = promptContext(reading.view);
    prompts.set(reading, { id: prompt && reading.ledger?.newest()?.id, prompt });
  }
  return prompts.get(reading);
}

/** The buttons that this user has on the card now. */
function buttonsContext({ id, card: { combat, challenge } }: Slot): object | undefined {
  if (challenge) {
    const { id: uuid, name } = challenge.opponent;
    return characterAt(uuid)?.isOwner ? { answer: t("card.answer", { name }) } : undefined;
  }
  const reading = game.combats.get(combat ?? "")?.reading;
  const open = reading && openPrompt(reading);
  return open?.id === id ? { prompt: open.prompt } : undefined;
}

/** Undo can reopen a recent card's prompt; an answered challenge stays answered. */
function isFinal({ id, card: { combat, challenge } }: Slot): boolean {
  return challenge ? firstAnswerTo(id) !== undefined : !game.combats.has(combat ?? "");
}

async function redraw(element: HTMLElement, slot: Slot): Promise<void> {
  const final = isFinal(slot);
  if (final) slots.delete(element);
  const context = final ? undefined : buttonsContext(slot);
  const shown = context ? JSON.stringify(context) : "";
  if (shown === slot.shown) return;
  slot.shown = shown;
  const html = context ? await draw("cards/buttons", context) : "";
  if (slot.shown === shown) element.innerHTML = html;
}

export function drawButtons(element: HTMLElement, id: string, card: Card): Promise<void> {
  const slot = { id, card, shown: "" };
  slots.set(element, slot);
  return redraw(element, slot);
}

export function redrawButtons(): void {
  const recent = new Set(game.messages.contents.slice(-2 * UNDO_DEPTH).map(({ id }) => id));
  for (const [element, slot] of slots) {
    void redraw(element, slot);
    if (!slot.shown && !recent.has(slot.id)) slots.delete(element);
  }
}
