import * as v from "valibot";
import { RolledSchema } from "../dice/schema.ts";
import { Whole } from "../schemas.ts";
import { DEFENCES, TRAITS } from "./constants.ts";

const SkillSchema = v.object({ id: v.string(), name: v.string(), trait: v.picklist(TRAITS), rating: Whole });
export type Skill = v.InferOutput<typeof SkillSchema>;

/** What a roll-and-keep is made of. */
export const ApproachSchema = v.object({ trait: v.picklist(TRAITS), skill: v.nullable(SkillSchema) });
export type Approach = v.InferOutput<typeof ApproachSchema>;

const AttackSchema = v.object({
  kind: v.literal("attack"),
  roll: RolledSchema,
  /** The weapon's id and name. */
  item: v.string(),
  name: v.string(),
  /** Before the margin is added. */
  damage: Whole,
  resist: v.picklist(DEFENCES),
});
export type Attack = v.InferOutput<typeof AttackSchema>;

const ManoeuvreSchema = v.object({ kind: v.literal("manoeuvre"), roll: RolledSchema, approach: ApproachSchema });
export type Manoeuvre = v.InferOutput<typeof ManoeuvreSchema>;

const RolledUseSchema = v.object({
  kind: v.literal("use"),
  roll: RolledSchema,
  item: v.string(),
  resist: v.picklist([...DEFENCES, ...TRAITS]),
});
export type RolledUse = v.InferOutput<typeof RolledUseSchema>;

/** A roll against others, who may answer it with one of their own. */
const ContestSchema = v.variant("kind", [AttackSchema, ManoeuvreSchema, RolledUseSchema]);
export type Contest = v.InferOutput<typeof ContestSchema>;

/** A chance to fire a readied attack: a foe has `arrived` within reach, or else an NPC is about to act. */
const OpeningSchema = v.object({ kind: v.literal("opening"), arrived: v.boolean() });

const ActionSchema = v.variant("kind", [ContestSchema, OpeningSchema]);
export type Action = v.InferOutput<typeof ActionSchema>;

/** No `roll` is someone who lets it happen. Only a roll-and-keep has an `approach`. */
const AnswerSchema = v.object({ roll: v.nullable(RolledSchema), approach: v.nullable(ApproachSchema) });
export type Answer = v.InferOutput<typeof AnswerSchema>;

export const NO_ROLL: Answer = Object.freeze({ roll: null, approach: null });

const ReadiedAttackSchema = v.object({
  /** Its condition, in its owner's words. */
  trigger: v.string(),
  /** It waits for a foe to come within reach. */
  onReach: v.boolean(),
  /** The action points that it cost, which limit the weapon. */
  paid: Whole,
});
export type ReadiedAttack = v.InferOutput<typeof ReadiedAttackSchema>;

const FighterSchema = v.object({
  /** The round in which they last started a turn, or 0. */
  lastTurn: Whole,
  /** That turn is not over. It stays so through a change of side, or a spell out of the fight. */
  midTurn: v.boolean(),
  /** Action points spent from this turn or, between turns, from the coming one. The GM can make it negative. */
  spent: Whole,
  parry: v.boolean(),
  dodge: v.boolean(),
  readied: v.array(ReadiedAttackSchema),
  /** Another side has had a turn since theirs, so whatever they readied lapses when their next one starts. */
  lapsing: v.boolean(),
  offBalance: v.boolean(),
  /** For the policy: the melee and ranged attacks aimed at them since their last turn. */
  meleeFaced: Whole,
  rangedFaced: Whole,
  /** For the policy: this turn, play has stopped for readied attacks before they acted. */
  announced: v.boolean(),
  /** For the policy: this turn, they have made a use that costs nothing. */
  usedFree: v.boolean(),
});
export type KeepFighterState = v.InferOutput<typeof FighterSchema>;

const SideSchema = v.object({
  id: v.string(),
  /** This round's initiative die, then any rerolls of a tie. Empty if it did not roll. */
  rolls: v.array(Whole),
  /** The GM has set its number, which stands in for its next roll. */
  given: v.boolean(),
  /** The round in which it last started a turn, or 0. */
  lastTurn: Whole,
  ambushed: v.boolean(),
});
export type Side = v.InferOutput<typeof SideSchema>;

const PlaySchema = v.object({
  /** In turn order. */
  sides: v.array(SideSchema),
  /** The round that this order was settled for. */
  round: Whole,
  /** The GM has set the order, which stands in for the next roll. */
  ordered: v.boolean(),

  ambusher: v.nullable(v.string()),
  acting: v.nullable(v.string()),
  /** Those who held a readied attack when this turn began, and still want to be asked about it. */
  watchers: v.array(v.string()),
  /** A roll that waits while readied attacks are fired at its maker. */
  interrupted: v.nullable(v.object({ by: v.string(), targets: v.array(v.string()), contest: ContestSchema })),
});
export type KeepPlay = v.InferOutput<typeof PlaySchema>;

export const schemas = { play: PlaySchema, fighter: FighterSchema, action: ActionSchema, answer: AnswerSchema };

export function newPlay(): KeepPlay {
  return { sides: [], round: 0, ordered: false, ambusher: null, acting: null, watchers: [], interrupted: null };
}

export function newFighter(): KeepFighterState {
  return {
    lastTurn: 0,
    midTurn: false,
    spent: 0,
    parry: false,
    dodge: false,
    readied: [],
    lapsing: false,
    offBalance: false,
    meleeFaced: 0,
    rangedFaced: 0,
    announced: false,
    usedFree: false,
  };
}

export function hasReadied({ parry, dodge, readied }: KeepFighterState): boolean {
  return parry || dodge || readied.length > 0;
}

export function loseReadied(state: KeepFighterState): void {
  state.parry = state.dodge = false;
  if (state.readied.length) state.readied = [];
}
