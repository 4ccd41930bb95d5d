import type { Track } from "../character.ts";
import { roundsLeft } from "../effects/rounds.ts";
import { say, type Phrase, type Slot } from "../text/phrase.ts";
import { awaited as awaitedIn } from "./advance.ts";
import { movesOf, SHARED_SCOPE, toolsOf } from "./apply.ts";
import type { Fight, Fighter } from "./fight.ts";
import { flowMoves } from "./flow-moves.ts";
import { fieldLabel } from "./form.ts";
import type { Command, Offer } from "./move.ts";
import { whyNot, type NamedMove } from "./perform.ts";
import { prompted as promptedIn } from "./prompts.ts";
import { isDown } from "./roster.ts";
import type { Outcome, Row } from "./rule-set.ts";
import { outcomeOf, sideName } from "./sides.ts";
import type { Visibility } from "./visibility.ts";

/** A button, with the command that it starts. */
export interface Choice extends Offer {
  move: Command["move"];
  actor: string | undefined;
  icon: string;
  /** Kept among the GM's tools, out of the way of play. */
  tucked: boolean;
  /** A text box to draw once beside this move's one-click buttons. What is typed joins the input under `name`. */
  words?: { name: string; label: Phrase };
}

export interface RowView extends Omit<Row, "fighter"> {
  id: string;
  name: string;
  npc: boolean;
  hidden: boolean;
  side: string;
  sideName: Slot;
  /** What has been done to them for a time, with the rounds that it has left. */
  effects: { name: string; rounds: number | undefined }[];
  /** Why they are out of the fight, if they are. */
  out: Phrase | undefined;
  current: boolean;
  awaited: boolean;
  prompted: boolean;
  /** Empty unless the viewer may read their sheet. */
  tracks: Record<string, Track>;
  choices: Choice[];
}

/** A fight as one viewer may know it: no hidden fighter, no sealed die and no secret is left in it. */
export interface View {
  ruleset: string;
  round: number;
  headline: Phrase;
  /** How it ended. With no other side to beat, only the GM is told. */
  outcome: Phrase | undefined;
  /** It ended in someone's defeat, so nobody need be called to move. */
  over: boolean;
  groups: { title: Slot | undefined; note: Phrase | undefined; active: boolean; rows: RowView[] }[];
  tools: Choice[];
}

export function rowsOf(view: View): RowView[] {
  return view.groups.flatMap(({ rows }) => rows);
}

export function titleOf({ scope, name }: Pick<NamedMove, "scope" | "name">): Phrase {
  return say(`${scope}.move.${name}`);
}

/** The buttons that this viewer may press for `me`, or without `me` for the fight as a whole. */
function choicesOf(fight: Fight, moves: NamedMove[], me: Fighter | undefined, visibility: Visibility): Choice[] {
  if (!visibility.viewer.gm && !(me && visibility.viewer.owns(me.id))) return [];
  return moves.flatMap((named) => {
    const { name, move } = named;
    if (move.buttonless || whyNot(fight, move, me, visibility)) return [];
    const offers = move.offers?.(fight, me, visibility) ?? [{ label: titleOf(named), instant: move.instant ?? false }];
    return offers.map((offer) => ({
      ...offer,
      label: visibility.reveal(offer.label),
      hint: offer.hint && visibility.reveal(offer.hint),
      tooltip: offer.tooltip && visibility.reveal(offer.tooltip),
      move: name,
      actor: me?.id,
      icon: move.icon,
      tucked: move.tucked ?? ((!me || move.gm === true) && !move.prominent),
      ...(move.wordsField &&
        offer.instant && { words: { name: move.wordsField, label: fieldLabel(named.scope, move.wordsField) } }),
    }));
  });
}

export function statusesOf(fight: Fight, fighter: Fighter): string[] {
  return fight.round && !fighter.out ? fight.rules.statusesOf(fight, fighter) : [];
}

function whyOut(fight: Fight, fighter: Fighter): Phrase | undefined {
  if (!fighter.out) return undefined;
  if (isDown(fight.rules, fighter)) return say("status.down");
  return say(fighter.defeated ? "shared.defeated" : "shared.withdrawn");
}

/** Gear's effects and lasting traits are part of the sheet, which not everyone may read. */
function effectsOn(fighter: Fighter): RowView["effects"] {
  const passing = fighter.character.effects.filter(
    ({ item, lasts, conditions }) => !item && (lasts !== "forever" || conditions.length),
  );
  return passing.map((effect) => ({ name: effect.name, rounds: roundsLeft(fighter, effect) }));
}

/** Its owner is reminded of a standing answer, since it is why they are not asked. */
function standingBadges(
  { ruleset }: Fight,
  { id, standingAnswer }: Fighter,
  { viewer }: Visibility,
): NonNullable<Row["badges"]> {
  if (!standingAnswer || !(viewer.gm || viewer.owns(id))) return [];
  return [{ icon: flowMoves.standingAnswer.icon, label: say(`${ruleset}.standing.${standingAnswer}`) }];
}

function playTurnChoice(fighter: Fighter): Choice {
  const label = titleOf({ scope: SHARED_SCOPE, name: "playTurn" });
  const { icon } = flowMoves.playTurn;
  return { move: "playTurn", actor: fighter.id, icon, label, instant: true, tucked: !fighter.npc };
}

function outcomeSeen(fight: Fight, visibility: Visibility): Outcome | undefined {
  const outcome = outcomeOf(fight);
  if (!outcome || visibility.viewer.gm) return outcome;
  const winnersSeen =
    !outcome.side || fight.fighters.some(({ id, side }) => side === outcome.side && visibility.sees(id));
  return winnersSeen && !outcome.unopposed ? outcome : undefined;
}

export function viewOf(fight: Fight, visibility: Visibility): View {
  const { rules, round } = fight;
  const tracker = rules.tracker(fight, visibility);
  const moves = movesOf(rules);
  const outcome = outcomeSeen(fight, visibility);
  const awaited = new Set(awaitedIn(fight));
  const current = round ? rules.current(fight) : undefined;
  const prompted = new Set(promptedIn(fight));

  const rowView = ({ fighter, score, meter, progress, note, badges = [], ...marks }: Row): RowView => {
    const choices = choicesOf(fight, moves, fighter, visibility);
    if (visibility.viewer.gm && !outcome && awaited.has(fighter)) choices.push(playTurnChoice(fighter));
    return {
      ...marks,
      id: fighter.id,
      name: fighter.name,
      npc: fighter.npc,
      hidden: fighter.hidden,
      side: fighter.side,
      sideName: sideName(fight, fighter.side),
      effects: effectsOn(fighter),
      out: whyOut(fight, fighter),
      current: fighter === current,
      awaited: awaited.has(fighter),
      prompted: prompted.has(fighter),
      tracks: visibility.seesStats(fighter.id) ? fighter.tracks : {},
      score: score && { ...score, value: visibility.revealSlot(score.value), label: visibility.reveal(score.label) },
      meter: meter && { ...meter, label: visibility.reveal(meter.label) },
      note: note && visibility.reveal(note),
      progress: progress && { ...progress, label: visibility.reveal(progress.label) },
      badges: [...badges, ...standingBadges(fight, fighter, visibility)].map(({ icon, label }) => ({
        icon,
        label: visibility.reveal(label),
      })),
      choices,
    };
  };

  const groups = tracker.groups.map(({ title, note, active = false, rows }) => ({
    title: title && visibility.revealSlot(title),
    note: note && visibility.reveal(note),
    active,
    rows: rows.filter(({ fighter }) => visibility.sees(fighter.id)).map(rowView),
  }));
  return {
    ruleset: rules.id,
    round,
    headline: round ? visibility.reveal(tracker.headline) : say("shared.notStarted"),
    outcome: outcome && visibility.reveal(outcome.text),
    over: outcome !== undefined && !outcome.unopposed,
    groups: groups.filter(({ rows }) => rows.length),
    tools: choicesOf(fight, toolsOf(rules), undefined, visibility),
  };
}
