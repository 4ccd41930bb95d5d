import * as v from "valibot";
import { changesData, coreRounds, defaultPriority, storedChanges, type StoredChange } from "../../foundry/compat.ts";
import { SYSTEM_ID, systemPath } from "../../foundry/system.ts";
import { bonusIds, ratingIds, type SheetRules } from "../../rules/character.ts";
import { CHANGE_MODES, CONDITIONS, DURATIONS, type Change, type Effect } from "../../rules/effects/effect.ts";
import { LIMITS } from "../../rules/limits.ts";

type EffectDocument = ActiveEffect.Implementation;

const Count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.amount));

/** What Foundry has no field for. It is kept in flags, which are the same on v13 and v14, and which anyone may write. */
const TimingSchema = v.object({
  lasts: v.fallback(v.optional(v.picklist(DURATIONS)), undefined),
  rounds: v.fallback(v.optional(Count), undefined),
  tick: v.fallback(
    v.nullable(v.object({ kind: v.picklist(["damage", "healing"]), amount: Count, track: v.fallback(v.string(), "") })),
    null,
  ),
});

export type Timing = Pick<Effect, "lasts" | "rounds" | "tick">;

export const TIMING_PATH = `flags.${SYSTEM_ID}`;
const USUAL_ROUNDS = 3;

/** v14 applies every change of its first phase before any of a later one. */
const LATER_PHASE = 1000;

export function effectIcon(conditions: readonly string[]): string {
  return systemPath(conditions[0] ? `assets/statuses/${conditions[0]}.svg` : "assets/statuses/effect.svg");
}

export function conditionsOf({ statuses }: EffectDocument): Effect["conditions"] {
  return CONDITIONS.filter((id) => statuses.has(id));
}

export function timingOf(effect: EffectDocument): Timing {
  const flags = foundry.utils.getProperty(effect._source, TIMING_PATH) as Record<string, unknown> | undefined;
  const { lasts, rounds, tick } = v.parse(TimingSchema, { ...flags });
  const counted = coreRounds(effect);
  return { lasts: lasts ?? (counted ? "rounds" : "forever"), rounds: rounds ?? counted ?? USUAL_ROUNDS, tick };
}

export function changeKey({ of, id }: Pick<Change, "of" | "id">): string {
  return `system.${of}.${id}`;
}

/** Undefined for a change that means nothing in this game. */
export function changeOf({ key, type, value, priority, phase }: StoredChange, sheet: SheetRules): Change | undefined {
  // Modules raise a bar by its maximum, which is what the track's bonus does.
  const raised = ["add", "subtract"].includes(type) && sheet.tracks.find(({ id }) => key === `system.${id}.max`);
  const [root, of, id = "", ...deeper] = (raised ? `system.bonuses.${raised.id}` : key).split(".");
  if (root !== "system" || deeper.length || (of !== "ratings" && of !== "bonuses")) return undefined;
  const mode = CHANGE_MODES.find((known) => known === (type === "subtract" ? "add" : type));
  const number = String(value).trim() ? Number(value) : NaN;
  const known = of === "ratings" ? ratingIds(sheet.groups) : bonusIds(sheet);
  if (!mode || !Number.isFinite(number) || !known.includes(id)) return undefined;
  const order = (priority ?? defaultPriority(type)) + (phase && phase !== "initial" ? LATER_PHASE : 0);
  return { of, id, mode, value: type === "subtract" ? -number : number, priority: order };
}

/** A mark such as Down or Pinned: a status that is no condition, and does nothing more. */
export function isMark(effect: EffectDocument): boolean {
  const acts = conditionsOf(effect).length || storedChanges(effect).length || timingOf(effect).tick;
  return effect.statuses.size > 0 && !acts;
}

export function effectOf(effect: EffectDocument, sheet: SheetRules): Effect {
  return {
    id: effect.id ?? "",
    name: effect.name,
    changes: storedChanges(effect).flatMap((change) => changeOf(change, sheet) ?? []),
    conditions: conditionsOf(effect),
    ...timingOf(effect),
    item: effect.transfer && effect.parent instanceof Item ? effect.parent.id : null,
  };
}

/** The data that creates `effect` on an actor, with `keepId`. The original adds its picture and other modules' data. */
export function effectData(effect: Effect, original?: EffectDocument): ActiveEffect.CreateData & { _id: string } {
  const { id: _id, name, conditions, lasts, rounds, tick } = effect;
  const changes = effect.changes.map(({ mode: type, value, priority, ...target }) => {
    return { key: changeKey(target), type, value, priority };
  });
  // The rules count the rounds, so core must not count them too.
  const { duration: _counted, ...source } = original?.toObject() ?? { duration: null };
  const copied = original
    ? source
    : { img: effectIcon(conditions), statuses: [...conditions], ...changesData(changes) };
  const own = { _id, name, transfer: false, disabled: false, flags: { [SYSTEM_ID]: { lasts, rounds, tick } } };
  return foundry.utils.mergeObject(copied, own) as ActiveEffect.CreateData & { _id: string };
}
