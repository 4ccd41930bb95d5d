/** Labelled `status.<id>`. Each game says what they mean, in its `SheetRules`. */
export const CONDITIONS = ["poisoned", "stunned", "prone", "blinded", "hasted", "shielded"] as const;
export type Condition = (typeof CONDITIONS)[number];

const WELCOME: readonly Condition[] = ["hasted", "shielded"];

export const DURATIONS = ["rounds", "fight", "rest", "forever"] as const;
export type Duration = (typeof DURATIONS)[number];

export const CHANGE_MODES = ["add", "multiply", "override", "upgrade", "downgrade"] as const;
export type ChangeMode = (typeof CHANGE_MODES)[number];

export interface Change {
  of: "ratings" | "bonuses";
  id: string;
  mode: ChangeMode;
  value: number;
  /** Lower ones apply first. */
  priority: number;
}

/** What an effect does at the end of each round. */
export interface Tick {
  kind: "damage" | "healing";
  amount: number;
  /** Blank is the game's first vital track. */
  track: string;
}

/** An Active Effect as the rules see it. */
export interface Effect {
  /** Giving someone an effect whose id they already bear starts it afresh. */
  id: string;
  name: string;
  changes: readonly Change[];
  conditions: readonly Condition[];
  lasts: Duration;
  /** How many, where it lasts for rounds. The round in which it is gained is the first. */
  rounds: number;
  tick: Tick | null;
  /** The equipped item that it belongs to. Such an effect never ends by itself. */
  item: string | null;
}

const POISON: Tick = { kind: "damage", amount: 1, track: "" };

/** Poison with no damage of its own, as from the token's status menu, still hurts. */
export function tickOf({ tick, conditions }: Effect): Tick | null {
  return tick ?? (conditions.includes("poisoned") ? POISON : null);
}

/** Whether one would give it to a foe, not to a friend. */
export function isHarmful({ tick, conditions, changes }: Effect): boolean {
  if (tick) return tick.kind === "damage";
  if (conditions.length) return conditions.some((condition) => !WELCOME.includes(condition));
  return changes.some(
    ({ mode, value }) => mode === "downgrade" || (mode === "add" && value < 0) || (mode === "multiply" && value < 1),
  );
}

/**
 * The id under which an item's effect is given, which is as long as a document's. A copy of an item keeps its effects'
 * ids, so the name counts too: a blessing made from a copy of Haste must not take the place of Haste.
 */
export function givenId({ id, name }: { id: string | null; name: string }): string {
  let hash = 0;
  for (const letter of `${id}${name}`) hash = (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) >>> 0;
  return `${id?.slice(0, 9)}${hash.toString(36).padStart(7, "0")}`;
}
