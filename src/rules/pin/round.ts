import { standing } from "../engine/fight.ts";
import type { Declaration, PinFight, PinFighter, PinPlay } from "./game.ts";
import { mayGetPlanBack, newSeat, owesDeclaration, seatOf } from "./seats.ts";

export function prepare(): PinPlay {
  return { phase: "declare", seats: {}, slots: [], contest: null, roundLength: { count: 6, unit: "seconds" } };
}

function openDeclarations(play: PinPlay): void {
  const { seats, slots } = play;
  if (Object.values(seats).some(mayGetPlanBack)) play.lastRound = { seats: { ...seats }, slots };
  play.phase = "declare";
  play.slots = [];
  for (const [id, seat] of Object.entries(seats)) seats[id] = newSeat(seat.declaration ?? seat.previous);
}

/** Goes back to the end of the last round, so that a plan lost to its last action can still be played. */
export function reopenLastRound(fight: PinFight): void {
  const { play } = fight;
  if (!play.lastRound) return;
  Object.assign(play, play.lastRound);
  delete play.lastRound;
  play.phase = "resolve";
  fight.round--;
}

function forgetTarget(declaration: Declaration | null, seats: PinPlay["seats"]): void {
  if (declaration?.target && !seats[declaration.target]) declaration.target = null;
}

function dropTheOut(fight: PinFight): void {
  const { play } = fight;
  const { seats, contest } = play;
  const out = Object.keys(seats).filter((id) => !standing(fight, id));
  if (!out.length) return;
  for (const id of out) delete seats[id];
  delete play.lastRound;
  play.slots = play.slots.filter((id) => seats[id]);
  if (contest && !(seats[contest.attacker] && seats[contest.defender])) play.contest = null;
  for (const seat of Object.values(seats)) {
    forgetTarget(seat.declaration, seats);
    forgetTarget(seat.previous, seats);
    if (seat.under && !seats[seat.under]) seat.under = null;
  }
}

/** Who arrives after declarations have closed is last, and has no action until the next round. */
function seatNewcomers({ fighters, play }: PinFight): void {
  for (const { id, out } of fighters) {
    if (out || play.seats[id]) continue;
    const seat = (play.seats[id] = newSeat());
    if (play.phase === "declare") continue;
    seat.plan = "spent";
    play.slots.push(id);
  }
}

function nextSlot({ slots, seats }: PinPlay): string | undefined {
  return slots.find((id) => seats[id]?.plan === "waiting");
}

export function settle(fight: PinFight): void {
  const { play } = fight;
  dropTheOut(fight);
  seatNewcomers(fight);
  if (play.phase === "declare" || play.contest) return;
  const id = nextSlot(play);
  if (id) {
    // A plan that waited for its own slot is played, and shown, there.
    seatOf(fight, { id }).under = null;
    return;
  }
  if (play.slots.length) fight.round++;
  openDeclarations(play);
}

export function undeclared(fight: PinFight): PinFighter[] {
  return fight.fighters.filter((fighter) => !fighter.out && owesDeclaration(seatOf(fight, fighter)));
}

export function current(fight: PinFight): PinFighter | undefined {
  const { play } = fight;
  return play.phase === "declare" ? undeclared(fight)[0] : standing(fight, play.contest?.attacker ?? nextSlot(play));
}

export function prompted(fight: PinFight): PinFighter | undefined {
  return standing(fight, fight.play.contest?.defender);
}

export function awaited(fight: PinFight): PinFighter[] {
  if (fight.play.phase === "declare") return undeclared(fight);
  const fighter = prompted(fight) ?? current(fight);
  return fighter ? [fighter] : [];
}

/** By initiative, with whoever a Pin brought up under their pinner, and the out last. */
export function order(fight: PinFight): PinFighter[] {
  const { fighters, play } = fight;
  const ranked = play.phase === "declare" ? fighters : play.slots.flatMap((id) => fight.byId.get(id) ?? []);
  const beneath = new Map<string | null, PinFighter[]>();
  for (const fighter of ranked) {
    if (fighter.out) continue;
    const { under } = seatOf(fight, fighter);
    const group = beneath.get(under) ?? [];
    group.push(fighter);
    beneath.set(under, group);
  }
  const listUnder = (id: string | null): PinFighter[] =>
    beneath.get(id)?.flatMap((fighter) => [fighter, ...listUnder(fighter.id)]) ?? [];
  return [...listUnder(null), ...fighters.filter((fighter) => fighter.out)];
}
