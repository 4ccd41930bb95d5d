import { TEN } from "../rules/dice/keep.ts";
import { replayDice } from "../rules/dice/throw.ts";
import { validateKeep } from "../rules/dice/validate.ts";
import { LIMITS } from "../rules/limits.ts";
import { localisingRefusals } from "./localised.ts";
import { KEYWORDS, readModifier, type Keeping } from "./modifier.ts";

type Result = foundry.dice.terms.DiceTerm.Result;

const DROPPED = { active: false, discarded: true };

/** Marks a term's results as core does, so that its total, its tooltip and Dice So Nice all follow. */
export function markResults(results: Result[], dropped: readonly number[], exploding: number | undefined): void {
  for (const [index, result] of results.entries()) {
    if (dropped.includes(index)) Object.assign(result, DROPPED);
    if (result.result === exploding) result.exploded = true;
  }
}

/** Core's die, with two more modifiers for d10s: `best` and `worst` roll and keep. */
export class KeepDie extends foundry.dice.terms.Die {
  static override MODIFIERS = {
    ...super.MODIFIERS,
    [KEYWORDS.highest]: "rollAndKeep",
    [KEYWORDS.lowest]: "rollAndKeep",
  };

  /** What this term keeps, if it is a roll-and-keep. */
  get keeping(): Keeping | undefined {
    return this.faces === TEN ? this.modifiers.map(readModifier).find(Boolean) : undefined;
  }

  async rollAndKeep(modifier: string): Promise<boolean> {
    const keeping = readModifier(modifier);
    if (!keeping || this.faces !== TEN) return false;
    const { kept, end } = keeping;
    const rolled = this.values.length;
    localisingRefusals(() => validateKeep(rolled, kept));
    const tens = (): number => this.values.filter((face) => face === TEN).length;
    // Only `roll()` asks for physical dice. Past the limit, the replay refuses.
    while (this.values.length < rolled + tens() && tens() <= LIMITS.explosions) await this.roll();
    const dice = { kind: "keep", rolled, kept, bonus: 0 } as const;
    const { dropped } = localisingRefusals(() => replayDice(dice, this.values, end));
    markResults(
      this.results.filter(({ active }) => active),
      dropped,
      TEN,
    );
    return true;
  }

  /** Core applies no modifier when it minimises or maximises. As with its own dice, nothing explodes then. */
  override _evaluateSync(options?: Parameters<foundry.dice.terms.Die["_evaluateSync"]>[0]): this {
    super._evaluateSync(options);
    for (const result of this.results.slice(this.keeping?.kept ?? Infinity)) Object.assign(result, DROPPED);
    return this;
  }

  /** Core names a CSS class after the term's class, and themes look for its own. */
  override getResultCSS(result: Result): (string | null)[] {
    const ours = KeepDie.name.toLowerCase();
    return super.getResultCSS(result).map((name) => (name === ours ? "die" : name));
  }
}
