import { say, who, type Phrase } from "../text/phrase.ts";
import { newFightState } from "./state.ts";
import type { Fight, Fighter, Game, MoveContext } from "./fight.ts";
import { askNothing, movesFor } from "./move.ts";
import { playOn } from "./perform.ts";
import { outcomeOf } from "./sides.ts";

const { move, tool } = movesFor<Game>();

const nobodyStands = (fight: Fight): boolean => fight.fighters.every((fighter) => fighter.out);
const decided = (fight: Fight): Phrase | undefined => outcomeOf(fight) && say("refusal.decided");

function takeDefault(fight: Fight, context: MoveContext): void {
  if (nobodyStands(fight)) fight.round++;
  else playOn(fight, fight.rules.byDefault(fight), context);
}

/** One move by the policy, whoever's it is. */
export function playNextMove(fight: Fight, context: MoveContext): void {
  const [me] = fight.rules.awaited(fight);
  playOn(fight, me ? fight.rules.policy(fight, me) : fight.rules.byDefault(fight), context);
}

/** Plays the chosen fighters until someone else is awaited, the round turns or the fight is decided. */
function playWhileAwaited(fight: Fight, context: MoveContext, chosen: (fighter: Fighter) => boolean): void {
  const { round, rules } = fight;
  while (fight.round === round && !outcomeOf(fight)) {
    const me = rules.awaited(fight).find(chosen);
    if (!me) return;
    playOn(fight, rules.policy(fight, me), context);
  }
}

const awaitedNpc = (fight: Fight): Fighter | undefined => fight.rules.awaited(fight).find((fighter) => fighter.npc);

/** The GM's ways of moving any game on. */
export const flowTools = {
  start: tool({
    icon: "play",
    anytime: true,
    blocked: (fight) => (fight.round ? say("refusal.started") : undefined),
    // Foundry's own controls have these buttons.
    buttonless: true,
    ask: askNothing,
    run(fight, _, __, context) {
      fight.round = 1;
      fight.rules.begin(fight, context);
    },
  }),
  nextTurn: tool({
    icon: "forward-step",
    buttonless: true,
    ask: askNothing,
    run: (fight, _, __, context) => takeDefault(fight, context),
  }),
  nextRound: tool({
    icon: "forward-fast",
    buttonless: true,
    ask: askNothing,
    run(fight, _, __, context) {
      const { round } = fight;
      while (fight.round === round) takeDefault(fight, context);
    },
  }),
  playNext: tool({
    icon: "robot",
    blocked: decided,
    buttonless: true,
    ask: askNothing,
    run: (fight, _, __, context) => playNextMove(fight, context),
  }),
  playNpcs: tool({
    icon: "robot",
    prominent: true,
    instant: true,
    blocked: (fight) => decided(fight) ?? (awaitedNpc(fight) ? undefined : say("refusal.noNpcAwaited")),
    ask: (_, fight) => ({ side: awaitedNpc(fight)?.side }),
    run: (fight, _, { side }, context) => playWhileAwaited(fight, context, (npc) => npc.npc && npc.side === side),
  }),
  reset: tool({
    icon: "rotate-left",
    offers: () => [{ label: say("shared.move.reset"), tooltip: say("shared.resetAsks"), confirm: true, instant: true }],
    ask: askNothing,
    run(fight) {
      const { round, play, withdrawn } = newFightState(fight.rules);
      Object.assign(fight, { round, play, withdrawn });
    },
  }),
};

export const flowMoves = {
  playTurn: move({
    icon: "robot",
    gm: true,
    // The view adds this button itself, since it already knows who is awaited.
    buttonless: true,
    blocked: (fight, me) =>
      decided(fight) ??
      (fight.rules.awaited(fight).includes(me) ? undefined : say("refusal.notAwaited", { name: who(me) })),
    ask: askNothing,
    run: (fight, me, _, context) => playWhileAwaited(fight, context, (fighter) => fighter === me),
  }),
};
