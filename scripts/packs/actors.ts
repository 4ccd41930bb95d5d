import { marked } from "marked";
import { FORMAT } from "../../src/migrations/chain.ts";
import type { RuleSet } from "../../src/rules/engine/rule-set.ts";
import { findRuleSet } from "../../src/rules/registry.ts";
import { statsOf } from "../../src/rules/effects/stats.ts";
import manifest from "../../system.json" with { type: "json" };
import { characterOf } from "./character.ts";
import type { PackItem } from "./items.ts";
import { artUrl, type PackDocument, readSource, slugOf, stableId, STATS } from "./source.ts";

type Ratings = Record<string, number>;

interface ActorSource {
  sample?: boolean;
  notes: string;
  /** In rows, for the reader's sake. */
  ratings: Ratings[];
  bonuses?: Record<string, number>;
  /** Cells across. */
  size?: number;
  money?: number;
  skills?: Record<string, number>;
  /** Items and specials, by name. */
  carries: string[];
}

export interface PackActor extends PackDocument {
  system: { ratings: Ratings; bonuses: Record<string, number> };
  items: PackItem[];
  prototypeToken: { disposition: number; width: number };
  flags: Record<string, { sample: boolean }>;
}

export const FRIENDLY = 1;
const TOKENS = {
  characters: { disposition: FRIENDLY, actorLink: true },
  foes: { disposition: -1, actorLink: false, appendNumber: true },
};
const SHOWN_ON_HOVER = 30;
const SHOWN_TO_OWNER = 40;

function ownedItems(actorId: string, name: string, source: ActorSource, catalogue: PackItem[]): PackItem[] {
  const wanted = [
    ...Object.entries(source.skills ?? {}).map(([itemName, rating]) => ({ itemName, changes: { rating } })),
    ...source.carries.map((itemName) => ({ itemName, changes: {} })),
  ];
  return wanted.map(({ itemName, changes }, sort) => {
    const item = catalogue.find((candidate) => candidate.name === itemName);
    if (!item) throw new Error(`${name} has "${itemName}", which is not among the items of that game.`);
    const path = `${actorId}.${item._id}`;
    const effects = item.effects.map((effect) => ({ ...effect, _key: `!actors.items.effects!${path}.${effect._id}` }));
    return { ...item, _key: `!actors.items!${path}`, sort, system: { ...item.system, ...changes }, effects };
  });
}

export function rulesOf(game: string): RuleSet {
  const rules = findRuleSet(game);
  if (!rules) throw new Error(`There is no rule set "${game}".`);
  return rules;
}

export function gameActors(game: string, catalogue: PackItem[]): PackActor[] {
  const sources = readSource<Record<keyof typeof TOKENS, Record<string, ActorSource>>>(`${game}/actors.yaml`);
  return (["characters", "foes"] as const).flatMap((side) =>
    Object.entries(sources[side]).map(([name, source]) => {
      const _id = stableId(game, "actors", name);
      const img = artUrl(`actors/${game}/${slugOf(name)}`);
      const ratings = Object.fromEntries(source.ratings.flatMap((row) => Object.entries(row)));
      const { sheet } = rulesOf(game);
      const tracks = sheet.tracks.map(({ id }) => id);
      const numbers = { ratings, bonuses: source.bonuses ?? {} };
      const items = ownedItems(_id, name, source, catalogue);
      // Stored as numbers, since a track with no value would rise with every maximum that it gains.
      const { derived } = statsOf(sheet, characterOf({ system: numbers, items }, sheet));
      return {
        _id,
        _key: `!actors!${_id}`,
        name,
        type: game,
        img,
        system: {
          format: FORMAT,
          ...numbers,
          ...Object.fromEntries(tracks.map((id) => [id, { value: derived[id] }])),
          money: source.money ?? 0,
          notes: marked.parse(source.notes, { async: false }).trim(),
        },
        items,
        prototypeToken: {
          name,
          ...TOKENS[side],
          width: source.size ?? 1,
          height: source.size ?? 1,
          texture: { src: img },
          lockRotation: true,
          displayName: SHOWN_ON_HOVER,
          displayBars: SHOWN_TO_OWNER,
          bar1: { attribute: tracks[0] ?? null },
          bar2: { attribute: tracks[1] ?? null },
        },
        flags: { [manifest.id]: { sample: source.sample ?? false } },
        _stats: STATS,
      };
    }),
  );
}
