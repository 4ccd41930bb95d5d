import { KeepDie } from "./keep-die.ts";
import { localisingRefusals } from "./localised.ts";
import { expandNotation, type FormulaScope } from "./notation.ts";
import { renderWithTrays, type RenderOptions } from "./render.ts";

/** The default Roll. It reads `4k2` anywhere in a formula, and is core's own in everything else. */
export class KeepRoll extends Roll<Record<string, unknown>> {
  static override parse(formula: string, data: Record<string, unknown>): foundry.dice.terms.RollTerm[] {
    const scope: FormulaScope = {
      lookUp: (path) => foundry.utils.getProperty(data, path),
      calculate: (count) => {
        const roll = new this(count);
        return roll.isDeterministic ? roll.evaluateSync().total : undefined;
      },
    };
    // Core lets a formula be missing.
    return super.parse(formula && localisingRefusals(() => expandNotation(formula, scope)), data);
  }

  override async render(options: RenderOptions = {}): Promise<string> {
    const keeps = this.dice.some((term) => term instanceof KeepDie && term.keeping);
    return (keeps && (await renderWithTrays(this, "keep", options))) || super.render(options);
  }
}
