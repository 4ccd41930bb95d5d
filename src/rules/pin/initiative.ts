import type { MoveContext } from "../engine/events.ts";
import { fighterAt } from "../engine/fight.ts";
import { usableAt } from "../uses/items.ts";
import { AGILITY_OF, type AbilityType } from "./abilities.ts";
import type { PinFight, PinFighter } from "./game.ts";
import { planType } from "./plans.ts";
import { D6 } from "./rolls.ts";
import type { Declaration, Initiative, PinFighterState } from "./state.ts";
import { reconcile } from "./turns.ts";

interface Rank {
  id: string;
  total: number;
  agility: number;
}

export function initiativeType(state: PinFighterState, plan = state.declaration): AbilityType {
  return state.requiredType ?? (plan && planType(plan)) ?? "physical";
}

export function initiativeCost({ character }: PinFighter, plan: Declaration | null): number {
  return plan?.item ? (usableAt(character, plan.item)?.use.cost ?? 0) : 0;
}

export function initiativeOf(me: PinFighter, type: AbilityType, die: number): Initiative {
  const { physicalInitiative, mentalInitiative } = me.stats.derived;
  const cost = initiativeCost(me, me.state.declaration);
  return { total: die + (type === "physical" ? physicalInitiative : mentalInitiative) - cost, die, type, cost };
}

function rankOf({ id, stats, state: { initiative } }: PinFighter): Rank {
  if (!initiative) return { id, total: -Infinity, agility: 0 };
  return { id, total: initiative.total, agility: stats.abilities[AGILITY_OF[initiative.type]] };
}

const fasterFirst = (a: Rank, b: Rank): number => b.total - a.total || b.agility - a.agility;

/** Among equals, one die with a face for each picks who goes next, so a roll-off cannot tie. */
function rollOff(ranks: Rank[], context: MoveContext): string[] {
  const slots: string[] = [];
  const equals: string[] = [];
  ranks.forEach((rank, place) => {
    equals.push(rank.id);
    const next = ranks[place + 1];
    if (next && fasterFirst(rank, next) === 0) return;
    while (equals.length > 1) slots.push(...equals.splice(context.die(equals.length) - 1, 1));
    slots.push(equals.pop() ?? rank.id);
  });
  return slots;
}

/** Closes declarations. A number that the GM has already set is kept. */
export function rollInitiative(fight: PinFight, context: MoveContext): void {
  const ranks: Rank[] = [];
  const absent: string[] = [];
  for (const fighter of fight.fighters) {
    const { state } = fighter;
    // Someone who declared and then went out still rolls, in case that is taken back.
    if (!fighter.out || state.declaration) {
      state.initiative ??= initiativeOf(fighter, initiativeType(state), context.die(D6));
      ranks.push(rankOf(fighter));
    } else absent.push(fighter.id);
  }
  const { play } = fight;
  play.slots = rollOff(ranks.sort(fasterFirst), context).concat(absent);
  play.phase = "resolve";
  play.lastRound = null;
  play.at = 0;
}

/** After a number changes. The sort is stable, so roll-offs stand. */
export function reorder(fight: PinFight): void {
  if (fight.play.phase === "declare") return;
  const ranks = fight.play.slots.map((id) => rankOf(fighterAt(fight, id)));
  fight.play.slots = ranks.sort(fasterFirst).map(({ id }) => id);
  reconcile(fight);
}

/** A declaration made after the close goes last, so that nothing is gained by waiting to see the order. */
export function goLast(fight: PinFight, me: PinFighter): void {
  const { play } = fight;
  me.state.initiative = null;
  play.slots = [...play.slots.filter((id) => id !== me.id), me.id];
  reconcile(fight);
}
