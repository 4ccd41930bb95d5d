import { askNothing, movesFor } from "../engine/move.ts";
import { askInitiative } from "../engine/questions.ts";
import { sideName, sidesOf } from "../engine/sides.ts";
import { say } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { askTrigger, readyAttack, readyDefence } from "./actions.ts";
import { ACTION_POINTS, DEFENCES, type Keep, type KeepFight, type KeepFighter } from "./game.ts";
import { findSide, lineUp, placeSide, setSideRoll } from "./initiative.ts";
import { memberOf, whilePrompted } from "./members.ts";
import { ableToAct } from "./turns.ts";

const { move, tool } = movesFor<Keep>();

const READIED = [...DEFENCES, "both", "attack"] as const;

/** Off their side's turn a fighter has no points, so the GM edits those of the coming one. */
const pointsKey = (fight: KeepFight, me: KeepFighter): "points" | "nextPoints" =>
  me.side === fight.play.acting ? "points" : "nextPoints";

const actingNpcs = (fight: KeepFight): KeepFighter[] => ableToAct(fight).filter((fighter) => fighter.npc);

export const gmMoves = {
  setPoints: move({
    icon: "circle-dot",
    gm: true,
    ask: (form, fight, me) => ({
      points: form.count("points", 0, ACTION_POINTS, memberOf(fight, me)[pointsKey(fight, me)]),
    }),
    outlook: (fight, me) => ({ notes: pointsKey(fight, me) === "points" ? [] : [say("keep.note.nextPoints")] }),
    run(fight, me, { points }) {
      memberOf(fight, me)[pointsKey(fight, me)] = points;
    },
  }),
  setInitiative: move({
    icon: "dice-six",
    gm: true,
    anytime: true,
    ask: (form, fight, me) => ({ value: askInitiative(form, findSide(fight, me.side)?.rolls[0]) }),
    outlook: (fight) => ({ notes: fight.round ? [say("keep.note.reorder")] : [] }),
    run(fight, me, { value }) {
      if (value !== undefined) setSideRoll(fight, me.side, value);
    },
  }),
};

export const tools = {
  endTurn: tool({
    icon: "hourglass-end",
    instant: true,
    blocked: whilePrompted,
    ask: askNothing,
    run(fight) {
      for (const fighter of fight.fighters) memberOf(fight, fighter).points = 0;
    },
  }),
  readyNpcs: tool({
    icon: "shield-halved",
    prominent: true,
    blocked: (fight) => whilePrompted(fight) ?? (actingNpcs(fight).length ? undefined : say("keep.refusal.noNpcs")),
    ask(form, fight) {
      const action = form.pick("action", READIED, (id) => say(`keep.readied.${id}`));
      if (action === "attack") return { npcs: actingNpcs(fight), defences: [], trigger: askTrigger(form) };
      const defences = action === "both" ? DEFENCES : [action];
      const npcs = actingNpcs(fight).filter((npc) => defences.some((defence) => !memberOf(fight, npc)[defence]));
      return npcs.length ? { npcs, defences, trigger: undefined } : refuse("keep.refusal.allReadied");
    },
    outlook: (_, __, { npcs }) => ({ notes: [say("keep.note.readyNpcs", { count: npcs.length })] }),
    run(fight, _, { npcs, defences, trigger }) {
      for (const npc of npcs) {
        const member = memberOf(fight, npc);
        if (trigger !== undefined) readyAttack(fight, npc, trigger);
        for (const defence of defences) if (member.points && !member[defence]) readyDefence(fight, npc, defence);
      }
    },
  }),
  setOrder: tool({
    icon: "arrow-down-1-9",
    anytime: true,
    blocked: (fight) => (sidesOf(fight).length > 1 ? undefined : say("keep.refusal.oneSide")),
    ask(form, fight) {
      const sides = lineUp(fight).map(({ side }) => side.id);
      const side = form.pick("side", sides, (id) => sideName(fight, id), sides.at(-1));
      return { side, place: form.count("place", 1, sides.length, 1) };
    },
    outlook: (fight) => ({ notes: [say(fight.round ? "keep.note.reorder" : "keep.note.noRoll")] }),
    run(fight, _, { side, place }) {
      fight.play.ordered = true;
      placeSide(fight, side, place - 1);
    },
  }),
  ambush: tool({
    icon: "user-ninja",
    anytime: true,
    prominent: true,
    blocked: (fight) => (fight.round ? say("keep.refusal.lateAmbush") : undefined),
    ask(form, fight) {
      const sides = sidesOf(fight);
      const usual = sides.find((side) => side === (fight.play.ambusher ?? "hostile"));
      return { side: form.pickOrNone("ambusher", sides, (id) => sideName(fight, id), usual) };
    },
    outlook: () => ({ notes: [say("keep.note.ambush")] }),
    run(fight, _, { side }) {
      fight.play.ambusher = side ?? null;
      if (side) placeSide(fight, side, 0);
    },
  }),
};
