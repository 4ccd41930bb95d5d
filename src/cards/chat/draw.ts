import { isRepeatClick } from "../../apps/choices.ts";
import { draw } from "../../foundry/templates.ts";
import { explainingRefusals, t } from "../../foundry/text.ts";
import type { CardModel } from "../card.ts";
import type { Card } from "../schema.ts";
import { cardContext, foldedLines } from "./context.ts";
import { drawLivePart } from "./live.ts";
import { followLoot } from "./loot.ts";

/** What core drew from the message's `content`, or in its place for a private roll. The rest is modules' work. */
const DRAWN_BY_CORE = "div.pkp, .dice-roll";

/** A card can be drawn in the log, a notification and a pop-out, so each copy listens for itself. */
function listenOnCard(element: HTMLElement, id: string, card: Card): void {
  element.addEventListener("click", (event) => {
    const button = (event.target as HTMLElement).closest<HTMLElement>(".pkp-button[data-action]");
    if (!button) return;
    event.stopPropagation();
    if (isRepeatClick(event)) return;
    void explainingRefusals(async () => (await import("./clicks.ts")).actOn({ id, card, event, button }));
  });
}

function drawWhenOpened(details: HTMLDetailsElement, message: ChatMessage.Implementation, card: Card): void {
  const fill = async (): Promise<void> =>
    details.insertAdjacentHTML("beforeend", await draw("cards/run", { lines: foldedLines(message, card) }));
  details.addEventListener("toggle", fill, { once: true });
}

export async function drawCard(
  message: ChatMessage.Implementation,
  model: CardModel,
  content: HTMLElement,
): Promise<void> {
  const { card, undone, isNewer } = model;
  const context = card && cardContext(message, card, undone);
  // Those left out keep what core shows them.
  if (card && !context) return;
  const html = await draw("cards/card", context ?? { notice: t(isNewer ? "card.newer" : "card.damaged") });
  const [first, ...others] = content.querySelectorAll(DRAWN_BY_CORE);
  if (first) first.insertAdjacentHTML("beforebegin", html);
  else content.insertAdjacentHTML("afterbegin", html);
  for (const drawn of [first, ...others]) drawn?.remove();

  const element = content.querySelector<HTMLElement>(".pkp-card");
  if (!card || !element) return;
  const [details, live] = [
    element.querySelector<HTMLDetailsElement>(".run details"),
    element.querySelector<HTMLElement>(".pkp-card-buttons"),
  ];
  if (details) drawWhenOpened(details, message, card);
  if (card.summary) followLoot(element);
  if (live) await drawLivePart(live, message, card);
  listenOnCard(element, message.id ?? "", card);
}
