import { knownFoes } from "../engine/roster.ts";
import { standing } from "../engine/fight.ts";
import type { PinFight, PinFighter } from "./game.ts";
import { seatOf } from "./seats.ts";

export const isBystander = ({ side }: PinFighter): boolean => side === "neutral";

/** Bystanders are attacked only when no other foe is left. */
export function likelyFoes(fight: PinFight, me: PinFighter): readonly PinFighter[] {
  const foes = knownFoes(fight, me);
  const fighting = foes.filter((foe) => !isBystander(foe));
  return fighting.length ? fighting : foes;
}

/** Members of a side take their foes in turn, so that attacks are spread. */
export function spreadTarget(fight: PinFight, me: PinFighter): PinFighter | undefined {
  const foes = likelyFoes(fight, me);
  const place = fight.fighters.filter((other) => !other.out && other.side === me.side).indexOf(me);
  return foes[place % foes.length];
}

/** The foe they last went for, or else a new one. */
export function usualTarget(fight: PinFight, me: PinFighter): PinFighter | undefined {
  const { declaration, previous } = seatOf(fight, me);
  const last = standing(fight, (declaration ?? previous)?.target);
  return last && last.side !== me.side && (me.npc || !last.hidden) ? last : spreadTarget(fight, me);
}
