import type { Schema } from "../data/container-fields.ts";
import { ArrayField, BooleanField, DataField, HTMLField, NumberField } from "../data/fields.ts";
import { SchemaField, SetField, StringField } from "../data/fields.ts";
import { generation } from "../generation.ts";
import { type Data, getProperty, isPlainObject, setProperty } from "../objects.ts";
import { CONFIG, game } from "../seat.ts";
import { Document } from "./document.ts";
import { identity, integer, requiredName, text } from "./schema.ts";

export interface Change {
  key: string;
  value: unknown;
  /** On v13. */
  mode?: number;
  /** These two on v14. */
  type?: string;
  phase?: string;
  priority?: number | null;
}

/** v14's name for each of v13's modes. A mode's default priority is ten times its number. */
const TYPE_OF_MODE = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

const typeOf = ({ type, mode = 2 }: Change): string => type ?? TYPE_OF_MODE[mode] ?? `custom.${mode}`;

export function priorityOf(change: Change): number {
  const type = typeOf(change);
  return change.priority ?? 10 * TYPE_OF_MODE.indexOf(type === "subtract" ? "add" : type);
}

/** Changes a number anywhere in the actor. It neither rounds nor keeps to the field's range, which is the worst for us. */
export function applyChange(actor: Document, change: Change): void {
  const [root = "", ...path] = change.key.split(".");
  const current = root === "system" ? getProperty(Reflect.get(actor, root), path.join(".")) : undefined;
  const operation = OPERATIONS[typeOf(change)];
  if (!operation || typeof current !== "number") return;
  setProperty(Reflect.get(actor, root), path.join("."), operation(current, Number(change.value) || 0));
}

const optionalNumber = (): NumberField => new NumberField({ required: true, initial: null });

function v13Fields(): Schema {
  const change = { key: text(), value: text(), mode: integer(2), priority: optionalNumber() };
  const counts = ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"];
  return {
    system: new SchemaField({}),
    changes: new ArrayField(new SchemaField(change)),
    duration: new SchemaField(Object.fromEntries(counts.map((name) => [name, optionalNumber()]))),
  };
}

function v14Fields(): Schema {
  const value = new DataField({ required: true, nullable: true, initial: "" });
  const change = { key: text(), value, type: text("add"), phase: text("initial"), priority: optionalNumber() };
  const expiry = new StringField({ required: true, nullable: true, initial: null });
  return {
    system: new SchemaField({ changes: new ArrayField(new SchemaField(change)) }),
    duration: new SchemaField({ value: optionalNumber(), units: text("seconds"), expiry, expired: new BooleanField() }),
    showIcon: integer(1),
  };
}

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/**
 * v14 takes a temporary effect with no duration to last only until its event. With no event either, that is the
 * clock's next move (its issues 13667, 14551 and 14725). Nothing here counts a duration down.
 */
async function refresh(event: string, _context?: Data): Promise<void> {
  if (!game.user.isActiveGM) return;
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  const actors = [...game.actors, ...unlinked.flatMap(({ actor }) => actor ?? [])];
  for (const effect of actors.flatMap(({ effects }) => effects.contents)) {
    const { value, expiry } = effect.duration;
    if (effect.isExpiryTrackable && value === null && event === (expiry ?? "updateWorldTime"))
      await effect.update({ "duration.expired": true });
  }
}

/** Effects change numbers and give statuses. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;
  static registry =
    generation > 13 ? { refresh, has: (effect: ActiveEffect): boolean => effect.isExpiryTrackable } : undefined;

  declare name: string;
  declare img: string;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredName(),
      img: text(generation > 13 ? "icons/svg/aura.svg" : ""),
      type: text("base"),
      description: new HTMLField(),
      origin: new StringField({ required: true, nullable: true, initial: null }),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(text()),
      sort: integer(),
      ...(generation > 13 ? v14Fields() : v13Fields()),
    };
  }

  /** v14 takes an effect in v13's form, and moves its changes and its duration. */
  static override migrateData(source: Data): Data {
    if (generation === 13) return source;
    const { changes, ...migrated } = source;
    if (Array.isArray(changes)) {
      const moved = changes.map(({ mode, ...change }: Change) => {
        return { ...change, type: typeOf({ ...change, mode }), value: parsed(change.value) };
      });
      migrated.system = { changes: moved };
    }
    const { duration } = source;
    const units = isPlainObject(duration) && ["seconds", "rounds", "turns"].find((unit) => duration[unit]);
    if (units) migrated.duration = { value: duration[units], units, expiry: "turnStart" };
    return migrated;
  }

  /** An unsaved effect, with all the data of its entry in `CONFIG.statusEffects`. */
  static async fromStatusEffect(id: string): Promise<Document> {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}".`);
    return new this.implementation({ ...status, name: game.i18n.localize(status.name), statuses: [id] });
  }

  /** The changes as this generation stores them. Not in Foundry. */
  get _changes(): Change[] {
    return getProperty(this._source, generation > 13 ? "system.changes" : "changes") as Change[];
  }

  get isSuppressed(): boolean {
    return this.duration.expired === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary(): boolean {
    const { value, expiry, seconds, rounds, turns } = this.duration;
    if (generation > 13) return value !== null || expiry !== null;
    return Boolean(seconds || rounds || turns || this.statuses.size);
  }

  /** v14's. */
  get isExpiryTrackable(): boolean {
    return generation > 13 && this.active && this.isTemporary;
  }
}
