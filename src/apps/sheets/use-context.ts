import type { GameItem } from "../../data/item.ts";
import { useChoices } from "../../data/items/use.ts";
import { t, text } from "../../foundry/text.ts";
import { ratingIds } from "../../rules/character.ts";
import { CONDITIONS } from "../../rules/effects/effect.ts";
import { trackIdIn } from "../../rules/engine/changes.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";
import { describeUse, trackName } from "../../rules/uses/describe.ts";
import type { Use } from "../../rules/uses/use.ts";
import { itemEffects, type EffectList } from "./effects-context.ts";
import { selectField, switchField, textField, type Field, type Labelled, type Option } from "./fields.ts";
import { isCondition, REMOVES } from "./removes.ts";

export interface UseContext {
  editor: { summary: string; fields: Field[]; gives: EffectList; removes: Field[]; removesAny: boolean } | undefined;
}

export function useContext(item: GameItem, rules: GameBasics): UseContext | undefined {
  const { use: stored, gear } = item.system;
  const { use } = gear;
  if (!stored) return undefined;
  const editor = use && {
    summary: text(describeUse(rules, use)),
    fields: useFields(item, use, rules),
    gives: itemEffects(item, rules, "given"),
    removes: removesFields(use),
    removesAny: use.removes.length > 0,
  };
  return { editor: editor ?? undefined };
}

function part(key: string, hint?: string): Labelled {
  return { key: `use-${key}`, label: t(`sheet.use.${key}`), path: `system.use.${key}`, hint };
}

/** Only what the choices made so far call for. */
function useFields({ system }: GameItem, use: Use, rules: GameBasics): Field[] {
  const { sheet, id: game } = rules;
  const choices = useChoices(system.itemType, sheet);
  const options = (ids: readonly string[], label: (id: string) => string): Option[] =>
    ids.map((value) => ({ value, label: label(value) }));
  const ratings = ratingIds(sheet.groups);
  const rollName = (id: string): string => (ratings.includes(id) ? t(`${game}.rating.${id}`) : t(`${game}.use.${id}`));
  const rolls = [{ value: "", label: t("sheet.use.noRoll") }, ...options(choices.roll, rollName)];
  const resists = [{ value: "", label: t("sheet.use.unresisted") }, ...options(choices.resist, rollName)];
  const tracks = options(choices.track, (id) => text(trackName(rules, id)));
  const hasCharges = use.limit === "fight" || use.limit === "rest";
  const amount = (key: "damage" | "healing"): Field =>
    textField(part(key), "text", system.use?.[key] ?? "", t("sheet.use.amountExample"));
  return [
    amount("damage"),
    amount("healing"),
    tracks.length > 1 && (use.damage || use.healing) && selectField(part("track"), trackIdIn(sheet, use.track), tracks),
    selectField(
      part("targets"),
      use.targets,
      options(choices.targets, (id) => t(`sheet.use.target.${id}`)),
    ),
    use.targets === "burst" && textField(part("radius", t("sheet.use.inCells")), "number", use.radius),
    use.targets === "burst" && textField(part("count", t("sheet.use.withNoMap")), "number", use.count),
    use.targets === "several" && textField(part("count"), "number", use.count),
    use.targets !== "self" &&
      textField(part("range", t("sheet.use.inCells")), "optional", use.range ?? "", t("sheet.anyDistance")),
    selectField(part("roll"), use.roll, rolls),
    use.roll && use.targets !== "self" && selectField(part("resist"), use.resist, resists),
    textField(part("cost", t(`${game}.use.cost`)), "optional", use.cost),
    selectField(
      part("limit"),
      use.limit,
      options(choices.limit, (id) => t(`sheet.use.limits.${id}`)),
    ),
    hasCharges && textField(part("charges"), "number", use.charges),
    hasCharges && textField(part("spent"), "optional", system.use?.spent ?? 0),
  ].filter((field): field is Field => Boolean(field));
}

function removesFields({ removes }: Use): Field[] {
  const entry = (id: string, label: string, hint?: string): Labelled => ({
    key: `removes-${id}`,
    label,
    path: REMOVES + id,
    hint,
  });
  const names = removes.filter((name) => !isCondition(name)).join(", ");
  return [
    ...CONDITIONS.map((id) => switchField(entry(id, t(`status.${id}`)), removes.includes(id))),
    textField(entry("named", t("sheet.use.byName"), t("sheet.use.commas")), "text", names),
  ];
}
