import { marked } from "marked";
import { artUrl, FORMAT, type PackDocument, readSource, stableId, STATS } from "./source.ts";

interface ItemSource {
  icon?: string;
  description: string;
}

export interface PackItem extends PackDocument {
  system: object;
}

/** The headings of an item file: the Item type of each, and the fields that its entries may leave out. */
const SECTIONS: Record<string, { type: string; defaults: object }> = {
  skills: { type: "skill", defaults: { rating: 1, style: false } },
  styles: { type: "skill", defaults: { rating: 1, style: true } },
  weapons: { type: "weapon", defaults: { trait: "", rating: 0, ranged: false, equipped: true } },
  armour: { type: "armour", defaults: { equipped: true } },
  shields: { type: "shield", defaults: { equipped: true } },
  gear: { type: "gear", defaults: { quantity: 1 } },
};

function readItems(file: string, game: string): PackItem[] {
  return Object.entries(readSource<Record<string, Record<string, ItemSource>>>(file)).flatMap(([heading, entries]) => {
    const section = SECTIONS[heading];
    if (!section) throw new Error(`packs/${file}: "${heading}" is not one of ${Object.keys(SECTIONS).join(", ")}.`);
    const { type, defaults } = section;
    const ruleset = type === "gear" ? {} : { ruleset: game };
    return Object.entries(entries).map(([name, { icon = type, description, ...fields }]) => {
      const _id = stableId(game, "items", name);
      const html = marked.parse(description, { async: false }).trim();
      const system = { format: FORMAT, ...ruleset, ...defaults, ...fields, description: html };
      return { _id, _key: `!items!${_id}`, name, type, img: artUrl(`items/${icon}`), system, _stats: STATS };
    });
  });
}

export function gameItems(game: string): PackItem[] {
  return [...readItems(`${game}/items.yaml`, game), ...readItems("gear.yaml", game)];
}
