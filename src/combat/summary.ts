import type { Card } from "../cards/schema.ts";
import { summaryCard } from "../cards/summary.ts";
import type { CharacterActor } from "../data/actor.ts";
import { isDown } from "../rules/engine/roster.ts";

const LOOT = ["weapon", "armour", "shield", "gear"];

function lootOf({ system }: CharacterActor): Item.Implementation[] {
  return system.items.filter(
    (item) => LOOT.includes(item.type) && foundry.utils.getProperty(item, "system.quantity") !== 0,
  );
}

/** The card for End Combat: who fell, what the NPCs among them carry, what was spent, and who is to get experience. */
export function summaryOf({ reading: { fight, ledger, combatants } }: Combat.Implementation): Card | undefined {
  if (!fight || !ledger) return undefined;
  // Two tokens of one linked actor count once.
  const distinct = [...new Map(combatants.map((combatant) => [combatant.actor, combatant])).values()];
  const fallen = distinct.filter(({ id }) => {
    const fighter = fight.byId.get(id);
    return fighter && (fighter.defeated || isDown(fight.rules, fighter));
  });
  return summaryCard({
    game: fight.ruleset,
    rounds: fight.round,
    fallen: fallen.map((combatant) => ({
      combatant,
      carries: combatant.actor.hasPlayerOwner ? [] : lootOf(combatant.actor),
    })),
    spent: combatants.flatMap((combatant) =>
      Object.entries(ledger.head.spent[combatant.id] ?? {}).map(([name, count]) => ({ combatant, name, count })),
    ),
    party: distinct.filter(({ actor }) => actor.hasPlayerOwner),
  });
}
