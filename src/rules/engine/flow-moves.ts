import { say, who, type Phrase } from "../text/phrase.ts";
import { newEncounter } from "./encounter.ts";
import type { Fight, Fighter, Game, Table } from "./fight.ts";
import { askNothing, movesFor } from "./move.ts";
import { playOn } from "./perform.ts";
import { outcomeOf } from "./sides.ts";

const { move, tool } = movesFor<Game>();

const nobodyStands = (fight: Fight): boolean => fight.fighters.every((fighter) => fighter.out);
const decided = (fight: Fight): Phrase | undefined => outcomeOf(fight) && say("refusal.decided");

function takeDefault(fight: Fight, table: Table): void {
  if (nobodyStands(fight)) fight.round++;
  else playOn(fight, fight.rules.byDefault(fight), table);
}

/** One move by the policy, whoever's it is. */
export function playNextMove(fight: Fight, table: Table): void {
  const [me] = fight.rules.awaited(fight);
  playOn(fight, me ? fight.rules.policy(fight, me) : fight.rules.byDefault(fight), table);
}

/** Plays the chosen fighters until someone else is awaited, the round turns or the fight is decided. */
function playWhileAwaited(fight: Fight, table: Table, chosen: (fighter: Fighter) => boolean): void {
  const { round, rules } = fight;
  while (fight.round === round && !outcomeOf(fight)) {
    const me = rules.awaited(fight).find(chosen);
    if (!me) return;
    playOn(fight, rules.policy(fight, me), table);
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
    run(fight, _, __, table) {
      fight.round = 1;
      fight.rules.begin(fight, table);
    },
  }),
  nextTurn: tool({
    icon: "forward-step",
    buttonless: true,
    ask: askNothing,
    run: (fight, _, __, table) => takeDefault(fight, table),
  }),
  nextRound: tool({
    icon: "forward-fast",
    buttonless: true,
    ask: askNothing,
    run(fight, _, __, table) {
      const { round } = fight;
      while (fight.round === round) takeDefault(fight, table);
    },
  }),
  playNext: tool({
    icon: "robot",
    blocked: decided,
    buttonless: true,
    ask: askNothing,
    run: (fight, _, __, table) => playNextMove(fight, table),
  }),
  playNpcs: tool({
    icon: "robot",
    prominent: true,
    instant: true,
    blocked: (fight) => decided(fight) ?? (awaitedNpc(fight) ? undefined : say("refusal.noNpcAwaited")),
    ask: (_, fight) => ({ side: awaitedNpc(fight)?.side }),
    run: (fight, _, { side }, table) => playWhileAwaited(fight, table, (npc) => npc.npc && npc.side === side),
  }),
  reset: tool({
    icon: "rotate-left",
    offers: () => [{ label: say("table.move.reset"), tooltip: say("table.resetAsks"), confirm: true, instant: true }],
    ask: askNothing,
    run(fight) {
      const { round, play, withdrawn } = newEncounter(fight.rules);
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
    run: (fight, me, _, table) => playWhileAwaited(fight, table, (fighter) => fighter === me),
  }),
};
