import * as v from "valibot";
import { RolledSchema } from "../dice/schema.ts";
import type { FightState } from "../engine/fight.ts";
import { DEFENCES } from "./constants.ts";
import type { Keep, KeepPrompt } from "./game.ts";
import { ApproachSchema, newFighter } from "./state.ts";

/** Everyone had three action points, with no bonus. */
const ACTION_POINTS = 3;

const Rolled = { by: v.string(), on: v.string(), roll: RolledSchema };

const Play = v.object({
  sides: v.array(v.object({ id: v.string(), rolls: v.array(v.number()), lastTurn: v.number() })),
  ordered: v.boolean(),
  ambusher: v.nullable(v.string()),
  acting: v.nullable(v.string()),
  members: v.record(
    v.string(),
    v.object({
      points: v.number(),
      nextPoints: v.number(),
      lastTurn: v.number(),
      parry: v.boolean(),
      dodge: v.boolean(),
      triggers: v.array(v.string()),
      offBalance: v.boolean(),
      lastTarget: v.nullable(v.string()),
    }),
  ),
  prompt: v.nullable(
    v.variant("kind", [
      v.object({
        kind: v.literal("attack"),
        ...Rolled,
        weapon: v.object({ id: v.string(), name: v.string(), damage: v.number(), metBy: v.picklist(DEFENCES) }),
      }),
      v.object({ kind: v.literal("manoeuvre"), ...Rolled, approach: ApproachSchema }),
    ]),
  ),
});
type Play = v.InferOutput<typeof Play>;

type Migrated = Pick<FightState<Keep>, "play" | "fighters" | "prompts">;

/** Only the acting side had points, so someone with none is taken to have finished their turn. */
function migrateFighter(older: Play["members"][string]): Migrated["fighters"][string] {
  const { points, nextPoints, lastTurn, parry, dodge, triggers, offBalance, lastTarget } = older;
  const inTurn = points > 0;
  const readied = triggers.map((trigger) => ({ trigger, onReach: false, paid: 1 }));
  const turn = { lastTurn, midTurn: inTurn, spent: ACTION_POINTS - (inTurn ? points : nextPoints), lapsing: !inTurn };
  return { state: { ...newFighter(), ...turn, parry, dodge, readied, offBalance }, lastTarget, inTurn };
}

function migratePrompt(older: NonNullable<Play["prompt"]>): KeepPrompt {
  const { by, on, roll } = older;
  const prompt = { by, reactions: [{ on, answer: null }], announced: true };
  if (older.kind === "manoeuvre") return { ...prompt, action: { kind: "manoeuvre", roll, approach: older.approach } };
  const { id: item, name, damage, metBy: resist } = older.weapon;
  return { ...prompt, action: { kind: "attack", roll, item, name, damage, resist } };
}

export function migrateKeep(older: unknown): Migrated {
  const { sides, ordered, ambusher, acting, members, prompt } = v.parse(Play, older);
  const round = Math.max(0, ...sides.map(({ lastTurn }) => lastTurn));
  const entries = Object.entries(members);
  const play = {
    sides: sides.map((side) => ({
      ...side,
      given: !round && side.rolls.length > 0,
      ambushed: round > 0 && ambusher !== null && ambusher !== side.id,
    })),
    round,
    ordered: ordered && !round,
    ambusher,
    acting,
    watchers: entries.filter(([, { triggers }]) => triggers.length).map(([id]) => id),
    interrupted: null,
  };
  const fighters = entries.map(([id, fighter]) => [id, migrateFighter(fighter)] as const);
  return { play, fighters: Object.fromEntries(fighters), prompts: prompt ? [migratePrompt(prompt)] : [] };
}
