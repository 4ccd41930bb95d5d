import { CombatModel } from "../data/combat.ts";
import { RuledCombat } from "./combat.ts";
import { RuledCombatant } from "./combatant.ts";
import { registerErrandLedger } from "./referee/errand-ledger.ts";
import { onErrandLedgerChange } from "./referee/listen.ts";
import { registerStatuses } from "./statuses.ts";

export function registerCombat(): void {
  CONFIG.Combat.documentClass = RuledCombat;
  CONFIG.Combatant.documentClass = RuledCombatant;
  // On the base type, so that an encounter made by any route has it.
  CONFIG.Combat.dataModels.base = CombatModel;
  registerStatuses();
  registerErrandLedger(onErrandLedgerChange);
}
