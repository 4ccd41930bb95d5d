import { characterAt } from "../combat/actors.ts";
import { CardModel, cardOf } from "./card.ts";
import type { Card } from "./schema.ts";

type Message = ChatMessage.Implementation;

const createdAt = (message: Message): number => message._stats.createdTime ?? message.timestamp;

/** Anyone can post a card, so it counts only if its author owns the character who leads it. */
function isEntitled({ author }: Message, { lines, cast }: Card): boolean {
  const actor = characterAt(cast[lines[0]?.by ?? ""]?.uuid ?? "");
  return !actor || (!!author && actor.testUserPermission(author, "OWNER"));
}

/** The cards that follow from this one, earliest first by the server's clock. */
export function repliesTo(id: string): Message[] {
  // Looking at the stored text first spares decoding the whole log.
  const replies = game.messages.filter((message) => {
    const card = message.system instanceof CardModel && message.system.json.includes(id) && message.system.card;
    return !!card && (card.answers ?? card.repliesTo) === id && isEntitled(message, card);
  });
  return replies.sort((a, b) => createdAt(a) - createdAt(b) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1));
}

/** The answer that counts for an opposed roll. */
export function firstAnswerTo(id: string): Message | undefined {
  const opponent = cardOf(game.messages.get(id))?.challenge?.opponent.id;
  return repliesTo(id).find((message) => !opponent || cardOf(message)?.lines[0]?.by === opponent);
}

/** Each character's first roll for a request, by UUID. */
export function rollsFor(id: string): Map<string, Message> {
  const first = new Map<string, Message>();
  for (const message of repliesTo(id)) {
    const by = cardOf(message)?.lines[0]?.by;
    if (by && !first.has(by)) first.set(by, message);
  }
  return first;
}
