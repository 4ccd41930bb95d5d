import * as v from "valibot";
import type { CharacterActor } from "../data/actor.ts";
import { worldSettings } from "../data/settings.ts";
import { fieldLabel, fold, Form, type Input } from "../rules/engine/form.ts";
import type { Subject } from "../rules/engine/move.ts";
import { ALL_SEEING } from "../rules/engine/visibility.ts";
import { LIMITS } from "../rules/limits.ts";
import { AnswerSchema } from "../rules/schemas.ts";
import { attempt, Refusal, refuse } from "../rules/text/refusal.ts";
import type { AskOptions } from "./ask.ts";
import { isGiven, type FullPreview } from "./question.ts";

export const SUBJECTS: readonly Subject[] = ["item", "weapon", "skill", "rating"];
const ROLL_OPTIONS = ["rollMode", "keep"];

const OptionsSchema = v.optional(v.strictObject({ skipDialog: v.optional(v.boolean()) }), {});

const shown = (value: unknown): string =>
  (typeof value === "object" ? JSON.stringify(value) : String(value as string)).slice(0, LIMITS.name);

/** A macro's options. @throws Refusal */
export function readOptions(options: unknown): AskOptions {
  const { success, output } = v.safeParse(OptionsSchema, options);
  return success ? output : refuse("check.notOptions");
}

/** A macro's input, in which each name is one that the game asks and each value is one that a field could hold. @throws Refusal */
export function readInput(actor: CharacterActor, input: unknown): Input {
  if (typeof input !== "object" || !input || Array.isArray(input)) refuse("check.notInput", { given: shown(input) });
  for (const [name, value] of Object.entries(input)) {
    const isAsked =
      ROLL_OPTIONS.includes(name) || name === "rating" || game.i18n.has(`PKP.${fieldLabel(actor.type, name).key}`);
    if (!isAsked) refuse("check.unknownInput", { name: shown(name) });
    if (!v.is(AnswerSchema, value)) refuse("check.badValue", { name, given: shown(value) });
  }
  return input as Input;
}

/** The id of the item that a name or an id means. @throws Refusal */
function itemId(actor: CharacterActor, subject: Subject, given: string): string {
  const { items } = actor.system.character;
  const fitting = items.filter(({ type }) => subject === "item" || type === subject);
  const named = fitting.filter(({ name }) => fold(name) === fold(given));
  const slots = { name: actor.name, field: fieldLabel(actor.type, subject), given: shown(given) };
  const found = fitting.find(({ id }) => fold(id) === fold(given)) ?? named[0] ?? refuse("check.lacks", slots);
  return named.length > 1 ? refuse("refusal.ambiguous", slots) : found.id;
}

/** The input with its items as ids. @throws Refusal if it names a rating or an item that the actor lacks. */
export function withKnownSubjects(actor: CharacterActor, input: Input): Input {
  const { rules, stats } = actor.system;
  const known = { ...input };
  for (const subject of SUBJECTS.filter((name) => isGiven(input[name]))) {
    // The game knows its ratings, and weapons that are no item, such as bare hands.
    const form = new Form(rules.id, { [subject]: input[subject] }, ALL_SEEING);
    const asked = attempt(() => rules.check.ask(form, stats, worldSettings(rules)));
    if (asked instanceof Refusal && subject === "rating") throw asked;
    if (asked instanceof Refusal || !form.used) known[subject] = itemId(actor, subject, String(input[subject]));
  }
  return known;
}

/** The answers given that the question does not ask for. One that is refused part of the way has not asked everything. */
export function untaken(input: Input, { input: asked, refusal }: FullPreview): string[] {
  const takesTargets = "target" in asked || "targets" in asked;
  const isTaken = (name: string): boolean =>
    name in asked || ROLL_OPTIONS.includes(name) || (takesTargets && (name === "target" || name === "targets"));
  return refusal ? [] : Object.keys(input).filter((name) => isGiven(input[name]) && !isTaken(name));
}
