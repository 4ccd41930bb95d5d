import { characterAt } from "../../combat/actors.ts";
import { visibilityFor } from "../../combat/viewer.ts";
import { text } from "../../foundry/text.ts";
import type { Visibility } from "../../rules/engine/visibility.ts";
import { nameOf } from "../readable.ts";
import type { Card } from "../schema.ts";

/** The context of the `pkp.portrait` partial, and a name to go with it. */
export interface Portrait {
  name: string;
  img: string | undefined;
  unseen: boolean;
}

export function cardVisibility(
  message: ChatMessage.Implementation,
  card: Card,
  user: User.Implementation = game.user,
): Visibility {
  const find = (id: string): { actor: Actor.Implementation | null; hidden: boolean } | undefined => {
    const entry = card.cast[id];
    return entry && { actor: characterAt(entry.uuid) ?? null, hidden: entry.hidden };
  };
  // Core's "Reveal to everyone" clears a whisper.
  return visibilityFor(user, find, { revealed: message.isRoll && !message.whisper.length && !card.mixed });
}

export function portraitOf(id: string, card: Card, visibility: Visibility): Portrait {
  const unseen = !visibility.sees(id);
  return { name: text(nameOf(id, card, visibility)), img: unseen ? undefined : card.cast[id]?.img, unseen };
}
