import type { MoveContext } from "../engine/events.ts";
import { standing } from "../engine/fight.ts";
import { whilePrompted } from "../engine/prompts.ts";
import { lineUpOf, standingOn } from "../engine/roster.ts";
import { endTurn, nextRound, startTurn } from "../engine/time.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import type { KeepFight, KeepFighter } from "./game.ts";
import { enterSide, rollInitiative, sidesInOrder } from "./initiative.ts";
import { hasTurnLeft, isMidTurn, pointsOf, unspent } from "./points.ts";
import { resumeInterrupted } from "./resolve.ts";
import { loseReadied, type Side } from "./state.ts";

export function reconcile(fight: KeepFight): void {
  const { play } = fight;
  for (const id of lineUpOf(fight).sides.keys()) enterSide(fight, id);
  if (play.watchers.length) play.watchers = play.watchers.filter((id) => fight.byId.has(id));
  if (play.interrupted && !standing(fight, play.interrupted.by)) play.interrupted = null;
}

function actingFighters(fight: KeepFight): readonly KeepFighter[] {
  const { acting, round } = fight.play;
  return acting !== null && round === fight.round ? standingOn(fight, acting) : [];
}

/** Starts the turn of each on the acting side who has had none this round, and resumes any that was broken off. */
function startTurns(fight: KeepFight, context: MoveContext): void {
  const alone = lineUpOf(fight).sides.size === 1;
  for (const fighter of actingFighters(fight)) {
    const { state } = fighter;
    if (state.lastTurn < fight.round) {
      if (state.midTurn) state.spent = 0;
      if (state.lapsing || alone) loseReadied(state);
      state.lastTurn = fight.round;
      state.midTurn = true;
      state.lapsing = state.offBalance = state.announced = state.usedFree = false;
    } else if (!hasTurnLeft(fight, fighter)) continue;
    startTurn(fighter, context);
  }
}

/** Ends every turn that has nothing left. One that was broken off stays open until the round ends. */
function endSpentTurns(fight: KeepFight, context: MoveContext): void {
  for (const fighter of fight.fighters) {
    const { state } = fighter;
    if (!state.midTurn || hasTurnLeft(fight, fighter)) continue;
    state.midTurn = false;
    state.spent = state.meleeFaced = state.rangedFaced = 0;
    endTurn(fighter, context);
  }
}

/** The place in the acting side of the first who can act, or the side's size if nobody can. */
function firstAble(fight: KeepFight, acting: readonly KeepFighter[]): number {
  let place = lineUpOf(fight).bookmark ?? 0;
  for (let fighter = acting[place]; fighter && !hasTurnLeft(fight, fighter);) fighter = acting[++place];
  return place;
}

/** Call it when someone whose points had run out may have gained some. */
export function lookAgain(fight: KeepFight): void {
  lineUpOf(fight).bookmark = undefined;
}

function actingSideGoesOn(fight: KeepFight, context: MoveContext): boolean {
  const lineUp = lineUpOf(fight);
  if (lineUp.bookmark === undefined) startTurns(fight, context);
  const acting = actingFighters(fight);
  lineUp.bookmark = firstAble(fight, acting);
  return lineUp.bookmark < acting.length;
}

function isOwedATurn(fight: KeepFight, { id }: Side): boolean {
  for (const fighter of standingOn(fight, id)) {
    if (fighter.state.lastTurn < fight.round || hasTurnLeft(fight, fighter)) return true;
  }
  return false;
}

/** The next side in the order. After the last, any side acts again for those of its fighters who missed its turn. */
function nextSide(fight: KeepFight): Side | undefined {
  const { play, round } = fight;
  let late: Side | undefined;
  for (const side of play.sides) {
    if (!isOwedATurn(fight, side)) continue;
    if (side.lastTurn < round) return side;
    late ??= side;
  }
  return late;
}

function giveTurnTo(fight: KeepFight, side: Side): void {
  const { play } = fight;
  side.lastTurn = fight.round;
  play.acting = side.id;
  if (play.watchers.length) play.watchers = [];
  for (const { id, side: own, state } of fight.fighters) {
    if (own === side.id) continue;
    state.lapsing = true;
    if (state.readied.length) play.watchers.push(id);
  }
  lookAgain(fight);
}

export function advance(fight: KeepFight, context: MoveContext): void {
  if (fight.play.interrupted) {
    resumeInterrupted(fight, context);
    if (fight.prompts.length || fight.rosterChanged) return;
  }
  while (!actingSideGoesOn(fight, context) && lineUpOf(fight).sides.size) {
    endSpentTurns(fight, context);
    if (fight.play.round < fight.round) rollInitiative(fight, context);
    const side = nextSide(fight);
    if (side) giveTurnTo(fight, side);
    else if (fight.fighters.some((fighter) => !fighter.out && unspent(fighter) > 0)) nextRound(fight, context);
    // Nobody would have a point in the next round either, so it is for the GM to turn it.
    else return;
  }
}

export function order(fight: KeepFight): KeepFighter[] {
  return sidesInOrder(fight).flatMap(({ fighters }) => fighters);
}

export function awaited(fight: KeepFight): KeepFighter[] {
  return actingFighters(fight).filter((fighter) => hasTurnLeft(fight, fighter));
}

export function current(fight: KeepFight): KeepFighter | undefined {
  const maker = fight.prompts.length ? standing(fight, fight.prompts[0]?.by) : undefined;
  if (maker && maker.side === fight.play.acting) return maker;
  const acting = actingFighters(fight);
  return acting[firstAble(fight, acting)] ?? maker;
}

/** Why `me` cannot do something that costs so many action points now. */
export function whyNotFreeToAct(fight: KeepFight, me: KeepFighter, cost = 1): Phrase | undefined {
  if (me.side !== fight.play.acting) return say("keep.refusal.notYourTurn", { name: who(me) });
  const points = pointsOf(fight, me);
  if (points >= cost && isMidTurn(fight, me)) return whilePrompted(fight);
  return say(points ? "keep.refusal.fewPoints" : "keep.refusal.noPoints", { name: who(me), cost, points });
}

/** For a move whose cost is known only once its weapon or item is chosen. */
export function refuseIfTooDear(fight: KeepFight, me: KeepFighter, cost: number): void {
  const reason = whyNotFreeToAct(fight, me, cost);
  if (reason) throw new Refusal(reason);
}
