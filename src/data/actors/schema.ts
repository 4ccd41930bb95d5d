import { RATING_RANGE, ratingIds, type Range, type RatingGroup, type SheetRules } from "../../rules/character.ts";
import { LIMITS } from "../../rules/limits.ts";
import { byId, wholeField } from "../fields.ts";

export const BONUS_RANGE: Range = [-LIMITS.modifier, LIMITS.modifier];

export type Numbers = Record<string, number>;

export function trackIds(sheet: SheetRules): string[] {
  return sheet.tracks.map(({ id }) => id);
}

export function characterFields(sheet: SheetRules): foundry.data.fields.DataSchema {
  const { HTMLField, NumberField, SchemaField } = foundry.data.fields;
  // A track that was given no value is full; creating the actor stores the number.
  const track = { required: true, nullable: true, integer: true, min: 0, initial: null } as const;
  return {
    ratings: new SchemaField(byId(ratingIds(sheet.groups), () => wholeField(sheet.initialRating, RATING_RANGE))),
    bonuses: new SchemaField(byId(sheet.derived, () => wholeField(0, BONUS_RANGE))),
    ...byId(trackIds(sheet), () => new SchemaField({ value: new NumberField({ ...track }) })),
    notes: new HTMLField(),
  };
}

/** Lowers each rating to the one that heads its group. */
export function capRatings(groups: readonly RatingGroup[], ratings: Readonly<Numbers>): Numbers {
  const capped = { ...ratings };
  for (const { cap, ratings: ids } of groups) {
    if (cap) for (const id of ids) capped[id] = Math.min(ratings[id] ?? 0, ratings[cap] ?? 0);
  }
  return capped;
}
