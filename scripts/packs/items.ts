import { marked } from "marked";
import { FORMAT } from "../../src/migrations/chain.ts";
import type { Gear, ItemType } from "../../src/rules/character.ts";
import type { Use } from "../../src/rules/uses/use.ts";
import { itemEffects, type EffectSource, type PackEffect } from "./effects.ts";
import { artUrl, type PackDocument, readSource, stableId, STATS } from "./source.ts";

/** The fields of `system.use` that differ from the usual. A range of 0 is any distance. */
type UseSource = Partial<Omit<Use, "left" | "gives" | "damage" | "healing" | "range">> & {
  damage?: string;
  healing?: string;
  range?: number;
};

type Properties = Partial<Pick<Gear, "trait" | "rating" | "damage" | "ranged" | "style" | "equipped" | "cost">> & {
  range?: number;
  quantity?: number;
  price?: number;
};

interface ItemSource extends Properties {
  icon?: string;
  description: string;
  use?: UseSource;
  /** By name: what its use gives, and what counts while it is equipped. */
  gives?: Record<string, EffectSource>;
  effects?: Record<string, EffectSource>;
}

export interface PackItem extends PackDocument {
  type: ItemType;
  system: Properties & { use?: UseSource & { enabled: boolean } };
  effects: PackEffect[];
}

/** The headings of an item file: the Item type of each, and the fields that its entries may leave out. */
const SECTIONS: Record<string, { type: ItemType; defaults: Properties }> = {
  skills: { type: "skill", defaults: { rating: 1, style: false } },
  styles: { type: "skill", defaults: { rating: 1, style: true } },
  weapons: { type: "weapon", defaults: { trait: "", rating: 0, ranged: false, equipped: true } },
  armour: { type: "armour", defaults: { equipped: true } },
  shields: { type: "shield", defaults: { equipped: true } },
  gear: { type: "gear", defaults: { quantity: 1 } },
  specials: { type: "special", defaults: {} },
};

/** YAML reads a plain amount as a number. */
function storedUse({ damage = "", healing = "", ...use }: UseSource): PackItem["system"]["use"] {
  return { enabled: true, ...use, damage: `${damage}`, healing: `${healing}` };
}

function readItems(file: string, game: string): PackItem[] {
  return Object.entries(readSource<Record<string, Record<string, ItemSource>>>(file)).flatMap(([heading, entries]) => {
    const section = SECTIONS[heading];
    if (!section) throw new Error(`packs/${file}: "${heading}" is not one of ${Object.keys(SECTIONS).join(", ")}.`);
    const { type, defaults } = section;
    return Object.entries(entries).map(([name, source]) => {
      const { icon = type, description, use, gives = {}, effects = {}, ...fields } = source;
      const _id = stableId(game, "items", name);
      const fitsAnyGame = type === "gear" && !use && !source.effects;
      const system = {
        format: FORMAT,
        ...(!fitsAnyGame && { ruleset: game }),
        ...(source.effects && type !== "special" && { equipped: true }),
        ...defaults,
        ...fields,
        ...(use ? { use: storedUse(use) } : type === "special" && { use: { enabled: false } }),
        description: marked.parse(description, { async: false }).trim(),
      };
      const all = [...itemEffects(_id, effects, true), ...itemEffects(_id, gives, false)];
      return {
        _id,
        _key: `!items!${_id}`,
        name,
        type,
        img: artUrl(`items/${icon}`),
        system,
        effects: all,
        _stats: STATS,
      };
    });
  });
}

/** A game's own entry takes the place of the common gear of that name. */
export function gameItems(game: string): PackItem[] {
  const own = readItems(`${game}/items.yaml`, game);
  return [...own, ...readItems("gear.yaml", game).filter(({ name }) => !own.some((item) => item.name === name))];
}
