import * as v from "valibot";
import { RolledSchema } from "../dice/schema.ts";
import type { FightState } from "../engine/fight.ts";
import { ABILITIES, TYPES } from "./abilities.ts";
import type { Pin, PinPrompt } from "./game.ts";
import { newDeclaration, newFighter, schemas, UNIT_SECONDS, type Declaration, type PinFighterState } from "./state.ts";

const type = v.picklist(TYPES);
const id = v.nullable(v.string());

const OldDeclaration = v.object({
  words: v.string(),
  abilities: v.array(v.picklist(ABILITIES)),
  difficulty: v.nullable(v.number()),
  aim: v.nullable(v.picklist(["harm", "stop"])),
  target: id,
  weapon: id,
  modifier: v.number(),
});

const OldFighter = v.object({
  ...v.pick(schemas.fighter, ["plan", "proven", "requiredType", "lock", "roundDie", "under", "allowed"]).entries,
  declaration: v.nullable(OldDeclaration),
  previous: v.nullable(OldDeclaration),
  initiative: v.nullable(v.object({ total: v.number(), die: v.nullable(v.number()), type })),
  responded: v.boolean(),
});

const OldRound = v.object({ seats: v.record(v.string(), OldFighter), slots: v.array(v.string()) });

const OldPlay = v.object({
  ...OldRound.entries,
  ...v.pick(schemas.play, ["phase", "roundLength"]).entries,
  contest: v.nullable(v.object({ attacker: v.string(), defender: v.string(), type, roll: RolledSchema })),
  lastRound: v.optional(OldRound),
});

type Migrated = Pick<FightState<Pin>, "play" | "prompts"> & {
  fighters: Record<string, { state: PinFighterState; lastTarget: string | null; inTurn: boolean }>;
};

function declarationOf(older: v.InferOutput<typeof OldDeclaration> | null): Declaration | null {
  if (!older) return null;
  const { target, ...same } = older;
  return { ...newDeclaration(same.words), ...same, targets: target ? [target] : [], atFoes: target !== null };
}

function stateOf(older: v.InferOutput<typeof OldFighter>, hadTurn: boolean): PinFighterState {
  const { declaration, previous, initiative, responded, ...same } = older;
  return {
    ...newFighter(declarationOf(previous)),
    ...same,
    declaration: declarationOf(declaration),
    initiative: initiative && { ...initiative, cost: 0 },
    responses: Number(responded),
    hadTurn,
  };
}

function promptsOf({ contest }: v.InferOutput<typeof OldPlay>, fighters: Migrated["fighters"]): PinPrompt[] {
  const plan = contest && fighters[contest.attacker]?.state.declaration;
  if (!contest || !plan) return [];
  const action = { plan, roll: contest.roll, type: contest.type, only: null };
  return [{ by: contest.attacker, action, reactions: [{ on: contest.defender, answer: null }], announced: true }];
}

/** Cards of format 1 can also hold `pin.line.manner.mutual`, so that string stays. */
export function migratePin(older: unknown, round: number): Migrated {
  const play = v.parse(OldPlay, older);
  const { phase, seats, slots, contest, lastRound, roundLength } = play;
  const acting = contest?.attacker ?? slots.find((slot) => seats[slot]?.plan === "waiting");
  const passed = new Set(slots.slice(0, acting ? slots.indexOf(acting) : slots.length));
  const fighters: Migrated["fighters"] = {};
  for (const [fighter, seat] of Object.entries(seats)) {
    // A plan given back during a contest waits in a slot that has gone by.
    const state = stateOf(seat, passed.has(fighter) && seat.plan !== "waiting");
    fighters[fighter] = {
      state,
      lastTarget: (seat.declaration ?? seat.previous)?.target ?? null,
      inTurn: fighter === acting,
    };
  }
  const ended = lastRound?.slots.flatMap((slot) => {
    const seat = lastRound.seats[slot];
    return seat ? { id: slot, state: stateOf(seat, true) } : [];
  });
  // Format 1 did not store how long the last round took.
  const seconds = roundLength.count * UNIT_SECONDS[roundLength.unit];
  const last = ended ? { round: round - 1, seconds, slots: ended } : null;
  return {
    play: { phase, slots, at: 0, lastRound: last, roundLength, chase: null },
    fighters,
    prompts: promptsOf(play, fighters),
  };
}
