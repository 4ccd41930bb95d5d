import type { CharacterActor } from "../../data/actor.ts";
import { t } from "../../foundry/text.ts";
import { causesOf } from "../../rules/causes.ts";
import { bonusIds, RATING_RANGE } from "../../rules/character.ts";
import { pipsField, signed, type PipsField } from "./fields.ts";

/** What effects have done to a number. */
interface Changed {
  direction: "up" | "down";
  cause: string;
}

interface Rating extends PipsField {
  /** The name without its heading. */
  shown: string;
  heads: boolean;
  changed: Changed | undefined;
  /** Says that its trait holds it down. */
  held: string | undefined;
}

interface SheetNumber {
  id: string;
  label: string;
  value: number | string;
  bonus: string;
  formula: string;
  changed: Changed | undefined;
}

export interface NumbersContext {
  groups: { label: string; capped: boolean; ratings: Rating[] }[];
  tracks: (SheetNumber & { max: number })[];
  prominent: SheetNumber[];
  minor: SheetNumber[];
  /** Every number that has a bonus to edit. */
  adjustable: SheetNumber[];
}

/** Editing shows the values before effects. Play shows them changed, and by what. */
export function numbersContext(actor: CharacterActor, editing: boolean): NumbersContext {
  const { rules, character, played, entered, stats, tracks } = actor.system;
  const { sheet } = rules;
  const causes = causesOf(sheet, character);
  const changed = (id: string, value: number): Changed | undefined => {
    const { base = value, effects = [] } = causes.get(id) ?? {};
    if (value === base) return undefined;
    return {
      direction: value > base ? "up" : "down",
      cause: t("sheet.changedBy", { by: signed(value - base), effects }),
    };
  };

  const { ratings } = editing ? character : played;
  const rating = (id: string, group: string, cap?: string): Rating => {
    const label = t(`${rules.id}.rating.${id}`);
    const value = ratings[id] ?? 0;
    const hint = cap && t("sheet.capped", { cap: t(`${rules.id}.rating.${cap}`) });
    const field = { key: id, label, path: `system.ratings.${id}`, hint };
    const stored = entered.ratings[id] ?? 0;
    return {
      ...pipsField(field, value, RATING_RANGE, !actor.hasPlayerOwner, cap ? ratings[cap] : undefined),
      shown: label.replace(`${t(`${rules.id}.group.${group}`)} `, ""),
      heads: sheet.groups.some((each) => each.cap === id),
      changed: changed(id, value),
      held: editing && stored > value ? t("sheet.heldFrom", { value: stored }) : undefined,
    };
  };

  const number = (id: string, value: number): SheetNumber => {
    const bonus = character.bonuses[id] ?? 0;
    const isDerived = sheet.derived.includes(id);
    const formula = isDerived ? t(`${rules.id}.formula.${id}`) : "";
    return {
      id,
      label: t(`${rules.id}.derived.${id}`),
      value: isDerived ? value : signed(value),
      bonus: signed(bonus),
      formula: bonus && formula ? t("sheet.withBonus", { formula, bonus: signed(bonus) }) : formula,
      changed: changed(id, value),
    };
  };
  const valueOf = (id: string): number => stats.derived[id] ?? played.bonuses[id] ?? 0;
  const inPlay = (id: string): SheetNumber => number(id, valueOf(id));
  const isMinor = (id: string): boolean =>
    !(id in tracks) && !sheet.prominent.includes(id) && (sheet.derived.includes(id) || valueOf(id) !== 0);

  return {
    groups: sheet.groups.map(({ id, cap, ratings: ids }) => ({
      label: t(`${rules.id}.group.${id}`),
      capped: Boolean(cap),
      ratings: [...(cap ? [rating(cap, id)] : []), ...ids.map((each) => rating(each, id, cap))],
    })),
    tracks: Object.entries(tracks).map(([id, { value, max }]) => ({ ...inPlay(id), value, max })),
    prominent: sheet.prominent.map(inPlay),
    minor: bonusIds(sheet).filter(isMinor).map(inPlay),
    adjustable: bonusIds(sheet).map((id) => number(id, causes.get(id)?.base ?? valueOf(id))),
  };
}
