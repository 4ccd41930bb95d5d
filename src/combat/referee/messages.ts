import * as v from "valibot";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { MoveName } from "../../rules/text/keys.ts";
import { ROLL_MODES, type Phrase } from "../../rules/text/phrase.ts";

export const CHANNEL = `system.${SYSTEM_ID}`;

/** The one command that works on the ledger rather than on the rules. */
export const UNDO = "undo";

const Id = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/));
const Faces = v.pipe(v.array(v.number()), v.maxLength(LIMITS.dice + LIMITS.explosions));

/** Enough of a request to answer it. */
export const Address = v.looseObject({
  kind: v.literal("request"),
  id: Id,
  /** Only the window named here may decide it, so a new referee never acts on an old copy. */
  referee: v.string(),
  /** How many times that window has been asked. */
  attempt: v.number(),
});

export const Request = v.object({
  ...Address.entries,
  combat: Id,
  /** The revision that the sender was looking at. */
  seen: v.pipe(v.number(), v.integer()),
  mode: v.picklist(ROLL_MODES),
  command: v.strictObject({
    // The rules refuse a name that they lack.
    move: v.custom<MoveName>((name) => typeof name === "string"),
    actor: v.optional(v.string()),
    input: v.optional(
      v.record(v.string(), v.nullish(v.union([v.string(), v.number(), v.boolean(), v.array(v.string())]))),
    ),
    faces: v.optional(Faces),
    keep: v.optional(v.union([v.picklist(["highest", "lowest"]), Faces])),
  }),
});
export type Request = v.InferOutput<typeof Request>;

/** Applied, as of `revision`, or refused. */
export type Ruling = { revision: number } | { refusal: Phrase };
export type Verdict = { kind: "verdict"; id: string; referee: string } & Ruling;
