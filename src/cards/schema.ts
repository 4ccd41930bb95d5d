import * as v from "valibot";
import { PrivacySchema, RolledSchema } from "../rules/dice/schema.ts";
import type { Challenge } from "../rules/engine/check.ts";
import type { Line } from "../rules/engine/events.ts";
import { AnswerSchema, Whole } from "../rules/schemas.ts";
import type { Phrase, Slot } from "../rules/text/phrase.ts";

const Named = v.object({ id: v.string(), name: v.string() });
const Harm = v.optional(v.object({ track: v.string(), amount: Whole }));

const SlotSchema: v.GenericSchema<Slot> = v.lazy((slot) => {
  if (typeof slot !== "object" || !slot) return v.union([v.string(), v.number()]);
  if (Array.isArray(slot)) return v.array(SlotSchema);
  return "secret" in slot ? SecretSchema : PhraseSchema;
});
const SecretSchema = v.object({
  secret: v.picklist(["name", "detail", "stat", "roll"]),
  of: v.string(),
  value: SlotSchema,
  privacy: v.optional(PrivacySchema),
});
const PhraseSchema = v.object({
  key: v.string(),
  slots: v.optional(v.record(v.string(), SlotSchema)),
}) as v.GenericSchema<Phrase>;

const LineSchema: v.GenericSchema<Line> = v.object({
  by: v.string(),
  on: v.optional(v.string()),
  text: PhraseSchema,
  said: v.optional(v.array(v.object({ by: v.string(), words: v.string() }))),
  why: v.optional(PhraseSchema),
  rolls: v.optional(v.array(v.object({ label: PhraseSchema, roll: RolledSchema }))),
  tone: v.optional(v.picklist(["success", "failure"])),
  harm: Harm,
  item: v.optional(v.string()),
});

const ChallengeSchema: v.GenericSchema<Challenge> = v.object({
  challenger: Named,
  opponent: Named,
  label: PhraseSchema,
  subject: v.record(v.string(), AnswerSchema),
  roll: RolledSchema,
  harm: Harm,
});

const Id = v.nullable(v.string());
const Art = v.object({ name: v.string(), img: v.string() });
export type Art = v.InferOutput<typeof Art>;

/** Someone whom a card mentions, as they were when it was posted. */
const CastEntry = v.object({
  uuid: v.string(),
  hidden: v.boolean(),
  speaker: v.object({ alias: v.string(), actor: Id, token: Id, scene: Id }),
  img: v.optional(v.string()),
  /** The items that the card's lines name, by id. */
  items: v.optional(v.record(v.string(), Art)),
});
export type CastEntry = v.InferOutput<typeof CastEntry>;

/** A check named in a journal or asked for by the GM. */
const CheckRequest = v.object({
  /** A rating, a skill, or both joined by a plus sign, as typed. */
  name: v.string(),
  targetNumber: v.optional(Whole),
  /** What it is for, in the GM's words. */
  label: v.optional(v.string()),
  /** Those asked, as keys of the cast. Without it, anyone may roll. */
  who: v.optional(v.array(v.string())),
  /** Only the GM learns the target number and the results. */
  secret: v.optional(v.boolean()),
});
export type CheckRequest = v.InferOutput<typeof CheckRequest>;

/** How an encounter ended. Fighters are keys of the cast. */
const Summary = v.object({
  rounds: Whole,
  fallen: v.array(
    v.object({ of: v.string(), carries: v.array(v.object({ ...Art.entries, uuid: v.string(), count: Whole })) }),
  ),
  spent: v.array(v.object({ of: v.string(), name: v.string(), count: Whole })),
  party: v.array(v.string()),
});
export type Summary = v.InferOutput<typeof Summary>;

/** What a chat card holds. Each viewer draws it for themselves. */
export const CardSchema = v.object({
  game: v.string(),
  lines: v.array(LineSchema),
  /** By combatant id in a fight, and otherwise by actor UUID. */
  cast: v.record(v.string(), CastEntry),
  /** The id of the encounter whose command this reports. */
  combat: v.optional(v.string()),
  /** What the command added to each track in all, for the summary of a long run. */
  changes: v.optional(v.array(v.object({ of: v.string(), track: v.string(), by: Whole, down: v.boolean() }))),
  /** Its last line puts something to someone, so a long run leaves that line on show. */
  awaits: v.optional(v.boolean()),
  /** Small print above the lines: what the roll was for, or that it was outside the turn. */
  tags: v.optional(v.array(SlotSchema)),
  /** It was posted to everyone although it holds private rolls, so being public does not mean that it was revealed. */
  mixed: v.optional(v.boolean()),
  /** An opposed roll that waits for its answer. */
  challenge: v.optional(ChallengeSchema),
  /** The id of the challenge that this answers. */
  answers: v.optional(v.string()),
  request: v.optional(CheckRequest),
  /** The id of the request, or of the summary, that this follows from. */
  repliesTo: v.optional(v.string()),
  summary: v.optional(Summary),
  /** The GM's first card. */
  welcome: v.optional(v.literal(true)),
});
export type Card = v.InferOutput<typeof CardSchema>;
