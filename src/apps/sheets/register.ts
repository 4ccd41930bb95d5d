import { SYSTEM_ID } from "../../foundry/system.ts";
import { ITEM_TYPES } from "../../rules/character.ts";
import { GAMES } from "../../rules/games.ts";
import { CharacterSheet } from "./actor-sheet.ts";
import { hotbarDrop } from "./hotbar.ts";
import { GameItemSheet } from "./item-sheet.ts";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, {
    types: GAMES.map(({ id }) => id),
    makeDefault: true,
    label: "PKP.sheet.actorSheet",
  });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, GameItemSheet, {
    types: [...ITEM_TYPES],
    makeDefault: true,
    label: "PKP.sheet.itemSheet",
  });
  Hooks.on("hotbarDrop", hotbarDrop);
  Hooks.on("pinKeepPool.fightChanged", redrawRoundsLeft);
}

/** An effect's rounds are counted in its fight, so no write to the actor tells its sheet. */
function redrawRoundsLeft(): void {
  for (const app of foundry.applications.instances.values()) {
    const effects = app instanceof CharacterSheet ? app.character.system.character.effects : [];
    if (effects.some(({ lasts }) => lasts === "rounds")) void app.render();
  }
}
