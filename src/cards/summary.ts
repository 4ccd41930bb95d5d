import { appearanceInFight, castOf } from "./cast.ts";
import type { Card } from "./schema.ts";

type Combatant = globalThis.Combatant.Implementation;

interface Ending {
  game: string;
  rounds: number;
  fallen: { combatant: Combatant; carries: Item.Implementation[] }[];
  spent: { combatant: Combatant; name: string; count: number }[];
  party: Combatant[];
}

const idOf = ({ id }: Combatant): string => id ?? "";

/** What End Combat posts. */
export function summaryCard({ game, rounds, fallen, spent, party }: Ending): Card {
  const combatants = new Set([...party, ...[...fallen, ...spent].map(({ combatant }) => combatant)]);
  const summary = {
    rounds,
    fallen: fallen.map(({ combatant, carries }) => ({
      of: idOf(combatant),
      carries: carries.map(({ name, img, uuid, system }) => ({
        name,
        img: img ?? "",
        uuid,
        count: Number(foundry.utils.getProperty(system, "quantity") ?? 1),
      })),
    })),
    spent: spent.map(({ combatant, name, count }) => ({ of: idOf(combatant), name, count })),
    party: party.map(idOf),
  };
  return { game, lines: [], cast: castOf([...combatants].flatMap(appearanceInFight)), summary };
}
