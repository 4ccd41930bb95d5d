import { DiceTerm } from "./dice-term.ts";
import { keepResults } from "./results.ts";

const MOST_RESULTS = 1000;

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
  static override MODIFIERS: Record<string, string> = { x: "explode", k: "keep", kh: "keep", kl: "keep" };

  keep(modifier: string): boolean {
    return keepResults(this.results, modifier);
  }

  async explode(modifier: string): Promise<void> {
    if (!/^x\d*$/i.test(modifier)) throw new Error(`The practice table cannot explode dice with ${modifier}.`);
    const trigger = Number(modifier.slice(1)) || this.faces;
    for (const result of this.results) {
      if (this.results.length > MOST_RESULTS) throw new Error("The dice kept exploding, so the roll was stopped.");
      if (!result.active || result.result !== trigger) continue;
      result.exploded = true;
      await this.roll();
    }
  }
}
