import type { Dice, Rolled } from "../dice/dice.ts";
import { throwDice } from "../dice/throw.ts";
import type { MoveContext } from "../engine/events.ts";
import type { Fight } from "../engine/fight.ts";

const DRAWS = 4096;
/** Primes, so that the stretches of different playouts, rounds and fighters seldom meet. */
const STRIDE = { playout: 997, round: 211, fighter: 23 };

/**
 * Dice for playouts. In playouts with the same number, a fighter's first die in a round is the same whatever was tried,
 * and so on. Candidates then differ by their merit more than by their luck.
 */
export class PlayoutDice implements MoveContext {
  readonly record = undefined;
  readonly tell = undefined;
  readonly #draws: Float64Array;
  readonly #places: Map<string, number>;
  /** How many dice each fighter has drawn this round. The last entry is for initiative. */
  readonly #drawn: Int32Array;
  #fight: Fight;
  #playout = 0;
  #round = 0;
  #roller = 0;

  constructor(fight: Fight, random: () => number) {
    this.#fight = fight;
    this.#draws = Float64Array.from({ length: DRAWS }, random);
    this.#places = new Map(fight.fighters.map(({ id }, place) => [id, place]));
    this.#drawn = new Int32Array(fight.fighters.length + 1);
  }

  begin(fight: Fight, playout: number): void {
    this.#fight = fight;
    this.#playout = playout;
    this.#round = 0;
  }

  roll({ id }: { id: string }, dice: Dice): Rolled {
    this.#roller = this.#places.get(id) ?? 0;
    const { faces, dropped, total } = throwDice(dice, this.#nextFace);
    return { faces, dropped, total, by: id, dice, privacy: undefined };
  }

  readonly die = (faces: number): number => {
    this.#roller = this.#places.size;
    return this.#nextFace(faces);
  };

  readonly #nextFace = (faces: number): number => {
    if (this.#round !== this.#fight.round) this.#drawn.fill(0);
    this.#round = this.#fight.round;
    const start = this.#playout * STRIDE.playout + this.#round * STRIDE.round + this.#roller * STRIDE.fighter;
    return 1 + Math.floor(this.#draws[(start + this.#drawn[this.#roller]!++) % DRAWS]! * faces);
  };
}
