import type { MoveContext } from "../engine/events.ts";
import { typeOf, type AbilityType } from "./abilities.ts";
import type { Initiative, PinFight, PinFighter, Seat } from "./game.ts";
import { D6 } from "./rolls.ts";
import { needsRoll, seatOf } from "./seats.ts";

interface Rank {
  id: string;
  total: number;
  agility: number;
}

export function initiativeType({ requiredType, declaration }: Seat): AbilityType {
  const ability = declaration && needsRoll(declaration) ? declaration.abilities[0] : undefined;
  return requiredType ?? (ability ? typeOf(ability) : "physical");
}

export function initiativeOf(fighter: PinFighter, type: AbilityType, die: number): Initiative {
  return { total: die + fighter.stats.derived[`${type}Initiative`], die, type };
}

function rankOf(fight: PinFight, fighter: PinFighter): Rank {
  const { initiative } = seatOf(fight, fighter);
  if (!initiative) return { id: fighter.id, total: Number.MIN_SAFE_INTEGER, agility: 0 };
  return { id: fighter.id, total: initiative.total, agility: fighter.stats.abilities[`${initiative.type}Agility`] };
}

const fasterFirst = (a: Rank, b: Rank): number => b.total - a.total || b.agility - a.agility;

/** Among equals, one die with a face for each picks who goes next, so a roll-off cannot tie. */
function rollOff(ranks: Rank[], context: MoveContext): string[] {
  const slots: string[] = [];
  let equals: Rank[] = [];
  ranks.forEach((rank, place) => {
    equals.push(rank);
    const next = ranks[place + 1];
    if (next && fasterFirst(rank, next) === 0) return;
    const winners: Rank[] = [];
    while (equals.length > 1) winners.push(...equals.splice(context.die(equals.length) - 1, 1));
    for (const { id } of [...winners, ...equals]) slots.push(id);
    equals = [];
  });
  return slots;
}

/** Closes declarations. A number that the GM has already set is kept. */
export function rollInitiative(fight: PinFight, context: MoveContext): void {
  const ranks: Rank[] = [];
  for (const fighter of fight.fighters) {
    if (fighter.out) continue;
    const seat = seatOf(fight, fighter);
    seat.initiative ??= initiativeOf(fighter, initiativeType(seat), context.die(D6));
    ranks.push(rankOf(fight, fighter));
  }
  fight.play.slots = rollOff(ranks.sort(fasterFirst), context);
  fight.play.phase = "resolve";
  delete fight.play.lastRound;
}

/** After the GM changes a number. The sort is stable, so roll-offs stand. */
export function reorder(fight: PinFight): void {
  const ranks = fight.play.slots.flatMap((id) => fight.byId.get(id) ?? []).map((fighter) => rankOf(fight, fighter));
  fight.play.slots = ranks.sort(fasterFirst).map(({ id }) => id);
}
