import { characterAt } from "../combat/actors.ts";
import { rollOf } from "../dice/roll-of.ts";
import { t, text } from "../foundry/text.ts";
import type { Rolled } from "../rules/dice/dice.ts";
import type { Privacy } from "../rules/text/phrase.ts";
import { contentOf } from "./content.ts";
import { encodeCard } from "./encode.ts";
import { isLongRun, rollsOf } from "./readable.ts";
import type { Card, CastEntry } from "./schema.ts";

interface Audience {
  author: string;
  whisper: string[];
  blind: boolean;
}

/** A long run carries only its last dice, or modules that show them would fill the screen. */
const MOST_ROLLS_OF_A_RUN = 6;

const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);
const isOpen = ({ cast }: Card, id: string | undefined): boolean => cast[id ?? ""]?.hidden === false;

/** The rolls that this card is the first to show. Modules show a message's rolls, so a hidden roller's stay out. */
function newRolls(card: Card): Rolled[] {
  // An answer repeats the challenger's roll.
  const fresh = ({ by }: Rolled): boolean => !card.answers || by === card.lines[0]?.by;
  return [...new Set(rollsOf(card))].filter((roll) => isOpen(card, roll.by) && fresh(roll));
}

/** Who gets a private roll, as core would have it. */
function privateAudience({ mode, user }: Privacy, sender: string): Audience {
  const readers = mode === "gm" && sender !== user ? [...new Set([...gmIds(), user])] : gmIds();
  // Only a GM may post in another's name.
  const author = game.user.isGM ? user : sender;
  return { author, whisper: mode === "self" ? [user] : readers, blind: mode === "blind" };
}

/** A card is whispered if all its dice are private in one way. Otherwise it is public, and each roll keeps its own mode. */
function sharedPrivacy(card: Card, rolls: readonly Rolled[]): Privacy | undefined {
  const privacy = rolls[0]?.privacy;
  const alike = rolls.every((roll) => roll.privacy?.mode === privacy?.mode && roll.privacy?.user === privacy?.user);
  // A whisper without dice is not drawn at all for others, and this one may concern them.
  const concernsOthers = card.combat !== undefined || card.lines.some(({ on }) => on !== undefined);
  return alike && (!concernsOthers || rolls.some((roll) => rollOf(roll.dice, roll))) ? privacy : undefined;
}

/** The GMs, and the owners of those whom a secret request asks. */
function askedInSecret({ request, cast }: Card): string[] {
  const actors = (request?.who ?? []).flatMap((id) => characterAt(cast[id]?.uuid ?? "") ?? []);
  const asked = game.users.filter(
    (user) => user.isGM || actors.some((actor) => actor.testUserPermission(user, "OWNER")),
  );
  return asked.map(({ id }) => id);
}

function speakerOf(card: Card, author: string): Partial<CastEntry["speaker"]> {
  const [lead] = card.lines;
  if (!lead) return { alias: game.system.title };
  const speaker = isOpen(card, lead.by) ? card.cast[lead.by]?.speaker : undefined;
  if (!speaker) return { alias: t("unseen") };
  const unnamed = card.mixed && !card.combat && lead.rolls?.at(-1)?.roll.privacy;
  return unnamed ? { alias: game.users.get(author)?.name } : { ...speaker, alias: text(speaker.alias) };
}

export async function postCard(
  told: Card,
  author: string,
  id?: string,
): Promise<ChatMessage.Implementation | undefined> {
  const fresh = newRolls(told);
  const privacy = sharedPrivacy(told, fresh);
  const card = !privacy && rollsOf(told).some((roll) => roll.privacy) ? { ...told, mixed: true } : told;
  const carried = fresh
    .filter((roll) => privacy ?? !roll.privacy)
    .slice(isLongRun(card.lines) ? -MOST_ROLLS_OF_A_RUN : 0);
  const rolls = carried.flatMap((roll) => rollOf(roll.dice, roll) ?? []);

  const allHidden = card.lines.length > 0 && !card.lines.some(({ by, on }) => isOpen(card, by) || isOpen(card, on));
  const gmOnly = card.welcome ?? allHidden;
  const whisper = gmOnly ? gmIds() : card.request?.secret ? askedInSecret(card) : [];
  const data = {
    _id: id,
    type: "card",
    system: { json: encodeCard(card) },
    content: contentOf(card, gmOnly),
    speaker: speakerOf(card, author),
    rolls,
    sound: rolls.length ? CONFIG.sounds.dice : null,
    ...(privacy ? privateAudience(privacy, author) : { author, whisper, blind: false }),
  } as const;
  return ChatMessage.implementation.create(data, { keepId: id !== undefined });
}
