import { bestStyle, type Approach } from "./approach.ts";
import { isCombat } from "./exchange.ts";
import type { Commitment, PoolFight, PoolFighter, Purpose } from "./game.ts";
import { namedApproach } from "./seats.ts";
import { sportingApproach } from "./sport.ts";

/** What a defender most likely rolls: what the GM named, their best style in a fight, or else like for like. */
export function usualDefence(
  fight: PoolFight,
  me: PoolFighter,
  purpose: Purpose,
  { talent, skillName }: Pick<Commitment, "talent" | "skillName">,
): Approach {
  const named = namedApproach(fight, me);
  if (named) return named;
  if (isCombat(purpose)) return bestStyle(me.stats, fight.settings, "defence");
  const { sport } = fight.play;
  if (sport && purpose === "advance") return sportingApproach(fight, sport, me);
  const wanted = skillName?.trim().toLowerCase();
  return { talent, skill: me.stats.skills.find((skill) => skill.name.trim().toLowerCase() === wanted) };
}
