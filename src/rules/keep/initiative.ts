import type { MoveContext } from "../engine/events.ts";
import { lineUpOf } from "../engine/roster.ts";
import { sidesOf } from "../engine/sides.ts";
import type { KeepFight, KeepFighter } from "./game.ts";
import type { Side } from "./state.ts";

/** Only a stuck die ties this often, and then the sides stay as listed. */
const MOST_ROLLS = 12;

export function findSide({ play }: KeepFight, id: string): Side | undefined {
  for (const side of play.sides) if (side.id === id) return side;
  return undefined;
}

const newSide = (id: string): Side => ({ id, rolls: [], given: false, lastTurn: 0, ambushed: false });

/** The side with this id. One that is new to the fight goes last. */
export function enterSide(fight: KeepFight, id: string): Side {
  let side = findSide(fight, id);
  if (!side) fight.play.sides.push((side = newSide(id)));
  return side;
}

/** The sides that have fighters, in or out, in turn order. */
export function sidesInOrder(fight: KeepFight): { side: Side; fighters: KeepFighter[] }[] {
  const groups = new Map(fight.play.sides.map((side) => [side.id, { side, fighters: new Array<KeepFighter>() }]));
  for (const fighter of fight.fighters) {
    const group = groups.get(fighter.side);
    if (group) group.fighters.push(fighter);
    else groups.set(fighter.side, { side: newSide(fighter.side), fighters: [fighter] });
  }
  return [...groups.values()].filter(({ fighters }) => fighters.length);
}

/** Sorts `sides` from `start` up to `end`, highest first. Those who tie roll again among themselves. */
function rank(sides: Side[], start: number, end: number, attempt: number, context: MoveContext): void {
  for (let place = start; place < end; place++) {
    const side = sides[place]!;
    // The GM may have set the number beforehand.
    const roll = (side.rolls[attempt] ??= context.die(6));
    let above = place;
    for (; above > start && sides[above - 1]!.rolls[attempt]! < roll; above--) sides[above] = sides[above - 1]!;
    sides[above] = side;
  }
  if (attempt + 1 === MOST_ROLLS) return;
  for (let first = start, next = start + 1; next <= end; next++) {
    if (next < end && sides[next]!.rolls[attempt] === sides[first]!.rolls[attempt]) continue;
    if (next - first > 1) rank(sides, first, next, attempt + 1, context);
    first = next;
  }
}

/** A side with nobody standing does not roll, and goes last. */
function rollSides(fight: KeepFight, context: MoveContext): void {
  const { sides: standing } = lineUpOf(fight);
  const { sides } = fight.play;
  if (standing.size < sides.length) sides.sort((a, b) => Number(standing.has(b.id)) - Number(standing.has(a.id)));
  rank(sides, 0, standing.size, 0, context);
}

/** Settles the order of sides for this round. */
export function rollInitiative(fight: KeepFight, context: MoveContext): void {
  const { play, round, settings } = fight;
  if (round === 1 || settings.keepRollsEachRound) {
    for (const side of play.sides) if (!side.given) side.rolls = [];
    if (!play.ordered) rollSides(fight, context);
  }
  for (const side of play.sides) side.given = false;
  play.ordered = false;
  play.round = round;
}

/** Moves a side to `index` among those that have fighters. */
export function placeSide(fight: KeepFight, id: string, index: number): void {
  const moved = enterSide(fight, id);
  const others = sidesInOrder(fight)
    .map(({ side }) => side)
    .filter((side) => side !== moved);
  // An emptied side is remembered, so that filling it again gives it no second turn in a round.
  const emptied = fight.play.sides.filter((side) => side !== moved && !others.includes(side));
  fight.play.sides = [...others.toSpliced(index, 0, moved), ...emptied];
}

/** Gives a side this number, and the place that goes with it. */
export function setSideRoll(fight: KeepFight, id: string, value: number): void {
  Object.assign(enterSide(fight, id), { rolls: [value], given: true });
  const others = sidesInOrder(fight).filter(({ side }) => side.id !== id);
  const slower = others.findIndex(({ side }) => (side.rolls[0] ?? -Infinity) < value);
  placeSide(fight, id, slower < 0 ? others.length : slower);
}

/** The sides that an ambush would catch as the order stands: those after the ambusher. */
export function sidesToAmbush(fight: KeepFight): string[] {
  const ids = sidesInOrder(fight).map(({ side }) => side.id);
  const place = ids.findIndex((id) => id === fight.play.ambusher);
  return place < 0 ? [] : ids.slice(place + 1);
}

/** Settles the first round's order. An ambusher goes first, unless the GM has set the order since. */
export function begin(fight: KeepFight, context: MoveContext): void {
  const { play } = fight;
  const { ambusher, ordered } = play;
  const present = sidesOf(fight);
  const entered = present.map((id) => enterSide(fight, id));
  if (!ordered) play.sides = entered;
  rollInitiative(fight, context);
  if (ambusher === null || !present.includes(ambusher)) return;
  if (!ordered) placeSide(fight, ambusher, 0);
  for (const id of sidesToAmbush(fight)) enterSide(fight, id).ambushed = true;
}
