import type { KeepDice } from "../../actions/roll-options.ts";
import { t } from "../../foundry/text.ts";
import type { KeepChoice } from "../../rules/dice/dice.ts";
import { TEN } from "../../rules/dice/keep.ts";
import { replayDice } from "../../rules/dice/throw.ts";

export interface PickerContext {
  prompt: string;
  tens: string | undefined;
  dice: { face: number; on: boolean }[];
  ready: boolean;
  confirm: string;
}

/** The dialog's second step, in which the roller chooses among the dice already rolled. */
export class Picker {
  readonly settle: (choice: KeepChoice) => void;
  readonly #dice: KeepDice;
  readonly #faces: readonly number[];
  readonly #offered: number[];
  /** Indexes into `#offered`; the first is the next to give way. */
  readonly #picked: number[];

  constructor(dice: KeepDice, faces: readonly number[], settle: (choice: KeepChoice) => void) {
    this.settle = settle;
    this.#dice = dice;
    this.#faces = faces;
    this.#offered = faces.filter((face) => face !== TEN).sort((a, b) => b - a);
    this.#picked = Array.from({ length: dice.kept }, (_, index) => index);
  }

  /** Undefined while too few are picked. */
  get choice(): number[] | undefined {
    const kept = this.#offered.filter((_, index) => this.#picked.includes(index));
    return kept.length === this.#dice.kept ? kept : undefined;
  }

  get context(): PickerContext {
    const { choice } = this;
    const tens = this.#faces.length - this.#offered.length;
    return {
      prompt: t("picker.prompt", { count: this.#dice.kept }),
      tens: tens ? t("picker.tens", { count: tens, points: tens * TEN }) : undefined,
      dice: this.#offered.map((face, index) => ({ face, on: this.#picked.includes(index) })),
      ready: choice !== undefined,
      confirm: choice
        ? t("picker.keep", { total: replayDice(this.#dice, this.#faces, choice).total })
        : t("picker.more", { count: this.#dice.kept - this.#picked.length }),
    };
  }

  toggle(index: number): void {
    const at = this.#picked.indexOf(index);
    if (at >= 0) this.#picked.splice(at, 1);
    else if (this.#picked.push(index) > this.#dice.kept) this.#picked.shift();
  }
}
