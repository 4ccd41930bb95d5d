import type { CharacterActor } from "../../data/actor.ts";
import { trackIds } from "../../data/actors/schema.ts";
import { t } from "../../foundry/text.ts";
import { RATING_RANGE } from "../../rules/character.ts";
import { ALLEGIANCES } from "../../rules/engine/sides.ts";
import { gameBadge, proseContext, type SheetContext } from "./frame-context.ts";
import { inventoryContext } from "./inventory-context.ts";
import { pips } from "./pips.ts";

/** Nobody has entered anything yet. */
export function isBlankCharacter({ system }: CharacterActor): boolean {
  const { ratings, bonuses } = system.character;
  return (
    system.items.length === 0 &&
    !system.notes &&
    Object.values(ratings).every((value) => value === system.rules.sheet.initialRating) &&
    Object.values(bonuses).every((value) => value === 0)
  );
}

type Frame = Pick<SheetContext, "uid" | "tabs" | "editable"> & { editing: boolean };

export async function characterContext(
  actor: CharacterActor,
  frame: Frame,
): Promise<SheetContext & Record<string, unknown>> {
  const { rules, tracks, isNewer } = actor.system;
  const heading = { uid: frame.uid, name: actor.name, img: actor.img };
  if (actor.limited) return { ...heading, limited: true, editable: false };
  const numbers = rules.sheet.derived.map((id) => derivedNumber(actor, id));
  return {
    ...heading,
    ...frame,
    isNewer,
    game: gameBadge(rules),
    picking: frame.editing,
    lists: inventoryContext(actor, frame.editing),
    prose: await proseContext(actor, "system.notes", t("sheet.tab.notes")),
    groups: ratingGroups(actor),
    tracks: trackIds(rules.sheet).map((id) => ({ ...derivedNumber(actor, id), ...tracks[id] })),
    derived: numbers.filter(({ id }) => !(id in tracks)),
    adjustable: numbers,
    budgets: budgets(actor),
    token: token(actor),
  };
}

function ratingGroups({ system: { rules, character } }: CharacterActor): object[] {
  const rating = (id: string, group: string, cap?: string): object => {
    const label = t(`${rules.id}.rating.${id}`);
    const field = { key: id, label, path: `system.ratings.${id}`, value: character.ratings[id] ?? 0 };
    const hint = cap && t("sheet.capped", { cap: t(`${rules.id}.rating.${cap}`) });
    // Under a heading, a name need not repeat it.
    const shown = label.replace(`${t(`${rules.id}.group.${group}`)} `, "");
    return { ...pips(field, RATING_RANGE, cap ? character.ratings[cap] : undefined), hint, shown };
  };
  return rules.sheet.groups.map(({ id, cap, ratings }) => ({
    label: t(`${rules.id}.group.${id}`),
    capped: Boolean(cap),
    ratings: [...(cap ? [{ ...rating(cap, id), heads: true }] : []), ...ratings.map((each) => rating(each, id, cap))],
  }));
}

function derivedNumber({ system }: CharacterActor, id: string): { id: string } & Record<string, unknown> {
  const bonus = system.character.bonuses[id] ?? 0;
  const signed = bonus > 0 ? `+${bonus}` : String(bonus);
  const formula = t(`${system.rules.id}.formula.${id}`);
  return {
    id,
    label: t(`${system.rules.id}.derived.${id}`),
    value: system.stats.derived[id],
    bonus: signed,
    formula: bonus ? t("sheet.withBonus", { formula, bonus: signed }) : formula,
  };
}

function budgets({ system: { rules, character } }: CharacterActor): object[] {
  return rules.sheet.budgets(character).map((budget) => ({
    ...budget,
    label: t(`${rules.id}.budget.${budget.id}`),
    over: Math.max(0, budget.spent - budget.suggested),
  }));
}

/** An unlinked token's sheet shows that token; any other shows the prototype. */
function token(actor: CharacterActor): object {
  const { FRIENDLY, HOSTILE, NEUTRAL, SECRET } = CONST.TOKEN_DISPOSITIONS;
  const dispositions = { friendly: FRIENDLY, hostile: HOSTILE, neutral: NEUTRAL };
  const { disposition, actorLink } = actor.token ?? actor.prototypeToken;
  const sides = ALLEGIANCES.map((side) => ({ value: Number(dispositions[side]), label: t(`side.${side}`) }));
  if (disposition === SECRET) sides.push({ value: SECRET, label: t("sheet.secret") });
  return {
    sides: sides.map((side) => ({ ...side, selected: side.value === disposition })),
    placed: actor.token?.uuid,
    linked: actorLink,
  };
}
