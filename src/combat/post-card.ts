import type { Card, CastMember } from "../data/card.ts";
import { rollOf } from "../dice/roll-of.ts";
import { t } from "../foundry/text.ts";
import type { Line } from "../rules/engine/fight.ts";
import type { Privacy } from "../rules/text/phrase.ts";

const STRICTNESS: readonly Privacy["mode"][] = ["gm", "self", "blind"];

/** Markup of our own, so that core leaves the rolls for us to draw. */
const CONTENT = '<div class="pkp"></div>';

export function castMember(
  actor: Actor.Implementation,
  name: string,
  token: TokenDocument.Implementation | null,
  hidden: boolean,
): CastMember {
  const speaker = { alias: name, actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null };
  return { uuid: actor.uuid, hidden, speaker };
}

/** The ids of everyone whom these lines mention. */
export function mentionedIn(lines: readonly Line[]): Set<string> {
  const ids = new Set<string>();
  JSON.stringify(lines, (key, value: unknown) => {
    if (typeof value === "string" && (key === "by" || key === "on" || key === "of")) ids.add(value);
    return value;
  });
  return ids;
}

const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

/** Who gets the card. With several rollers, the strictest mode holds, and its roller becomes the author. */
function audience(privacies: Privacy[], author: string): { author: string; whisper: string[]; blind: boolean } {
  const [strictest] = privacies.sort((a, b) => STRICTNESS.indexOf(b.mode) - STRICTNESS.indexOf(a.mode));
  if (!strictest) return { author, whisper: [], blind: false };
  const { mode, user } = strictest;
  return { author: user, whisper: mode === "self" ? [user] : gmIds(), blind: mode === "blind" };
}

export async function postCard(
  card: Card,
  author: string,
  id?: string,
): Promise<ChatMessage.Implementation | undefined> {
  const isOpen = (member: string | undefined): boolean => card.cast[member ?? ""]?.hidden === false;
  // Modules such as Dice So Nice show a message's `rolls` to all who get it, so a hidden roller's stay out.
  const shown = card.lines.flatMap((line) => line.rolls ?? []).filter(({ roll }) => isOpen(roll.by));
  // An answer repeats the challenger's roll, which its own card has already shown.
  const fresh = card.answers ? shown.filter(({ roll }) => roll.by === card.lines[0]?.by) : shown;
  const rolls = fresh.flatMap(({ roll }) => rollOf(roll.dice, roll) ?? []);
  const privacies = rolls.length ? shown.flatMap(({ roll }) => roll.privacy ?? []) : [];
  const [lead] = card.lines;
  const gmOnly = card.welcome ?? (lead && !card.lines.some(({ by, on }) => isOpen(by) || isOpen(on)));
  const speaker = lead && (isOpen(lead.by) ? card.cast[lead.by]?.speaker : { alias: t("unseen") });

  const data = {
    _id: id,
    type: "card",
    system: { json: JSON.stringify(card) },
    content: CONTENT,
    speaker: speaker ?? { alias: game.system.title },
    rolls,
    sound: rolls.length ? CONFIG.sounds.dice : null,
    ...(gmOnly ? { author, whisper: gmIds(), blind: false } : audience(privacies, author)),
    // Only the referee posts in another's name.
    ...(card.combat ? {} : { author }),
  } as const;
  return ChatMessage.implementation.create(data, { keepId: id !== undefined });
}
