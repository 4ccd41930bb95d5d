import * as v from "valibot";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { FacesSchema, KeepChoiceSchema } from "../../rules/dice/schema.ts";
import { LIMITS } from "../../rules/limits.ts";
import { AnswerSchema, Whole } from "../../rules/schemas.ts";
import type { MoveName } from "../../rules/text/keys.ts";
import { ROLL_MODES, type Phrase } from "../../rules/text/phrase.ts";
import { refuse } from "../../rules/text/refusal.ts";

export const CHANNEL = `system.${SYSTEM_ID}`;

/** The one command that works on the ledger rather than on the rules. */
export const UNDO = "undo";

/** Where errands are recorded. Any other ledger goes by its encounter's UUID. */
export const ERRANDS = "errands";

/** What every request has. The referee reads no more of it than this. */
export const Request = v.object({
  kind: v.literal("request"),
  id: v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/)),
  /** Only the window named here may decide it, so a new referee never acts on an old copy. */
  referee: v.string(),
  /** How many times that window has been asked. */
  attempt: v.number(),
  ledger: v.string(),
  /** The revision of that ledger that the sender was looking at. */
  seen: Whole,
  body: v.unknown(),
});
export type Request = v.InferOutput<typeof Request>;

/** The body of a request to an encounter. */
export const CommandBody = v.object({
  mode: v.picklist(ROLL_MODES),
  command: v.strictObject({
    // The rules refuse a name that they lack.
    move: v.custom<MoveName>((name) => typeof name === "string"),
    actor: v.optional(v.string()),
    input: v.optional(v.record(v.string(), AnswerSchema)),
    faces: v.optional(FacesSchema),
    keep: v.optional(KeepChoiceSchema),
  }),
});

export const ErrandBody = v.object({ errand: v.string(), input: v.unknown() });

/** @throws Refusal that names the first part that does not fit. */
export function wellFormed<Value>(schema: v.GenericSchema<unknown, Value>, given: unknown): Value {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, received }] = result.issues;
  const field = path?.findLast(({ key }) => typeof key === "string")?.key;
  if (typeof field !== "string") refuse("refusal.malformed");
  return refuse("referee.malformed", { field: field.slice(0, LIMITS.name), given: received.slice(0, LIMITS.name) });
}

/**
 * A copy as the socket would deliver it, so that the referee's own window is judged like any other.
 * @throws Refusal for a number that JSON would turn into null, which reads as a blank.
 */
export function asSent(body: unknown): unknown {
  let field = "";
  const json = JSON.stringify(body, function (this: unknown, key, value: unknown) {
    if (!Array.isArray(this)) field = key;
    if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) {
      refuse("refusal.notWhole", { field, given: String(value) });
    }
    return value;
  });
  return JSON.parse(json);
}

/** Applied, as of `revision`, or refused. */
export type Ruling = { revision: number } | { refusal: Phrase };
export type Verdict = { kind: "verdict"; id: string; referee: string } & Ruling;
