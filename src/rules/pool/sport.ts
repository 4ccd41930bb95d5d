import { knownFoes, othersOf } from "../engine/roster.ts";
import type { MoveContext } from "../engine/events.ts";
import type { Outcome } from "../engine/rule-set.ts";
import { lastSideStanding, sideName } from "../engine/sides.ts";
import { detail, say, who } from "../text/phrase.ts";
import { bestSkill, type Approach } from "./approach.ts";
import type { PoolFight, PoolFighter, Sport } from "./game.ts";
import { stepCount } from "./phrases.ts";

const teamOf = (sport: Sport, fighter: PoolFighter): string => (sport.bySide ? fighter.side : fighter.id);

export function progressOf(sport: Sport, fighter: PoolFighter): number {
  return sport.progress[teamOf(sport, fighter)] ?? 0;
}

export function forgetGoneTeams(fight: PoolFight, sport: Sport): void {
  const teams = new Set(fight.fighters.map((fighter) => teamOf(sport, fighter)));
  for (const team in sport.progress) if (!teams.has(team)) delete sport.progress[team];
}

export function isFinished({ goal, progress }: Sport): boolean {
  return Object.values(progress).some((steps) => steps >= goal);
}

export function gainGround(sport: Sport, fighter: PoolFighter, steps: number, context: MoveContext): void {
  if (!steps) return;
  const total = Math.min(progressOf(sport, fighter) + steps, sport.goal);
  sport.progress[teamOf(sport, fighter)] = total;
  context.tell?.({
    by: fighter.id,
    text: say(total < sport.goal ? "pool.line.gains" : "pool.line.finishes", {
      name: who(fighter),
      steps: stepCount(detail(fighter, steps)),
      total: detail(fighter, total),
      goal: sport.goal,
    }),
  });
}

export function sportingApproach(fight: PoolFight, { talent }: Sport, { stats }: PoolFighter): Approach {
  const peaceful = stats.skills.filter((skill) => !skill.style);
  return bestSkill(stats, fight.settings, talent, peaceful);
}

export function rivalsOf(fight: PoolFight, sport: Sport, me: PoolFighter): PoolFighter[] {
  return othersOf(fight, me).filter((other) => teamOf(sport, other) !== teamOf(sport, me));
}

/** Those whom a policy may take on: in a contest of each against all, allies too. */
export function knownRivals(fight: PoolFight, me: PoolFighter): readonly PoolFighter[] {
  const { sport } = fight.play;
  if (!sport || sport.bySide) return knownFoes(fight, me);
  return rivalsOf(fight, sport, me).filter((rival) => me.npc || !rival.hidden);
}

function winnerOf(fight: PoolFight, sport: Sport): PoolFighter | undefined {
  // Several are past the goal if the GM has lowered it.
  const furthest = Math.max(sport.goal, ...Object.values(sport.progress));
  const finisher = fight.fighters.find((fighter) => progressOf(sport, fighter) === furthest);
  if (finisher || sport.kind === "race") return finisher;
  // A race can be run alone, but a match with no rival left is won by walkover.
  const player = fight.fighters.find((fighter) => !fighter.out);
  return player && !rivalsOf(fight, sport, player).length ? player : undefined;
}

export function outcome(fight: PoolFight): Outcome | undefined {
  const { sport } = fight.play;
  if (!sport) return lastSideStanding(fight);
  const winner = winnerOf(fight, sport);
  if (!winner) return fight.fighters.every((fighter) => fighter.out) ? lastSideStanding(fight) : undefined;
  const name = sport.bySide ? detail(winner, sideName(fight, winner.side)) : who(winner);
  return { side: winner.side, text: say(`pool.outcome.${sport.kind}`, { name }) };
}
