import { deprecated, generation, strict } from "../seat.ts";
import { DiceTerm } from "./dice-term.ts";
import { Die } from "./die.ts";
import type { FulfilmentMethod } from "./fulfilment.ts";
import { Roll } from "./roll.ts";
import { RollTerm, type TermClass } from "./term.ts";
import { FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm } from "./terms.ts";

export { Roll };

interface DiceConfig {
  types: (typeof DiceTerm)[];
  rolls: [typeof Roll, ...(typeof Roll)[]];
  terms: { d: typeof DiceTerm };
  termTypes: Record<string, TermClass> & { Die: TermClass };
  randomUniform: () => number;
  fulfillment: { methods: Record<string, FulfilmentMethod>; defaultMethod: string };
  readonly rollModes: Record<string, { label: string; icon: string }>;
}

const TERM_TYPES = { DiceTerm, Die, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm };

const ROLL_MODES = {
  publicroll: { label: "Public roll", icon: "fa-solid fa-globe" },
  gmroll: { label: "Private GM roll", icon: "fa-solid fa-user-secret" },
  blindroll: { label: "Blind GM roll", icon: "fa-solid fa-eye-slash" },
  selfroll: { label: "Self roll", icon: "fa-solid fa-user" },
};

/** `foundry.dice` */
export const dice = strict({ Roll, terms: strict({ ...TERM_TYPES, RollTerm }, "foundry.dice.terms") }, "foundry.dice");

/** `CONFIG.Dice` */
export function diceConfig(): DiceConfig {
  const config: DiceConfig = {
    types: [Die],
    rolls: [Roll],
    terms: { d: Die },
    termTypes: { ...TERM_TYPES },
    randomUniform: Math.random,
    fulfillment: { methods: { manual: { label: "Manual input", interactive: true } }, defaultMethod: "" },
    get rollModes() {
      return generation === 13 ? ROLL_MODES : deprecated("CONFIG.Dice.rollModes");
    },
  };
  return strict(config, "CONFIG.Dice");
}
