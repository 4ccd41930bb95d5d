export const ITEM_TYPES = ["skill", "weapon", "armour", "shield", "gear"] as const;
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
}

/** What a person has entered on a sheet. */
export interface Character {
  ratings: Readonly<Record<string, number>>;
  bonuses: Readonly<Record<string, number>>;
  items: readonly Gear[];
}

/** What a game works out from a character. Plain data: the forecast sends it to a worker. */
export interface Stats {
  /** Every derived number with its bonus added. A track's id gives its maximum. */
  derived: Record<string, number>;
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
  tracks: readonly TrackRules[];
  items: Partial<Record<ItemType, ItemRules>>;
  derive(character: Character): S;
  budgets(character: Character): Budget[];
}

export function ratingIds(groups: readonly RatingGroup[]): string[] {
  return groups.flatMap((group) => (group.cap ? [group.cap, ...group.ratings] : group.ratings));
}

export function pointsIn(character: Character, ratings: readonly string[]): number {
  return ratings.reduce((sum, id) => sum + (character.ratings[id] ?? 0), 0);
}

export function equipped(character: Character, type: ItemType): Gear[] {
  return character.items.filter((item) => item.type === type && item.equipped);
}
