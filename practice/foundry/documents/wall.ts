import type { Point } from "../canvas/grid.ts";
import type { Schema } from "../data/container-fields.ts";
import { ArrayField, NumberField, SchemaField } from "../data/fields.ts";
import { CONST, generation } from "../seat.ts";
import { Document } from "./document.ts";
import { identity, text } from "./schema.ts";

const oneOf = (choices: number[], initial: number): NumberField => new NumberField({ choices, initial });
const sense = (): NumberField => oneOf([0, 10, 20, 30, 40], 20);

/** Positive when `point` is on the left of the line from `a` to `b`, as the screen shows it. */
const side = (a: Point, b: Point, point: Point): number =>
  (a.y - point.y) * (b.x - point.x) - (a.x - point.x) * (b.y - point.y);

export class WallDocument extends Document {
  static override documentName = "Wall" as const;

  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare dir: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    const coordinate = new NumberField({ required: true, integer: true, nullable: false });
    return {
      ...identity(),
      c: new ArrayField(coordinate, { validate: (c) => Array.isArray(c) && c.length === 4 }),
      light: sense(),
      sight: sense(),
      sound: sense(),
      move: oneOf(Object.values(CONST.WALL_MOVEMENT_TYPES), CONST.WALL_MOVEMENT_TYPES.NORMAL),
      threshold: new SchemaField({ sight: new NumberField({ required: true, positive: true }) }),
      dir: oneOf([0, 1, 2], 0),
      door: oneOf(Object.values(CONST.WALL_DOOR_TYPES), CONST.WALL_DOOR_TYPES.NONE),
      ds: oneOf(Object.values(CONST.WALL_DOOR_STATES), CONST.WALL_DOOR_STATES.CLOSED),
      ...(generation > 13 && { levels: new ArrayField(text()) }),
    };
  }

  get isDoor(): boolean {
    return this.door !== CONST.WALL_DOOR_TYPES.NONE;
  }

  get isOpen(): boolean {
    return this.isDoor && this.ds === CONST.WALL_DOOR_STATES.OPEN;
  }

  /** From v14. A wall that names no level is on all of them. */
  includedInLevel(level: string): boolean {
    const levels = Reflect.get(this, "levels") as string[];
    return levels.length === 0 || levels.includes(level);
  }

  /** Not in Foundry. Whether this stops a token whose centre goes from one point to the other. */
  _stops(from: Point, to: Point): boolean {
    if (this.move === CONST.WALL_MOVEMENT_TYPES.NONE || this.isOpen) return false;
    const [a, b] = [
      { x: this.c[0], y: this.c[1] },
      { x: this.c[2], y: this.c[3] },
    ];
    const start = side(a, b, from);
    return start !== 0 && start * side(a, b, to) <= 0 && side(from, to, a) * side(from, to, b) <= 0;
  }
}
