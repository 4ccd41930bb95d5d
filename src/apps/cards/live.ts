import { characterAt } from "../../combat/actors.ts";
import type { Card } from "../../data/card.ts";
import { draw } from "../../foundry/templates.ts";
import { t } from "../../foundry/text.ts";
import { promptContext } from "../call.ts";
import { firstAnswerTo } from "./answers.ts";

/** Each drawn copy of a card that may still get or lose buttons. */
const slots = new Map<HTMLElement, { id: string; card: Card }>();

/** The buttons that this user has on the card now, or undefined once nobody will have any again. */
function buttonsContext(id: string, { combat, challenge }: Card): object | undefined {
  if (challenge) {
    if (firstAnswerTo(id)) return undefined;
    const { id: uuid, name } = challenge.opponent;
    return { answer: characterAt(uuid)?.isOwner ? t("card.answer", { name }) : undefined };
  }
  const reading = game.combats.get(combat ?? "")?.reading;
  return reading?.ledger?.head.id === id ? { prompt: promptContext(reading.view) } : undefined;
}

export async function drawButtons(slot: HTMLElement, id: string, card: Card): Promise<void> {
  const context = buttonsContext(id, card);
  if (context) slots.set(slot, { id, card });
  else slots.delete(slot);
  const html = context && (await draw("cards/buttons", context));
  slot.innerHTML = (slots.has(slot) && html) || "";
}

export function redrawButtons(): void {
  for (const [slot, { id, card }] of slots) void drawButtons(slot, id, card);
}
