import { knownFoes, knowsOf } from "../engine/roster.ts";
import type { Outcome } from "../engine/rule-set.ts";
import { lastSideStanding } from "../engine/sides.ts";
import { finisherOf, rivalsOf, teamName } from "../progress/progress.ts";
import { say } from "../text/phrase.ts";
import { bestSkill } from "./approach.ts";
import type { Approach, PoolFight, PoolFighter } from "./game.ts";
import type { Sport } from "./state.ts";

export function sportingApproach(fight: PoolFight, { talent }: Sport, { stats }: PoolFighter): Approach {
  const peaceful = stats.skills.filter((skill) => !skill.style);
  return bestSkill(stats, fight.settings, talent, peaceful);
}

/** Those whom a policy may take on: in a contest of each against all, allies too. */
export function knownRivals(fight: PoolFight, me: PoolFighter, sport: Sport): readonly PoolFighter[] {
  if (sport.bySide) return knownFoes(fight, me);
  return rivalsOf(fight, sport, me).filter((rival) => knowsOf(me, rival));
}

function winnerOf(fight: PoolFight, sport: Sport): PoolFighter | undefined {
  const finisher = finisherOf(fight, sport);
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
  return { side: winner.side, text: say(`pool.outcome.${sport.kind}`, { name: teamName(fight, sport, winner) }) };
}
