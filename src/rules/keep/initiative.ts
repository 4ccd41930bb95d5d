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

/** Highest first. Those who tie roll again among themselves. */
function rank(sides: Side[], context: MoveContext, attempt: number): Side[] {
  if (attempt === MOST_ROLLS || (attempt && sides.length === 1)) return sides;
  // The GM may have set the number beforehand.
  for (const { rolls } of sides) if (rolls.length === attempt) rolls.push(context.die(6));
  const rollOf = ({ rolls }: Side): number => rolls[attempt] ?? 0;
  const ranked: Side[] = [];
  for (let rest = sides; rest.length;) {
    const best = rest.reduce((highest, side) => Math.max(highest, rollOf(side)), -Infinity);
    const tied = rest.filter((side) => rollOf(side) === best);
    ranked.push(...rank(tied, context, attempt + 1));
    rest = rest.filter((side) => rollOf(side) !== best);
  }
  return ranked;
}

/** Settles the order of sides for this round. A side with nobody standing does not roll, and goes last. */
export function rollInitiative(fight: KeepFight, context: MoveContext): void {
  const { play, round, settings } = fight;
  if (round === 1 || settings.keepRollsEachRound) {
    for (const side of play.sides) if (!side.given) side.rolls = [];
    const { sides: standing } = lineUpOf(fight);
    const rolling = play.sides.filter(({ id }) => standing.has(id));
    if (!play.ordered) play.sides = [...rank(rolling, context, 0), ...play.sides.filter(({ id }) => !standing.has(id))];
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
