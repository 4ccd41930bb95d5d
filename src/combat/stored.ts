/** The shape of what a ledger stores, and the one way to read it. */
import * as v from "valibot";
import { FORMAT, migrated } from "../migrations/chain.ts";
import type { Migration } from "../migrations/migration.ts";
import { TACTICS, type FightState } from "../rules/engine/fight.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { findGame, GAMES, rulesOf } from "../rules/games.ts";
import { Count } from "../rules/schemas.ts";
import { say, type Phrase } from "../rules/text/phrase.ts";
import { Refusal, refuse } from "../rules/text/refusal.ts";
import { Change } from "./changes.ts";

const Id = v.string();

function stateSchema({ id, schemas }: RuleSet): v.GenericSchema<unknown, FightState> {
  const reactions = v.array(v.object({ on: Id, answer: v.nullable(schemas.answer) }));
  const fighter = v.object({
    side: v.string(),
    withdrawn: v.boolean(),
    inTurn: v.boolean(),
    lastTarget: v.nullable(Id),
    movement: v.number(),
    standingAnswer: v.nullable(v.string()),
    effectRounds: v.record(Id, Count),
    state: schemas.fighter,
  });
  return v.object({
    ruleset: v.literal(id),
    round: Count,
    countedRound: Count,
    settings: v.record(v.string(), v.boolean()),
    play: schemas.play,
    prompts: v.array(v.object({ by: Id, action: schemas.action, reactions, announced: v.boolean() })),
    sideNames: v.record(v.string(), v.string()),
    npcsAnswer: v.boolean(),
    npcRun: v.nullable(v.string()),
    useMap: v.boolean(),
    tactics: v.picklist(TACTICS),
    fighters: v.record(Id, v.partial(fighter)),
  }) as v.GenericSchema<unknown, FightState>;
}

const STATES = new Map<string, v.GenericSchema<unknown, FightState>>();
const UnknownGame = v.pipe(
  v.object({ ruleset: v.picklist(GAMES.map(({ id }) => id)) }),
  v.transform(() => null as never),
);
const State = v.lazy((state) => {
  const basics = findGame((state as Partial<FightState> | null)?.ruleset);
  if (!basics) return UnknownGame;
  const schema = STATES.get(basics.id) ?? stateSchema(rulesOf(basics));
  STATES.set(basics.id, schema);
  return schema;
});

/** What is still to be written once a command is committed. Doing it twice does no harm. */
const PendingWrites = v.object({
  changes: v.array(Change),
  card: v.optional(v.object({ json: v.string(), author: Id })),
  /** The command that this takes back, whose card is to be marked. */
  undoes: v.optional(Id),
  /** Its counts are made only on documents that bear that command's stamp. */
  lifts: v.optional(v.boolean()),
  /** If one change is vetoed, the others are taken back. */
  allOrNothing: v.optional(v.boolean()),
});
export type PendingWrites = v.InferOutput<typeof PendingWrites>;

/** How many of each item each fighter has used up, by the fighter's id and the item's name. */
const Spent = v.record(Id, v.record(v.string(), v.number()));
export type Spent = v.InferOutput<typeof Spent>;

const Head = v.object({
  id: Id,
  /** Counts every command, undos included. */
  revision: Count,
  /** Counts the commands that stand, and so names the newest history slot. */
  top: Count,
  /** How many of them can still be undone. */
  depth: Count,
  pending: PendingWrites,
  spent: Spent,
});
export type Head = v.InferOutput<typeof Head>;

/** What it takes to undo a command. */
const Entry = v.object({
  id: Id,
  label: v.custom<Phrase>((label) => v.is(v.object({ key: v.string() }), label)),
  before: v.nullable(State),
  changes: v.array(Change),
  seconds: v.number(),
  /** The tally before the command, if it spent anything. */
  spent: v.optional(Spent),
  /** It only moved play on after a hand edit. */
  movedOn: v.optional(v.boolean()),
  /** No stamp says whether its counts landed, so they are taken to have. */
  unstamped: v.optional(v.boolean()),
});
export type Entry = v.InferOutput<typeof Entry>;

/** Proof that a command was applied, and whose plans it overtook. */
const Receipt = v.object({
  id: Id,
  /** Null where it leaves even a GM's tool standing. */
  overtakes: v.nullable(v.union([v.array(Id), v.literal("all")])),
  /** The user whose undo it was. */
  undoneBy: v.optional(Id),
});
export type Receipt = v.InferOutput<typeof Receipt>;

/** A ledger keeps old entries beside new ones, so each value says its own format. Format 1 said nothing. */
const Versioned = v.looseObject({ format: v.optional(v.pipe(Count, v.minValue(1), v.maxValue(FORMAT)), 1) });

export function encode(value: FightState | Head | Entry): string {
  return JSON.stringify({ format: FORMAT, ...value });
}

function faultIn(error: unknown): string {
  if (!v.isValiError(error)) return error instanceof Error ? error.message : String(error);
  return [v.getDotPath(error.issues[0]), error.message].filter(Boolean).join(": ");
}

function decoder<Value>(
  kind: Exclude<keyof Migration, "card">,
  schema: v.GenericSchema<unknown, Value>,
): (json: string) => Value {
  return (json) => {
    try {
      const data = v.parse(Versioned, JSON.parse(json));
      return v.parse(schema, migrated(kind, data, data.format), { abortEarly: true });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return refuse("referee.damaged", { part: say(`referee.part.${kind}`), fault: faultIn(error) });
    }
  };
}

/** These three throw a Refusal that says what is damaged. */
export const decodeState = decoder("state", State);
export const decodeHead = decoder("head", Head);
export const decodeEntry = decoder("entry", Entry);

const ReceiptJson = v.pipe(v.string(), v.parseJson(), Receipt);

/** One that cannot be read is taken to have overtaken everyone. */
export function decodeReceipt(json: string | undefined): Receipt {
  const { success, output } = v.safeParse(ReceiptJson, json);
  return success ? output : { id: "", overtakes: "all" };
}
