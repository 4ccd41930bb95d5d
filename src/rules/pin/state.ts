import * as v from "valibot";
import { PrivacySchema, RolledSchema } from "../dice/schema.ts";
import { ProgressSchema } from "../progress/progress.ts";
import { Whole } from "../schemas.ts";
import { ABILITIES, TYPES } from "./abilities.ts";

export const AIMS = ["harm", "stop"] as const;
export const ALLOWANCES = ["otherType", "enduranceHarms", "keepsPlan"] as const;
export const UNITS = ["seconds", "minutes", "hours", "days"] as const;
export const UNIT_SECONDS = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 } as const;

const ids = v.array(v.string());
const AbilitySchema = v.picklist(ABILITIES);
const CellSchema = v.nullable(v.object({ column: Whole, row: Whole }));
const TypeSchema = v.picklist(TYPES);

/** It is never changed in place, so one can serve several rounds. */
const DeclarationSchema = v.object({
  words: v.string(),
  /** None, one, or two of one Type. */
  abilities: v.array(AbilitySchema),
  difficulty: v.nullable(Whole),
  /** Set exactly when its targets resist it. */
  aim: v.nullable(v.picklist(AIMS)),
  /** As they were chosen, even if they have gone out since. For a burst on a map, the one at its centre. */
  targets: ids,
  /** The centre of a burst that is aimed at no token. */
  point: CellSchema,
  /** Where a plan against a difficulty puts its maker, if it succeeds. */
  landing: v.optional(CellSchema, null),
  /** Its targets were foes in sight, so it must not follow one who changes sides or is hidden. */
  atFoes: v.boolean(),
  anyDistance: v.boolean(),
  weapon: v.nullable(v.string()),
  /** The special, gear or weapon whose use it is. */
  item: v.nullable(v.string()),
  modifier: Whole,
});

const InitiativeSchema = v.object({
  total: Whole,
  /** Null when the GM set the total. */
  die: v.nullable(Whole),
  type: TypeSchema,
  /** What a slow use took off. */
  cost: Whole,
});

/** One fighter's round. */
const FighterSchema = v.object({
  declaration: v.nullable(DeclarationSchema),
  /** The last declaration of an earlier round. */
  previous: v.nullable(DeclarationSchema),
  /**
   * `moving` has succeeded ahead of its slot, which is left for its move on a map. `spent` is any other end: failed,
   * skipped, or rolled and being answered.
   */
  plan: v.picklist(["waiting", "moving", "succeeded", "lost", "spent"]),
  /** Their slot has come and gone. */
  hadTurn: v.boolean(),
  /** The plan's abilities with which they have pressed on and won. */
  proven: v.array(AbilitySchema),
  initiative: v.nullable(InitiativeSchema),
  /** The Type that the GM requires for initiative. */
  requiredType: v.nullable(TypeSchema),
  lock: v.nullable(TypeSchema),
  /** Under the one-roll setting, the d6 that serves all round. */
  roundDie: v.nullable(v.object({ face: Whole, privacy: v.optional(PrivacySchema) })),
  responses: Whole,
  /** The pinner who brought them up the order. */
  under: v.nullable(v.string()),
  /** What the GM has allowed them for this round. */
  allowed: v.array(v.picklist(ALLOWANCES)),
  /** In cells. */
  walked: v.number(),
});

const RoundLengthSchema = v.object({ count: Whole, unit: v.picklist(UNITS) });

const ChaseSchema = v.object({
  progress: ProgressSchema,
  difficulty: Whole,
  /** What play goes back to when it is called off. */
  before: v.object({ roundLength: RoundLengthSchema, useMap: v.boolean() }),
});

const PlaySchema = v.object({
  phase: v.picklist(["declare", "resolve"]),
  /** Everyone, by initiative and roll-off. Empty while declaring. */
  slots: ids,
  /** Where play has got to: among the fighters while declaring, and then among the slots. */
  at: Whole,
  /** The round just ended, kept until declarations close if the GM could still give back a plan lost in it. */
  lastRound: v.nullable(
    v.object({ round: Whole, seconds: Whole, slots: v.array(v.object({ id: v.string(), state: FighterSchema })) }),
  ),
  roundLength: RoundLengthSchema,
  chase: v.nullable(ChaseSchema),
});

/** A plan that has been rolled against its targets. */
const ActionSchema = v.object({
  plan: DeclarationSchema,
  roll: RolledSchema,
  /** The Type of the responses to it, and the one ability that resists it, if it names one. */
  type: TypeSchema,
  only: v.nullable(AbilitySchema),
});

const AnswerSchema = v.object({
  manner: v.picklist(["pressesOn", "meets", "defends", "waived"]),
  ability: AbilitySchema,
  roll: RolledSchema,
  /** What a win adds to its margin in harm. Null does no harm. */
  harm: v.nullable(Whole),
  words: v.string(),
});

export const schemas = { play: PlaySchema, fighter: FighterSchema, action: ActionSchema, answer: AnswerSchema };

export type Aim = (typeof AIMS)[number];
export type Declaration = v.InferOutput<typeof DeclarationSchema>;
export type Initiative = v.InferOutput<typeof InitiativeSchema>;
export type PinFighterState = v.InferOutput<typeof FighterSchema>;
export type PinPlay = v.InferOutput<typeof PlaySchema>;
export type RoundLength = v.InferOutput<typeof RoundLengthSchema>;
export type Chase = v.InferOutput<typeof ChaseSchema>;
export type Action = v.InferOutput<typeof ActionSchema>;
export type Answer = v.InferOutput<typeof AnswerSchema>;

export function newPlay(): PinPlay {
  return {
    phase: "declare",
    slots: [],
    at: 0,
    lastRound: null,
    roundLength: { count: 6, unit: "seconds" },
    chase: null,
  };
}

export function newFighter(previous: Declaration | null = null): PinFighterState {
  return {
    declaration: null,
    previous,
    plan: "waiting",
    hadTurn: false,
    proven: [],
    initiative: null,
    requiredType: null,
    lock: null,
    roundDie: null,
    responses: 0,
    under: null,
    allowed: [],
    walked: 0,
  };
}

export function newDeclaration(words: string, abilities: Declaration["abilities"] = []): Declaration {
  return {
    words,
    abilities,
    difficulty: null,
    aim: null,
    targets: [],
    point: null,
    landing: null,
    atFoes: false,
    anyDistance: false,
    weapon: null,
    item: null,
    modifier: 0,
  };
}
