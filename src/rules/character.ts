import type { Condition, Effect } from "./effects/effect.ts";
import type { Use, UseRules } from "./uses/use.ts";

export const ITEM_TYPES = ["skill", "weapon", "armour", "shield", "gear", "special"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

/** An item as the rules see it. What its type lacks is 0, "" or false. */
export interface Gear {
  id: string;
  name: string;
  type: ItemType;
  trait: string;
  rating: number;
  damage: number;
  ranged: boolean;
  style: boolean;
  equipped: boolean;
  /** What an attack with it costs, in a game that has a price for attacks. */
  cost: number;
  /** How many cells it reaches on a map. Null is any distance. */
  range: number | null;
  use: Use | null;
}

export const BLANK_GEAR: Omit<Gear, "id" | "name" | "type"> = {
  trait: "",
  rating: 0,
  damage: 0,
  ranged: false,
  style: false,
  equipped: false,
  cost: 1,
  range: 1,
  use: null,
};

/** What a person has entered on a sheet, before effects. It is never changed in place, so copies of a fight share it. */
export interface Character {
  ratings: Readonly<Record<string, number>>;
  bonuses: Readonly<Record<string, number>>;
  items: readonly Gear[];
  /** Those that count now: switched on, and if an item's, with the item equipped. */
  effects: readonly Effect[];
}

export interface Track {
  value: number;
  max: number;
  /** What a lowered maximum has cut off. It comes back when the maximum does. */
  withheld?: number;
}

/** What a game works out from a character. Plain data: the forecast sends it to a worker. */
export interface Stats {
  /** Every derived number with its bonus added. A track's id gives its maximum. */
  derived: Record<string, number>;
  /** The ratings that count, in a game that holds some of them down. */
  ratings?: Readonly<Record<string, number>>;
}

export interface TrackRules {
  id: string;
  /** A free solid Font Awesome icon, without `fa-`. */
  icon: string;
  /** At 0 the character is down. */
  vital: boolean;
  /** Fills when the encounter ends. */
  refills: boolean;
}

export type Range = readonly [min: number, max: number];

/** The properties that an item type has in one game. */
export interface ItemRules {
  /** Labelled `<game>.rating.<trait>`. */
  traits?: readonly string[];
  rating?: Range;
  damage?: Range;
  cost?: Range;
  ranged?: true;
  style?: true;
}

export interface RatingGroup {
  id: string;
  /** A rating that heads the group and that none of the others may exceed. */
  cap?: string;
  ratings: readonly string[];
}

export interface Budget {
  id: string;
  spent: number;
  suggested: number;
  /** The experience that each point over the suggestion costs. */
  price: number;
}

export const RATING_RANGE: Range = [1, 5];

/**
 * A game's characters. Data models and sheets are generated from this, with labels from `<game>.group.<id>`,
 * `<game>.rating.<id>`, `<game>.derived.<id>`, `<game>.formula.<id>` and `<game>.budget.<id>`.
 */
export interface SheetRules<S extends Stats = Stats> {
  groups: readonly RatingGroup[];
  initialRating: number;
  /** The ids of the derived numbers, tracks included. Each has a bonus field. */
  derived: readonly string[];
  /** The derived numbers that the game uses most, which the sheet shows large. */
  prominent: readonly string[];
  tracks: readonly TrackRules[];
  items: Partial<Record<ItemType, ItemRules>>;
  /** Bonuses that add to a kind of roll and to no number on the sheet. Labelled `<game>.derived.<id>`. */
  rollBonuses: readonly string[];
  /** What each condition adds to bonuses, by their ids. Explained in `<game>.condition.<id>`. */
  conditions: Record<Condition, Readonly<Record<string, number>>>;
  uses: UseRules;
  /** Is given the character with its effects applied. */
  derive(character: Character): S;
  /** What a weapon deals in this character's hands, in a game where that is not just its own damage. */
  damageWith?(stats: S, weapon: string): number | undefined;
  budgets(character: Character): Budget[];
}

export function ratingIds(groups: readonly RatingGroup[]): string[] {
  return groups.flatMap((group) => (group.cap ? [group.cap, ...group.ratings] : group.ratings));
}

/** Everything that has a field in `system.bonuses`. */
export function bonusIds({ derived, rollBonuses }: SheetRules): string[] {
  return [...derived, ...rollBonuses];
}

export function pointsIn(character: Character, ratings: readonly string[]): number {
  return ratings.reduce((sum, id) => sum + (character.ratings[id] ?? 0), 0);
}

export function equipped(character: Character, type: ItemType): Gear[] {
  return character.items.filter((item) => item.type === type && item.equipped);
}
