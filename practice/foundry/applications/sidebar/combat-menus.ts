import type { Combat, Combatant } from "../../documents/index.ts";
import { game, generation } from "../../seat.ts";
import { getProperty } from "../../utils.ts";
import { DialogV2 } from "../api/dialog.ts";
import { h } from "../dom.ts";
import { type MenuEntry, menuEntry } from "../ux/context-menu.ts";

const ENTRY = generation === 13 ? "COMBAT.Combatant" : "COMBATANT.ACTIONS.";

export const COMBAT_STRINGS = {
  [`${ENTRY}Update`]: "Update combatant",
  [`${ENTRY}Clear`]: "Clear initiative",
  [`${ENTRY}Reroll`]: "Reroll initiative",
  [`${ENTRY}Remove`]: "Remove combatant",
  "COMBAT.InitiativeReset": "Reset initiative",
  "COMBAT.Delete": "Delete encounter",
};

async function rename(combatant: Combatant): Promise<void> {
  const content = h("div", {}, h("label", {}, "Name", h("input", { name: "name", value: combatant.name })));
  const answer = await DialogV2.input({ window: { title: `${ENTRY}Update` }, content });
  if (answer) await combatant.update({ name: getProperty(answer, "name") });
}

/** Makes entries that a GM can use on whatever `find` gives for the clicked element. */
function entriesFor<T>(
  find: (target: HTMLElement) => T | null | undefined,
  actions: [string, string, (found: T) => unknown][],
): MenuEntry[] {
  return actions.map(([label, icon, act]) => {
    const run = (target: HTMLElement): unknown => {
      const found = find(target);
      return found && act(found);
    };
    return menuEntry(label, `fa-solid fa-${icon}`, run, (target) => game.user.isGM && Boolean(find(target)));
  });
}

export function combatantMenu(find: (row: HTMLElement) => Combatant | undefined): MenuEntry[] {
  return entriesFor(find, [
    [`${ENTRY}Update`, "pen-to-square", rename],
    [`${ENTRY}Clear`, "arrow-rotate-left", (combatant) => combatant.update({ initiative: null })],
    [`${ENTRY}Reroll`, "dice-d20", (combatant) => combatant.combat?.rollInitiative([combatant.id])],
    [`${ENTRY}Remove`, "trash", (combatant) => combatant.delete()],
  ]);
}

export function encounterMenu(viewed: () => Combat | null): MenuEntry[] {
  return entriesFor(viewed, [
    ["COMBAT.InitiativeReset", "arrow-rotate-left", (combat) => combat.resetAll()],
    ["COMBAT.Delete", "trash", (combat) => combat.endCombat()],
  ]);
}
