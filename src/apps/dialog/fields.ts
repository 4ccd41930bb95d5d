import { isGiven, type FullPreview } from "../../actions/question.ts";
import { t, text } from "../../foundry/text.ts";
import type { Answer, Field, Input } from "../../rules/engine/form.ts";

/** Choices this short fit side by side, and take one click rather than a menu's two. */
const ROW_OF_CHOICES = { letters: 30, options: 12 };
const LONG_TEXT = 200;

type Look = "row" | "menu" | "several" | "line" | "area" | "flag";

/** The context of the `pkp.field` partial. With no `Look` set, it is a number. */
interface FieldContext extends Partial<Record<Look, boolean>> {
  field: string;
  name: string;
  id: string;
  label: string;
  value: Answer;
  /** The one choice that there is. */
  only?: string | undefined;
  options?: { id: string; value: string; label: string; on: boolean }[];
  marks?: { value: number; label: string }[];
}

export interface FieldsContext {
  fields: FieldContext[];
  folded: FieldContext[];
  onMap: boolean;
  cellPicked: boolean;
  foldedSummary: string;
  unfolded: boolean;
  moreId: string;
}

function choiceContext(field: Extract<Field, { options: unknown }>, id: string): Partial<FieldContext> {
  const chosen = new Set([field.value].flat());
  const options = field.options.map(({ value, label }, index) => ({
    id: `${id}-${index}`,
    value,
    label: text(label),
    on: chosen.has(value),
  }));
  if (options.length === 1 && options[0]?.on && field.kind === "choice") return { only: options[0].label };
  if (field.kind === "several") return { options, several: true };
  const letters = options.reduce((sum, { label }) => sum + label.length, 0);
  if (letters <= ROW_OF_CHOICES.letters && options.length <= ROW_OF_CHOICES.options) return { options, row: true };
  // A menu shows its first entry unless another is chosen.
  if (!options.some(({ on }) => on)) options.unshift({ id, value: "", label: t("field.choose"), on: true });
  return { options, menu: true };
}

function fieldContext(field: Field, idPrefix: string, typed: Answer | undefined): FieldContext {
  const id = `${idPrefix}-${field.name}`;
  // A control named `length`, `item` or `id` would hide a member of the form that core's reader needs.
  const common = { field: field.name, name: `answer-${field.name}`, id, label: text(field.label), value: field.value };
  switch (field.kind) {
    case "choice":
    case "several":
      return { ...common, ...choiceContext(field, id) };
    case "number":
      return {
        ...common,
        marks: field.marks.map(({ value, label }) => ({ value, label: text(label) })),
        value: typed ?? field.value,
      };
    case "text":
      return { ...common, line: field.max < LONG_TEXT, area: field.max >= LONG_TEXT, value: typed ?? field.value };
    case "flag":
      return { ...common, flag: true };
  }
}

/** @param unfolded Whether "More" is open now, once the dialog is drawn. At first it is, if it holds a given answer. */
export function fieldsContext(
  preview: FullPreview,
  input: Input,
  idPrefix: string,
  unfolded: boolean | undefined,
): FieldsContext {
  const contextsOf = (fields: Field[]): FieldContext[] =>
    fields.map((field) => fieldContext(field, idPrefix, input[field.name]));
  const onMap = canvas.ready && preview.fields.some(({ name }) => name === "column");
  // A cell is picked by a click on the map, so its numbers are only for the keyboard.
  const isFolded = ({ folded, name }: Field): boolean =>
    folded === true || (onMap && (name === "column" || name === "row"));
  const folded = preview.fields.filter(isFolded);
  const needsAnswer = folded.some(({ name }) => preview.guessed.includes(name));
  return {
    fields: contextsOf(preview.fields.filter((field) => !isFolded(field))),
    onMap,
    cellPicked: isGiven(input.column) && isGiven(input.row),
    folded: contextsOf(folded),
    foldedSummary: folded.map(({ label }) => text(label)).join(", "),
    unfolded: needsAnswer || (unfolded ?? folded.some(({ name }) => isGiven(input[name]))),
    moreId: `${idPrefix}-more`,
  };
}
