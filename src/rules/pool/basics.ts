import type { GameBasics } from "../engine/rule-set.ts";
import { check } from "./check.ts";
import type { Pool } from "./game.ts";
import { sheet } from "./sheet.ts";

export const poolBasics: GameBasics<Pool> = {
  id: "pool",
  icon: "dice",
  sheet,
  check,
  settings: { poolTraitCaps: true, poolMarginSteps: true, poolDefenderOnlyRestores: false },
  statuses: ["locked", "calledOut"],
};
