import {
  bonusIds,
  RATING_RANGE,
  ratingIds,
  type Range,
  type RatingGroup,
  type SheetRules,
} from "../../rules/character.ts";
import { LIMITS } from "../../rules/limits.ts";
import { byId, numberField } from "../fields.ts";

export type Numbers = Record<string, number>;

/** What may be entered on a sheet. An NPC may pass the limits that keep players' characters alike. */
export function sheetRanges(isNpc: boolean): Record<"ratings" | "bonuses", Range> {
  const bonus = isNpc ? LIMITS.amount : LIMITS.modifier;
  return { ratings: isNpc ? [RATING_RANGE[0], LIMITS.rating] : RATING_RANGE, bonuses: [-bonus, bonus] };
}

export function trackIds(sheet: SheetRules): string[] {
  return sheet.tracks.map(({ id }) => id);
}

export function characterFields(sheet: SheetRules): foundry.data.fields.DataSchema {
  const { BooleanField, HTMLField, NumberField, SchemaField } = foundry.data.fields;
  // A track that was given no value is full; creating the actor stores the number.
  const track = { required: true, nullable: true, integer: true, min: 0, initial: null } as const;
  const memory = (): foundry.data.fields.DataSchema => ({
    withheld: numberField(0),
    max: numberField(0),
    wounded: new BooleanField(),
  });
  return {
    ratings: new SchemaField(byId(ratingIds(sheet.groups), () => numberField(sheet.initialRating))),
    bonuses: new SchemaField(byId(bonusIds(sheet), () => numberField(0))),
    ...byId(trackIds(sheet), () => new SchemaField({ value: new NumberField({ ...track }) })),
    trackMemory: new SchemaField(byId(trackIds(sheet), () => new SchemaField(memory()))),
    money: numberField(0),
    experience: numberField(0),
    notes: new HTMLField(),
  };
}

/** Holds each rating at the one that heads its group. */
export function capRatings(groups: readonly RatingGroup[], ratings: Readonly<Numbers>): Numbers {
  const capped = { ...ratings };
  for (const { cap, ratings: ids } of groups) {
    if (cap) for (const id of ids) capped[id] = Math.min(ratings[id] ?? 0, ratings[cap] ?? 0);
  }
  return capped;
}
