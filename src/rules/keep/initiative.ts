import type { MoveContext } from "../engine/events.ts";
import { sidesOf } from "../engine/sides.ts";
import type { KeepFight, KeepFighter, Side } from "./game.ts";

/** Only a stuck die ties this often, and then the sides stay as listed. */
const MOST_ROLLS = 12;

export function findSide(fight: KeepFight, id: string | null): Side | undefined {
  return fight.play.sides.find((side) => side.id === id);
}

const newSide = (id: string): Side => ({ id, rolls: [], lastTurn: 0 });

/** The side with this id. One that is new to the fight goes last. */
export function seatSide(fight: KeepFight, id: string): Side {
  let side = findSide(fight, id);
  if (!side) fight.play.sides.push((side = newSide(id)));
  return side;
}

/** The sides that have members, in turn order. */
export function lineUp(fight: KeepFight): { side: Side; fighters: KeepFighter[] }[] {
  const groups = new Map(fight.play.sides.map((side) => [side.id, { side, fighters: new Array<KeepFighter>() }]));
  for (const fighter of fight.fighters) {
    const group = groups.get(fighter.side);
    if (group) group.fighters.push(fighter);
    else groups.set(fighter.side, { side: newSide(fighter.side), fighters: [fighter] });
  }
  return [...groups.values()].filter(({ fighters }) => fighters.length);
}

/** Highest first. Those who tie roll again among themselves. */
function rank(sides: Side[], context: MoveContext, attempt: number): Side[] {
  if (attempt === MOST_ROLLS || (attempt && sides.length === 1)) return sides;
  const byRoll = new Map<number, Side[]>();
  for (const side of sides) {
    // The GM may have set the number beforehand.
    const roll = (side.rolls[attempt] ??= context.die(6));
    byRoll.set(roll, [...(byRoll.get(roll) ?? []), side]);
  }
  return [...byRoll].sort(([a], [b]) => b - a).flatMap(([, tied]) => rank(tied, context, attempt + 1));
}

export function rollInitiative(fight: KeepFight, context: MoveContext): void {
  const { play } = fight;
  const present = sidesOf(fight).map((id) => seatSide(fight, id));
  if (!play.ordered) play.sides = rank(present, context, 0);
  if (!present.some((side) => side.id === play.ambusher)) play.ambusher = null;
  if (play.ambusher) placeSide(fight, play.ambusher, 0);
}

/** Moves a side to `index` among those that have members. */
export function placeSide(fight: KeepFight, id: string, index: number): void {
  const moved = seatSide(fight, id);
  const others = lineUp(fight)
    .map(({ side }) => side)
    .filter((side) => side !== moved);
  // An emptied side is remembered, so that refilling it gives no second turn in a round.
  const emptied = fight.play.sides.filter((side) => side !== moved && !others.includes(side));
  fight.play.sides = [...others.toSpliced(index, 0, moved), ...emptied];
}

/** Gives a side this number, and the place that goes with it. */
export function setSideRoll(fight: KeepFight, id: string, value: number): void {
  seatSide(fight, id).rolls = [value];
  const others = lineUp(fight).filter(({ side }) => side.id !== id);
  const slower = others.findIndex(({ side }) => (side.rolls[0] ?? -Infinity) < value);
  placeSide(fight, id, slower < 0 ? others.length : slower);
}

export function isAmbushed({ play }: KeepFight, side: string): boolean {
  return play.ambusher !== null && play.ambusher !== side;
}
