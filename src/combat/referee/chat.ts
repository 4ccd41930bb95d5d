import { CardModel } from "../../cards/card.ts";
import { decodeCard } from "../../cards/stored.ts";
import type { PendingWrites } from "../stored.ts";

/** Kept, since every `import()` would hold the card back until the browser has painted. */
let posting: Promise<typeof import("../../cards/post.ts")> | undefined;

function undoneCard({
  undoes = "",
}: PendingWrites): { message: ChatMessage.Implementation; model: CardModel } | undefined {
  const message = game.messages.get(undoes);
  return message?.system instanceof CardModel ? { message, model: message.system } : undefined;
}

/** The last of a command's writes. Its card takes the command's id, so that the server refuses a second. */
export const CHAT = {
  isTold(id: string, pending: PendingWrites): boolean {
    return pending.card ? game.messages.has(id) : undoneCard(pending)?.model.undone === true;
  },

  async tell(id: string, pending: PendingWrites): Promise<void> {
    const { json, author = "" } = pending.card ?? {};
    const card = json === undefined ? undefined : decodeCard(json);
    const undone = undoneCard(pending);
    try {
      if (card && !game.messages.has(id)) {
        const { postCard } = await (posting ??= import("../../cards/post.ts"));
        await postCard(card, author, id);
      } else if (undone && !undone.model.isNewer) await undone.message.update({ system: { undone: true } });
    } catch (error) {
      // Another referee's card may have got there first.
      if (!CHAT.isTold(id, pending)) throw error;
    }
  },
};
