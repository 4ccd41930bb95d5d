import type { Rolled } from "../rules/dice/dice.ts";
import type { Line } from "../rules/engine/events.ts";
import type { Visibility } from "../rules/engine/visibility.ts";
import { say, who, type Phrase, type Slot } from "../rules/text/phrase.ts";
import type { Card } from "./schema.ts";

/** A card with more rolled lines than this is summed up, if they are several fighters'. */
const MOST_OPEN_ROLLS = 3;
/** The same for one fighter's, as when a burst takes a crowd. */
const MOST_OPEN_TARGETS = 8;

export function rollsOf({ lines }: Pick<Card, "lines">): Rolled[] {
  return lines.flatMap(({ rolls = [] }) => rolls.map(({ roll }) => roll));
}

export function nameOf(id: string, { cast }: Card, visibility: Visibility): Slot {
  return visibility.revealSlot(who({ id, name: cast[id]?.speaker.alias ?? "" }));
}

/** The lines in which someone makes a move, as against resisting one or suffering it. */
const movesIn = (lines: readonly Line[]): Line[] =>
  lines.filter(({ on, item, rolls }) => item !== undefined || (on !== undefined && rolls?.length));

const isOneFighters = (lines: readonly Line[]): boolean => new Set(movesIn(lines).map(({ by }) => by)).size === 1;

export function isLongRun(lines: readonly Line[]): boolean {
  const rolled = lines.filter(({ rolls }) => rolls?.length).length;
  return rolled > (isOneFighters(lines) ? MOST_OPEN_TARGETS : MOST_OPEN_ROLLS);
}

/** Outside a fight nothing follows from a roll but its outcome, which is then as secret as the dice. */
function privateLines(card: Card, visibility: Visibility, outcomeIsShared: boolean): Line[] {
  const seesAny = rollsOf(card).some((roll) => visibility.seesRoll(roll));
  if (card.answers && !seesAny) return [];
  return card.lines.flatMap((line): Line[] => {
    const { by, on, rolls = [] } = line;
    const seen = rolls.filter(({ roll }) => visibility.seesRoll(roll));
    if (card.answers) {
      const roller = seen[0]?.roll.by ?? by;
      return [{ by: roller, text: outcomeIsShared ? line.text : say("card.secret"), rolls: seen }];
    }
    // Whoever it is done to must know of it.
    const concerned = on === undefined ? !rolls.length && visibility.viewer.owns(by) : visibility.viewer.owns(on);
    return seesAny || concerned
      ? [{ ...line, why: seen.length < rolls.length ? undefined : line.why, rolls: seen }]
      : [];
  });
}

/**
 * The lines that this viewer gets, with their secrets still to be opened.
 * @param outcomeIsShared Nobody can see both halves of this opposed roll, so whoever sees either is told who won.
 */
export function linesFor(card: Card, visibility: Visibility, outcomeIsShared = false): Line[] {
  const open = card.combat !== undefined || rollsOf(card).every((roll) => visibility.seesRoll(roll));
  const lines = open ? card.lines : privateLines(card, visibility, outcomeIsShared);
  return lines.filter(({ by, on }) => visibility.sees(by) || (on !== undefined && visibility.sees(on)));
}

/** A line's reason, which would give away a roll that the viewer may not see. */
export function whyFor({ why, rolls = [] }: Line, visibility: Visibility): Phrase | undefined {
  return why && rolls.every(({ roll }) => visibility.seesRoll(roll)) ? visibility.reveal(why) : undefined;
}

/** How many names a summary spells out. */
const MOST_NAMES = 3;

/** One fighter's move is told in its own first line. */
function runHeading(card: Card, lines: readonly Line[], visibility: Visibility): Phrase {
  const moves = movesIn(lines);
  if (moves[0] && isOneFighters(lines)) return visibility.reveal(moves[0].text);
  const rolled = lines.filter(({ rolls }) => rolls?.length);
  const actors = [...new Set((moves.length ? moves : rolled).map(({ by }) => by))].filter((id) => visibility.sees(id));
  const named = actors.length > MOST_NAMES ? actors.slice(0, MOST_NAMES - 1) : actors;
  const names = named.map((id) => nameOf(id, card, visibility));
  if (named.length < actors.length) names.push(say("card.run.others", { count: actors.length - named.length }));
  return say("card.run.moves", { count: rolled.length, names: names.length ? names : say("unseen") });
}

/** A long run in a few sentences: who acted, then what became of whom. */
export function runSummary(
  card: Card,
  lines: readonly Line[],
  visibility: Visibility,
): { of?: string; text: Phrase }[] {
  const heading = { text: runHeading(card, lines, visibility) };
  const changes = (card.changes ?? []).filter(({ of }) => visibility.sees(of));
  // A player's own characters come first.
  changes.sort((a, b) => Number(visibility.viewer.owns(b.of)) - Number(visibility.viewer.owns(a.of)));
  const results = changes.map(({ of, track, by, down }) => {
    const slots = {
      name: nameOf(of, card, visibility),
      track: say(`${card.game}.derived.${track}`),
      amount: Math.abs(by),
    };
    if (down) return { of, text: say("card.run.down", slots) };
    // A net change is bounded by the track, and so tells of the sheet.
    if (!visibility.seesStats(of))
      return { of, text: say(by < 0 ? "shared.harmedMasked" : "shared.healedMasked", slots) };
    return { of, text: say(by < 0 ? "shared.harmed" : "shared.healed", slots) };
  });
  const shown = results.slice(0, MOST_OPEN_TARGETS);
  const rest = results.length - shown.length;
  return [heading, ...shown, ...(rest ? [{ text: say("card.run.more", { count: rest }) }] : [])];
}
