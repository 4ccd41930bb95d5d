import { changeKey, conditionsOf, effectIcon, timingOf } from "../../data/effects/convert.ts";
import { storedChanges, type StoredChange } from "../../foundry/compat.ts";
import { t, text } from "../../foundry/text.ts";
import { ratingIds } from "../../rules/character.ts";
import { CHANGE_MODES, CONDITIONS, DURATIONS, type Change } from "../../rules/effects/effect.ts";
import { trackIdIn } from "../../rules/engine/changes.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";
import { trackName } from "../../rules/uses/describe.ts";
import { numberName } from "./effects-context.ts";
import { selectField, selecting, switchField, textField, type Field, type Labelled, type Option } from "./fields.ts";
import { gameBadge, type SheetContext } from "./frame-context.ts";

interface ChangeRow {
  index: number;
  /** Counted from 1, for the controls' names. */
  number: number;
  targets: { label: string; options: Option[] }[];
  modes: Option[];
  value: string;
}

interface EffectContext extends SheetContext {
  timing: Field[];
  changes: ChangeRow[];
  conditions: Field[];
}

export function effectContext(
  effect: ActiveEffect.Implementation,
  rules: GameBasics,
  frame: Pick<SheetContext, "uid" | "editable">,
): EffectContext {
  const conditions = conditionsOf(effect);
  return {
    ...frame,
    name: effect.name,
    img: effect.img || effectIcon(conditions),
    picking: frame.editable,
    kind: t("effect.kind"),
    game: gameBadge(rules),
    timing: timingFields(effect, rules),
    changes: storedChanges(effect).map((change, index) => changeRow(change, index, rules)),
    conditions: CONDITIONS.map((id) => {
      const hint = t(`${rules.id}.condition.${id}`);
      return switchField(
        { key: id, label: t(`status.${id}`), path: `conditions.${id}`, hint },
        conditions.includes(id),
      );
    }),
  };
}

function timingFields(effect: ActiveEffect.Implementation, rules: GameBasics): Field[] {
  const { lasts, rounds, tick } = timingOf(effect);
  const field = (key: string, path = key): Labelled => ({ key, label: t(`effect.${key}`), path });
  // An item's effect lasts for as long as the item counts.
  const ends = !(effect.transfer && effect.parent instanceof Item);
  const durations = DURATIONS.map((value) => ({ value, label: t(`effect.duration.${value}`) }));
  const ticks = (["", "damage", "healing"] as const).map((value) => ({
    value,
    label: t(`effect.tick.${value || "none"}`),
  }));
  const tracks = rules.sheet.tracks.map(({ id }) => ({ value: id, label: text(trackName(rules, id)) }));
  return [
    ends && selectField(field("lasts"), lasts, durations),
    ends && lasts === "rounds" && textField(field("rounds"), "text", rounds),
    selectField(field("eachRound", "tick.kind"), tick?.kind ?? "", ticks),
    tick && textField(field("amount", "tick.amount"), "text", tick.amount),
    tick && tracks.length > 1 && selectField(field("track", "tick.track"), trackIdIn(rules.sheet, tick.track), tracks),
  ].filter((each): each is Field => Boolean(each));
}

/** A change that a module made keeps its own key and mode among the choices, so that opening it alters nothing. */
function changeRow({ key, type, value }: StoredChange, index: number, rules: GameBasics): ChangeRow {
  const { groups, derived, rollBonuses } = rules.sheet;
  const group = (
    name: "ratings" | "numbers" | "rolls",
    of: Change["of"],
    ids: readonly string[],
  ): ChangeRow["targets"][number] => ({
    label: t(`effect.group.${name}`),
    options: selecting(
      ids.map((id) => ({ value: changeKey({ of, id }), label: numberName(rules, { of, id }) })),
      key,
    ),
  });
  const targets = [
    group("ratings", "ratings", ratingIds(groups)),
    group("numbers", "bonuses", derived),
    group("rolls", "bonuses", rollBonuses),
  ];
  if (!targets.some(({ options }) => options.some(({ selected }) => selected))) {
    targets.push({ label: t("effect.group.other"), options: [{ value: key, label: key, selected: true }] });
  }
  const offered = CHANGE_MODES.filter((mode) => mode === "add" || mode === type || key.startsWith("system.ratings."));
  const modes: Option[] = offered.map((mode) => ({ value: mode, label: t(`effect.mode.${mode}`) }));
  if (!offered.some((mode) => mode === type)) modes.push({ value: type, label: type });
  return {
    index,
    number: index + 1,
    targets: targets.filter(({ options }) => options.length),
    modes: selecting(modes, type),
    value: String(value),
  };
}
