import { typeOf, type AbilityType } from "./abilities.ts";
import type { Declaration, PinFight, Seat } from "./game.ts";

export function newSeat(previous: Declaration | null = null): Seat {
  return {
    declaration: null,
    previous,
    plan: "waiting",
    proven: [],
    initiative: null,
    requiredType: null,
    lock: null,
    roundDie: null,
    responded: false,
    under: null,
    allowed: [],
  };
}

/** Who is out, or has yet to start, reads as a blank seat that is not kept. */
export function seatOf(fight: PinFight, { id }: { id: string }): Seat {
  return fight.play.seats[id] ?? newSeat();
}

export function isLockedOut({ lock }: Seat, type: AbilityType): boolean {
  return lock !== null && lock !== type;
}

export function owesDeclaration(seat: Seat): boolean {
  return !seat.declaration && seat.plan === "waiting";
}

export function needsRoll({ aim, difficulty }: Declaration): boolean {
  return aim !== null || difficulty !== null;
}

/** The Type that they are locked into, if it keeps them from rolling this plan. */
export function barringLock({ lock }: Seat, plan: Declaration): AbilityType | null {
  const [ability] = plan.abilities;
  return ability && needsRoll(plan) && lock !== typeOf(ability) ? lock : null;
}

export function mayGetPlanBack(seat: Seat): boolean {
  return seat.plan === "lost" && seat.declaration !== null && !barringLock(seat, seat.declaration);
}

export function setDeclaration(seat: Seat, declaration: Declaration): void {
  seat.declaration = declaration;
  seat.plan = "waiting";
  seat.proven = [];
}
