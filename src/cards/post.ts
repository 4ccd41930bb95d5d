import type { Card, CastMember } from "./card.ts";
import { rollOf } from "../dice/roll-of.ts";
import { t } from "../foundry/text.ts";
import type { Line } from "../rules/engine/events.ts";
import type { Rolled } from "../rules/dice/dice.ts";
import type { Privacy } from "../rules/text/phrase.ts";
import { visibilityFor } from "../combat/viewer.ts";

interface Audience {
  author: string;
  whisper: string[];
  blind: boolean;
}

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

function strictest(rolled: readonly { roll: Rolled }[]): Privacy | undefined {
  const privacies = rolled.flatMap(({ roll }) => roll.privacy ?? []);
  return privacies.sort((a, b) => STRICTNESS.indexOf(b.mode) - STRICTNESS.indexOf(a.mode))[0];
}

/** Who gets the card, so that the private roller reads it just as their mode allows. */
function audience(privacy: Privacy | undefined, sender: string, byReferee: boolean): Audience {
  if (!privacy) return { author: sender, whisper: [], blind: false };
  const { mode, user } = privacy;
  // Only the referee may post in another's name.
  const author = byReferee ? user : sender;
  const readers = mode === "gm" && author !== user ? [...new Set([...gmIds(), user])] : gmIds();
  return { author, whisper: mode === "self" ? [user] : readers, blind: mode === "blind" };
}

/** Of two private rolls on one card, one may be closed to a reader of the other. */
function allMaySee({ author, whisper, blind }: Audience, roll: Rolled): boolean {
  const readers = game.users.filter(({ id }) => whisper.includes(id) || (id === author && !blind));
  return readers.every((user) => visibilityFor(user, () => ({ actor: null, hidden: false })).seesRoll(roll));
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
  const thrown = fresh.filter(({ roll }) => rollOf(roll.dice, roll));
  // The mode of the dice that it carries comes first, or an answer could be whispered to the challenger alone.
  const privacy = thrown.length ? (strictest(fresh) ?? strictest(shown)) : undefined;
  const readers = audience(privacy, author, card.combat !== undefined);
  const rolls = thrown.flatMap(({ roll }) => (allMaySee(readers, roll) && rollOf(roll.dice, roll)) || []);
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
    ...(gmOnly ? { author, whisper: gmIds(), blind: false } : readers),
  } as const;
  return ChatMessage.implementation.create(data, { keepId: id !== undefined });
}
