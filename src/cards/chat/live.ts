import morphdom from "morphdom";
import { promptContexts, type MovesContext } from "../../apps/awaited.ts";
import { keyOf } from "../../apps/tracker/patch.ts";
import { characterAt } from "../../combat/actors.ts";
import { UNDO_DEPTH } from "../../combat/ledger.ts";
import type { Reading } from "../../combat/reading.ts";
import { draw } from "../../foundry/templates.ts";
import { t } from "../../foundry/text.ts";
import type { Line } from "../../rules/engine/events.ts";
import { CardModel, cardOf } from "../card.ts";
import { firstAnswerTo, repliesTo } from "../replies.ts";
import type { Card } from "../schema.ts";
import { tallyOf, type Tally } from "./tally.ts";

type Message = ChatMessage.Implementation;

/** The part of a card that changes after it is posted, and the context that it now shows. */
interface LivePart {
  message: Message;
  card: Card;
  shown: string;
}

interface LiveContext {
  prompts?: MovesContext[];
  answer?: string;
  tally?: Tally;
  award?: "open" | "done";
}

/** Each drawn copy of a card that may still change. */
const parts = new Map<HTMLElement, LivePart>();

const recentMessages = (): Message[] => game.messages.contents.slice(-2 * UNDO_DEPTH);

/** The newest standing card that puts something to this fighter, whatever the GM has done since. */
function cardPrompting(combat: string, { fight }: Reading, id: string): Message | undefined {
  const maker = fight?.prompts.find(({ reactions }) => reactions.some(({ on }) => on === id))?.by;
  const standing = recentMessages().filter(
    ({ system }) => system instanceof CardModel && !system.undone && system.card?.combat === combat,
  );
  const newestWith = (test: (line: Line) => boolean): Message | undefined =>
    standing.findLast((message) => cardOf(message)?.lines.some(test));
  const involves = ({ by, on }: Line): boolean => on !== undefined && (on === id || by === id || by === maker);
  return newestWith(involves) ?? standing.at(-1);
}

/** Kept for one pass over the cards, since they all ask. */
let prompts = new WeakMap<Reading, Map<Message | undefined, MovesContext[]>>();

function promptsOn(message: Message, combat: string): MovesContext[] | undefined {
  const reading = game.combats.get(combat)?.reading;
  if (!reading) return undefined;
  if (!prompts.has(reading)) {
    prompts.set(
      reading,
      Map.groupBy(promptContexts(reading.view), ({ id }) => cardPrompting(combat, reading, id)),
    );
  }
  return prompts.get(reading)?.get(message);
}

function liveContext({ message, card }: LivePart): LiveContext | undefined {
  const { combat, challenge, request, summary } = card;
  if (summary?.party.length && game.user.isGM) return { award: repliesTo(message.id ?? "").length ? "done" : "open" };
  if (request) return { tally: tallyOf(message, card, request) };
  if (challenge) {
    const { id: uuid, name } = challenge.opponent;
    return characterAt(uuid)?.isOwner ? { answer: t("card.answer", { name }) } : undefined;
  }
  const open = promptsOn(message, combat ?? "");
  return open && { prompts: open };
}

/** Undo can reopen a recent card's prompt; an answered challenge stays answered. */
function isFinal({ message, card: { combat, challenge, request, summary } }: LivePart): boolean {
  if (!game.messages.has(message.id ?? "")) return true;
  return challenge
    ? firstAnswerTo(message.id ?? "") !== undefined
    : !request && !summary && !game.combats.has(combat ?? "");
}

async function redraw(element: HTMLElement, part: LivePart): Promise<void> {
  const final = isFinal(part);
  if (final) parts.delete(element);
  const context = final ? undefined : liveContext(part);
  const shown = context ? JSON.stringify(context) : "";
  if (shown === part.shown) return;
  part.shown = shown;
  const html = context ? await draw("cards/live", context) : "";
  // In place, so that someone who is typing keeps their caret when another answers.
  if (part.shown === shown) morphdom(element, `<div>${html}</div>`, { childrenOnly: true, getNodeKey: keyOf });
}

export function drawLivePart(element: HTMLElement, message: Message, card: Card): Promise<void> {
  listen();
  const part = { message, card, shown: "" };
  parts.set(element, part);
  return redraw(element, part);
}

/** After a change to a fight, which no request or challenge depends on. */
function redrawPrompts(): void {
  prompts = new WeakMap();
  const recent = new Set(recentMessages());
  for (const [element, part] of parts) {
    if (!part.card.combat) continue;
    void redraw(element, part);
    if (!part.shown && !recent.has(part.message)) parts.delete(element);
  }
}

/** After a message is posted, changed or deleted. */
function redrawAfter(message: Message): void {
  const card = cardOf(message);
  if (card?.combat) redrawPrompts();
  const followed = card?.answers ?? card?.repliesTo;
  for (const [element, part] of parts) if (part.message.id === followed) void redraw(element, part);
}

let listening = false;

/** Nothing needs redrawing until a card has been drawn. */
function listen(): void {
  if (listening) return;
  listening = true;
  Hooks.on("pinKeepPool.fightChanged", redrawPrompts);
  for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}ChatMessage`, redrawAfter);
}
