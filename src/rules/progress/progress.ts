import * as v from "valibot";
import type { MoveContext } from "../engine/events.ts";
import type { Fight, Fighter, Game } from "../engine/fight.ts";
import type { Form } from "../engine/form.ts";
import { othersOf } from "../engine/roster.ts";
import type { Row } from "../engine/rule-set.ts";
import { sideName } from "../engine/sides.ts";
import { detail, say, who, type Slot } from "../text/phrase.ts";

const GOAL = { min: 1, max: 50 };
const USUAL_GOAL = 10;

/** A track on which the first to the goal wins: a race, a match or a chase. Each game words it in its own strings. */
export const ProgressSchema = v.object({
  goal: v.number(),
  bySide: v.boolean(),
  /** By side where `bySide` is set, or else by fighter. */
  steps: v.record(v.string(), v.number()),
});
export type Progress = v.InferOutput<typeof ProgressSchema>;

const teamOf = ({ bySide }: Progress, fighter: Fighter): string => (bySide ? fighter.side : fighter.id);

function stepsOf(progress: Progress, fighter: Fighter): number {
  return progress.steps[teamOf(progress, fighter)] ?? 0;
}

export function isFinished({ goal, steps }: Progress): boolean {
  for (const team in steps) if ((steps[team] ?? 0) >= goal) return true;
  return false;
}

/** Asks for the goal. The steps of `before` are kept, unless it is won or the GM asks for a fresh start. */
export function askProgress(form: Form, before: Progress | null | undefined): Progress {
  const goal = form.number("goal", GOAL, before?.goal ?? USUAL_GOAL);
  const bySide = form.flag("bySide", before?.bySide);
  if (before?.bySide !== bySide || !Object.keys(before.steps).length) return { goal, bySide, steps: {} };
  const restart = form.flag("restart", isFinished(before) && goal <= before.goal);
  return { goal, bySide, steps: restart ? {} : before.steps };
}

/** For a game's `reconcile`. */
export function forgetGoneTeams(fight: Fight, progress: Progress): void {
  const teams = new Set(fight.fighters.map((fighter) => teamOf(progress, fighter)));
  for (const team in progress.steps) if (!teams.has(team)) delete progress.steps[team];
}

export function gainGround(
  { ruleset }: Fight,
  progress: Progress,
  fighter: Fighter,
  count: number,
  context: MoveContext,
): void {
  if (!count) return;
  const { goal } = progress;
  const total = Math.min(stepsOf(progress, fighter) + count, goal);
  progress.steps[teamOf(progress, fighter)] = total;
  context.tell?.({
    by: fighter.id,
    text: say(total < goal ? `${ruleset}.line.gains` : `${ruleset}.line.finishes`, {
      name: who(fighter),
      steps: say(`${ruleset}.count.steps`, { count: detail(fighter, count) }),
      total: detail(fighter, total),
      goal,
    }),
  });
}

/** Everyone still in who is on another team. */
export function rivalsOf<G extends Game>(fight: Fight<G>, progress: Progress, me: Fighter<G>): Fighter<G>[] {
  return othersOf(fight, me).filter((other) => teamOf(progress, other) !== teamOf(progress, me));
}

/** Whoever has reached the goal. If the GM has lowered it below several, the furthest of them. */
export function finisherOf<G extends Game>(fight: Fight<G>, progress: Progress): Fighter<G> | undefined {
  if (!isFinished(progress)) return undefined;
  const furthest = Math.max(...Object.values(progress.steps));
  return fight.fighters.find((fighter) => stepsOf(progress, fighter) === furthest);
}

export function teamName(fight: Fight, { bySide }: Progress, fighter: Fighter): Slot {
  return bySide ? detail(fighter, sideName(fight, fighter.side)) : who(fighter);
}

export function progressBar({ ruleset }: Fight, progress: Progress, fighter: Fighter): Row["progress"] {
  const { goal } = progress;
  return { value: Math.min(stepsOf(progress, fighter), goal), max: goal, label: say(`${ruleset}.row.progress`) };
}
