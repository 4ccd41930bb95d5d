import type { Form } from "../engine/form.ts";
import { askNothing, type OddsPreview, type Tool } from "../engine/move.ts";
import { lineUpOf } from "../engine/roster.ts";
import { LIMITS } from "../limits.ts";
import { askProgress } from "../progress/progress.ts";
import { say, who } from "../text/phrase.ts";
import { endChase } from "./chase.ts";
import { chasm } from "./chasm.ts";
import { askDifficulty } from "./declaration.ts";
import { tool, type Pin, type PinFight } from "./game.ts";
import { rollInitiative } from "./initiative.ts";
import { askObeyed, undeclaredNpcs, type Obeyed } from "./orders.ts";
import { setDeclaration } from "./plans.ts";
import { USUAL_DIFFICULTY } from "./rolls.ts";
import { UNITS, type RoundLength } from "./state.ts";
import { current, whyNotDeclaring } from "./turns.ts";

function ordersOdds(_: PinFight, __: undefined, { declared, unable }: Obeyed): OddsPreview {
  const notes = [say("pin.note.npcs", { count: declared.length })];
  return { notes: unable.length ? [...notes, say("pin.note.unable", { names: unable.map(who) })] : notes };
}

const npcOrders: Tool<Pin, Obeyed> = {
  icon: "users",
  folded: ["difficulty", "aim", "modifier"],
  blocked: (fight) => whyNotDeclaring(fight) ?? (undeclaredNpcs(fight).length ? undefined : say("pin.refusal.noNpcs")),
  offers: () => [{ label: say("pin.offer.npcOrders"), tooltip: say("pin.offer.npcOrdersTip") }],
  ask: askObeyed,
  odds: ordersOdds,
  run(_, __, { declared }) {
    for (const [npc, declaration] of declared) setDeclaration(npc, declaration);
  },
};

/** A field may not be called `length` in a form, so that name is only for macros. */
function askRoundLength(form: Form, usual: RoundLength): RoundLength {
  const name = form.has("length") && !form.drafting ? "length" : "count";
  return {
    count: form.number(name, { min: 1, max: LIMITS.amount }, usual.count),
    unit: form.pick("unit", UNITS, (unit) => say(`pin.unit.${unit}`), usual.unit),
  };
}

const AN_HOUR: RoundLength = { count: 1, unit: "hours" };

export const gmTools = {
  chasm,
  declareNpcs: tool({
    ...npcOrders,
    prominent: true,
    offers({ play }) {
      const key = play.chase ? "npcsRun" : "npcsAttack";
      return [{ label: say(`pin.offer.${key}`), tooltip: say(`pin.offer.${key}Tip`), instant: true, primary: true }];
    },
  }),
  npcOrders: tool(npcOrders),
  close: tool({
    icon: "dice",
    prominent: true,
    blocked: (fight) => whyNotDeclaring(fight) ?? (lineUpOf(fight).sides.size ? undefined : say("outcome.nobody")),
    offers: (fight) => [
      {
        label: say("pin.move.close"),
        tooltip: say("pin.offer.rollInitiative"),
        instant: true,
        primary: !current(fight),
      },
    ],
    ask: askNothing,
    run: (fight, _, __, context) => rollInitiative(fight, context),
  }),
  chase: tool({
    icon: "route",
    anytime: true,
    ask: (form, { play: { chase, roundLength } }) => ({
      progress: askProgress(form, chase?.progress),
      difficulty: askDifficulty(form, chase?.difficulty ?? USUAL_DIFFICULTY) ?? USUAL_DIFFICULTY,
      roundLength: askRoundLength(form, chase || roundLength.unit !== "seconds" ? roundLength : AN_HOUR),
    }),
    run(fight, _, { progress, difficulty, roundLength }) {
      const { play, useMap } = fight;
      play.chase = { progress, difficulty, before: play.chase?.before ?? { roundLength: play.roundLength, useMap } };
      play.roundLength = roundLength;
      // It covers far more ground than a battle map.
      fight.useMap = false;
      fight.map = undefined;
    },
  }),
  endChase: tool({
    icon: "flag-checkered",
    anytime: true,
    instant: true,
    blocked: ({ play }) => (play.chase ? undefined : say("pin.refusal.noChase")),
    ask: askNothing,
    run: endChase,
  }),
  roundLength: tool({
    icon: "hourglass-half",
    anytime: true,
    ask: (form, { play }) => askRoundLength(form, play.roundLength),
    run({ play }, _, { count, unit }) {
      play.roundLength = { count, unit };
    },
  }),
};
