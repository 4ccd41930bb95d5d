import type { CardModel } from "./cards/card.ts";
import type { RuledCombat } from "./combat/combat.ts";
import type { RuledCombatant } from "./combat/combatant.ts";
import type { CombatModel } from "./data/combat.ts";

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Combat: typeof RuledCombat;
    Combatant: typeof RuledCombatant;
  }
  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: RuledCombat<SubType>;
  }
  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: RuledCombatant<SubType>;
  }
  interface DataModelConfig {
    Combat: { base: typeof CombatModel };
    ChatMessage: { card: typeof CardModel };
  }
}
