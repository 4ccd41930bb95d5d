import { say, who, type Phrase } from "../text/phrase.ts";
import { advance, awaited, nextToMove, playOn } from "./advance.ts";
import { recover } from "./changes.ts";
import type { MoveContext } from "./events.ts";
import type { Fight, Fighter, Game } from "./fight.ts";
import { askNothing, movesFor, type Autoplay } from "./move.ts";
import { lineUpOf, noteRosterChange, refreshOut } from "./roster.ts";
import { outcomeOf } from "./sides.ts";
import { goToRound, nextRound } from "./time.ts";

const { move, tool } = movesFor<Game>();

const whyDecided = (fight: Fight): Phrase | undefined => outcomeOf(fight) && say("refusal.decided");

/** What Next Turn does. With everyone out, the game has no move to give, so the round just turns. */
function takeDefault(fight: Fight, context: MoveContext): void {
  if (lineUpOf(fight).sides.size) playOn(fight, fight.rules.byDefault(fight), context);
  else nextRound(fight, context);
}

export function begin(fight: Fight, context: MoveContext): void {
  goToRound(fight, 1, 0, context);
  fight.rules.begin(fight, context);
  noteRosterChange(fight);
  advance(fight, context);
}

/** One move by the policy, whoever's it is. */
export function playNextMove(fight: Fight, context: MoveContext): void {
  const me = nextToMove(fight);
  playOn(fight, me ? fight.rules.policy(fight, me) : fight.rules.byDefault(fight), context);
}

function firstAwaited(fight: Fight, chosen: (fighter: Fighter) => boolean): Fighter | undefined {
  const next = nextToMove(fight);
  return next && chosen(next) ? next : awaited(fight).find(chosen);
}

/** Plays the chosen fighters until someone else is awaited, the round turns or the fight is decided. */
function whileAwaited(fight: Fight, chosen: (fighter: Fighter) => boolean): Autoplay {
  const { round } = fight;
  return () => (fight.round === round && !outcomeOf(fight) ? firstAwaited(fight, chosen) : undefined);
}

/** The NPC whom Play NPCs would play next. A run keeps to the side that it began with. */
export function nextNpc(fight: Fight): Fighter | undefined {
  if (!fight.round || outcomeOf(fight)) return undefined;
  return firstAwaited(fight, ({ npc, side }) => npc && side === (fight.npcRun ?? side));
}

/** The GM's ways of moving any game on. */
export const flowTools = {
  start: tool({
    icon: "play",
    anytime: true,
    blocked: (fight) => (fight.round ? say("refusal.started") : undefined),
    // Foundry's own controls have these buttons.
    buttonless: true,
    ask: askNothing,
    run: (fight, _, __, context) => begin(fight, context),
  }),
  /** What the referee sends after a hand edit. Every command advances, so it has nothing more to do. */
  moveOn: tool({ icon: "forward-step", buttonless: true, ask: askNothing, run: () => undefined }),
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
    blocked: whyDecided,
    buttonless: true,
    ask: (_, fight) => ({ next: nextToMove(fight) }),
    run(fight, _, { next }, context) {
      if (!next) takeDefault(fight, context);
    },
    autoplay(_, __, { next }) {
      const queue = [next];
      return () => queue.pop();
    },
  }),
  playNpcs: tool({
    icon: "robot",
    prominent: true,
    instant: true,
    blocked: (fight) => whyDecided(fight) ?? (nextNpc(fight) ? undefined : say("refusal.noNpcAwaited")),
    ask: (_, fight) => ({ side: nextNpc(fight)?.side ?? null }),
    run(fight, _, { side }) {
      fight.npcRun = side;
    },
    autoplay: (fight, _, { side }) => whileAwaited(fight, (fighter) => fighter.npc && fighter.side === side),
  }),
  stopNpcs: tool({
    icon: "hand",
    prominent: true,
    instant: true,
    blocked: (fight) => (fight.npcRun ? undefined : say("refusal.noNpcRun")),
    ask: askNothing,
    run(fight) {
      fight.npcRun = null;
    },
  }),
  reset: tool({
    icon: "rotate-left",
    offers: () => [{ label: say("shared.move.reset"), tooltip: say("shared.resetAsks"), confirm: true, instant: true }],
    ask: askNothing,
    run(fight, _, __, context) {
      goToRound(fight, 0, 0, context);
      fight.rules.beforeReset?.(fight);
      Object.assign(fight, { countedRound: 0, play: fight.rules.newPlay(), prompts: [] });
      for (const fighter of fight.fighters) {
        Object.assign(fighter, { withdrawn: false, lastTarget: null, state: fight.rules.newFighter() });
        recover(fight, fighter, "fight", context);
        refreshOut(fight, fighter);
      }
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
      whyDecided(fight) ?? (awaited(fight).includes(me) ? undefined : say("refusal.notAwaited", { name: who(me) })),
    ask: askNothing,
    run: () => undefined,
    autoplay: (fight, me) => whileAwaited(fight, (fighter) => fighter === me),
  }),
  standingAnswer: move({
    icon: "reply-all",
    anytime: true,
    tucked: true,
    blocked: ({ rules }) => (rules.standingAnswers.length ? undefined : say("refusal.noStandingAnswers")),
    ask: (form, { rules }, me) => ({
      answer: form.pickOrNone(
        "answer",
        rules.standingAnswers,
        (id) => say(`${rules.id}.standing.${id}`),
        me.standingAnswer ?? undefined,
      ),
    }),
    run(_, me, { answer }) {
      me.standingAnswer = answer ?? null;
    },
  }),
};
