// All that differs between Foundry v13 and v14. The installable types describe v13, hence the few casts.
import type { RollMode } from "../rules/text/phrase.ts";

const V13_MODES: Record<string, RollMode> = { gmroll: "gm", selfroll: "self", blindroll: "blind" };
const V14_MODES: Record<string, RollMode> = { gm: "gm", self: "self", blind: "blind" };

/** The mode chosen under the chat log. */
export function currentRollMode(): RollMode {
  const v14 = game.release.generation >= 14;
  const mode: string = game.settings.get("core", (v14 ? "messageMode" : "rollMode") as "rollMode");
  return (v14 ? V14_MODES : V13_MODES)[mode] ?? "public";
}

/** The translation key of a context menu entry. */
export function menuLabel(entry: { name?: string; label?: string }): string {
  return (game.release.generation >= 14 ? entry.label : entry.name) ?? "";
}

/** One change of an Active Effect, in v14's words. */
export interface StoredChange {
  key: string;
  value: unknown;
  type: string;
  priority?: number | null | undefined;
  phase?: string | undefined;
}

/** v14's name for each of v13's modes. */
const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** Where core applies a change that states no priority. */
export function defaultPriority(type: string): number {
  return 10 * CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type);
}

export function storedChanges({ _source: source }: ActiveEffect.Implementation): StoredChange[] {
  if (game.release.generation >= 14) return (source.system as { changes?: StoredChange[] }).changes ?? [];
  return source.changes.map(({ mode, ...change }) => ({ ...change, type: CHANGE_TYPES[mode] ?? `custom.${mode}` }));
}

/** The part of an effect's data that holds these changes. */
export function changesData(changes: readonly StoredChange[]): Record<string, unknown> {
  if (game.release.generation >= 14) return { system: { changes } };
  const modeOf = (type: string): number =>
    CHANGE_TYPES.includes(type) ? CHANGE_TYPES.indexOf(type) : Number(type.split(".")[1]);
  return {
    changes: changes.map(({ key, value, type, priority }) => ({
      key,
      value: String(value),
      mode: modeOf(type),
      priority,
    })),
  };
}

/** The rounds that core's own form, or a module, has given an effect. */
export function coreRounds({ _source: { duration } }: ActiveEffect.Implementation): number | undefined {
  const { value, units } = duration as { value?: number | null; units?: string };
  return (game.release.generation >= 14 ? units === "rounds" && value : duration.rounds) || undefined;
}

/** v13 would copy an item's effects to its actor. v14 always leaves them on the item. */
export function keepEffectsOnItems(): void {
  if (game.release.generation < 14) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** The level of its scene that a token is on. v13 has no levels. */
export function levelOf(token: TokenDocument.Implementation): string | undefined {
  return (token._source as { level?: string }).level;
}

/** The part of a new token's data that puts it on a scene's first level. */
export function onFirstLevelOf(scene: Scene.Implementation): { level?: string } {
  const [first] = (scene._source as { levels?: { _id: string }[] }).levels ?? [];
  return first ? { level: first._id } : {};
}

/** The file that a scene shows, which v14 keeps with its first level. */
export function pictureOf({ _source: source }: Scene.Implementation): string | null | undefined {
  const path = game.release.generation >= 14 ? "levels.0.background.src" : "background.src";
  return foundry.utils.getProperty(source, path) as string | null | undefined;
}

export function isOnLevel(wall: WallDocument.Implementation, level: string | undefined): boolean {
  return level === undefined || (wall as unknown as { includedInLevel(id: string): boolean }).includedInLevel(level);
}

/** Whether a search for a token's path is unconstrained. The option may be at the top, or with v14's others. */
export function ignoresWalls(options: { ignoreWalls?: boolean | undefined } | undefined): boolean {
  return Boolean(options?.ignoreWalls ?? foundry.utils.getProperty(options ?? {}, "constrainOptions.ignoreWalls"));
}

/** Far longer than any walk takes to draw. */
const MOST_WALKING_MS = 15_000;
const WALKING_POLL_MS = 50;

/**
 * Waits until a token has arrived, or been stopped or paused. v13's `move` resolves too soon for that, at the first
 * checkpoint, such as a region's edge. v14's resolves too late: not before a paused token has gone on.
 */
export async function movementEnded(token: TokenDocument.Implementation, move: Promise<unknown>): Promise<void> {
  const { promise: paused, resolve: onPause } = Promise.withResolvers<void>();
  const hook = Hooks.on("pauseToken", (document) => document === token && onPause());
  await Promise.race([move, paused]).finally(() => Hooks.off("pauseToken", hook));
  const deadline = performance.now() + MOST_WALKING_MS;
  while (token.movement.state === "pending" && performance.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, WALKING_POLL_MS));
}

/** v14's registry holds the effects that it may end. */
interface EffectRegistry {
  has(effect: ActiveEffect.Implementation): boolean;
  refresh(event: string, context: Record<string, unknown>): Promise<void>;
}

function effectRegistry(): EffectRegistry | undefined {
  return game.release.generation >= 14 ? (ActiveEffect as unknown as { registry: EffectRegistry }).registry : undefined;
}

export function isTimedByCore(effect: ActiveEffect.Implementation): boolean {
  return effectRegistry()?.has(effect) ?? false;
}

/** Tells v14's registry of a moment at which other modules' effects may run out. v13 expires nothing. */
export async function expireEffects(event: string, context: Record<string, unknown>): Promise<void> {
  await effectRegistry()?.refresh(event, context);
}
