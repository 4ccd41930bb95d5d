import type { MoveContext } from "../engine/events.ts";
import { fighterAt, standing } from "../engine/fight.ts";
import { lineUpOf } from "../engine/roster.ts";
import { endTurn, goToRound, nextRound, startTurn } from "../engine/time.ts";
import { forgetGoneTeams } from "../progress/progress.ts";
import { say, who, type Phrase } from "../text/phrase.ts";
import type { PinFight, PinFighter } from "./game.ts";
import { hasSlotToPlay, mayGetPlanBack, owesDeclaration } from "./plans.ts";
import { newFighter, UNIT_SECONDS, type PinPlay } from "./state.ts";

function roundSeconds({ roundLength }: PinPlay): number {
  return roundLength.count * UNIT_SECONDS[roundLength.unit];
}

/** Initiative depends on the declarations, so the start rolls nothing. */
export function begin(): void {}

function slotAt(fight: PinFight, place: number): PinFighter | undefined {
  const id = fight.play.slots[place];
  return id === undefined ? undefined : fighterAt(fight, id);
}

const hasTurnToCome = ({ out, state }: PinFighter): boolean => !out && !state.hadTurn;

/** Someone who joins after declarations have closed goes last, and has no action until the next round. */
function fitSlots({ play, fighters, byId }: PinFight): void {
  if (play.slots.length === fighters.length && play.slots.every((id) => byId.has(id))) return;
  const placed = new Set(play.slots.filter((id) => byId.has(id)));
  for (const { id, state } of fighters) {
    if (!placed.has(id)) state.plan = "spent";
    placed.add(id);
  }
  play.slots = [...placed];
}

function skipDeclared({ play, fighters }: PinFight): void {
  for (let next = fighters[play.at]; next && !owesDeclaration(next); next = fighters[play.at]) play.at++;
}

/** A move that changes the order, or gives someone a plan again, calls it too. */
export function reconcile(fight: PinFight): void {
  const { play } = fight;
  if (play.chase) forgetGoneTeams(fight, play.chase.progress);
  play.at = 0;
  if (play.phase === "declare") return skipDeclared(fight);
  fitSlots(fight);
  for (let next = slotAt(fight, 0); next && !hasTurnToCome(next); next = slotAt(fight, play.at)) play.at++;
}

function endRound(fight: PinFight, context: MoveContext): void {
  const { play, round } = fight;
  const seconds = roundSeconds(play);
  if (fight.fighters.some(({ state }) => mayGetPlanBack(state))) {
    play.lastRound = { round, seconds, slots: play.slots.map((id) => ({ id, state: fighterAt(fight, id).state })) };
  }
  for (const fighter of fight.fighters) fighter.state = newFighter(fighter.state.declaration ?? fighter.state.previous);
  play.phase = "declare";
  play.slots = [];
  nextRound(fight, context, seconds);
  reconcile(fight);
}

/** Everyone has one turn a round, in their slot. It is over at once for someone whose plan is already settled. */
export function advance(fight: PinFight, context: MoveContext): void {
  const { play } = fight;
  if (play.phase === "declare") return skipDeclared(fight);
  for (let me = slotAt(fight, play.at); me; me = slotAt(fight, ++play.at)) {
    if (!hasTurnToCome(me)) continue;
    startTurn(me, context);
    if (hasSlotToPlay(me.state)) {
      // A plan that waited for its own slot is played, and shown, there.
      me.state.under = null;
      return;
    }
    endTurn(me, context);
    me.state.hadTurn = true;
  }
  if (lineUpOf(fight).sides.size) endRound(fight, context);
}

/** The round before this one, while it can still be reopened. */
export function lastRoundOf({ play: { lastRound }, round }: PinFight): PinPlay["lastRound"] {
  return lastRound?.round === round - 1 ? lastRound : null;
}

/** Goes back to the end of the last round, and gives back the time that it took. */
export function reopenLastRound(fight: PinFight, context: MoveContext): void {
  const last = lastRoundOf(fight);
  if (!last) return;
  for (const { id, state } of last.slots) {
    const fighter = fight.byId.get(id);
    if (fighter) fighter.state = state;
  }
  Object.assign(fight.play, { phase: "resolve", slots: last.slots.map(({ id }) => id), lastRound: null });
  goToRound(fight, last.round, -last.seconds, context);
}

export function undeclared(fight: PinFight): PinFighter[] {
  return fight.play.phase === "declare" ? fight.fighters.filter(owesDeclaration) : [];
}

export function current(fight: PinFight): PinFighter | undefined {
  const { play, prompts } = fight;
  if (play.phase === "declare") return fight.fighters[play.at];
  if (prompts.length) return standing(fight, prompts[0]?.by);
  let place = play.at;
  let next = slotAt(fight, place);
  while (next && !(hasTurnToCome(next) && hasSlotToPlay(next.state))) next = slotAt(fight, ++place);
  return next;
}

export function awaited(fight: PinFight): PinFighter[] {
  if (fight.play.phase === "declare") return undeclared(fight);
  const fighter = current(fight);
  return fighter ? [fighter] : [];
}

/** By initiative, with whoever a Pin brought up under their pinner, and the out last. */
export function order(fight: PinFight): PinFighter[] {
  const { fighters, play } = fight;
  const ranked = play.phase === "declare" ? fighters : play.slots.map((id) => fighterAt(fight, id));
  const beneath = new Map<PinFighter | undefined, PinFighter[]>();
  for (const fighter of ranked) {
    if (fighter.out) continue;
    const pinner = standing(fight, fighter.state.under);
    const group = beneath.get(pinner) ?? [];
    group.push(fighter);
    beneath.set(pinner, group);
  }
  const listUnder = (pinner: PinFighter | undefined): PinFighter[] =>
    beneath.get(pinner)?.flatMap((fighter) => [fighter, ...listUnder(fighter)]) ?? [];
  return [...listUnder(undefined), ...fighters.filter((fighter) => fighter.out)];
}

export function whyNotDeclaring({ play }: PinFight): Phrase | undefined {
  return play.phase === "declare" ? undefined : say("pin.refusal.closed");
}

export function whyNotResolving({ play, prompts }: PinFight): Phrase | undefined {
  if (play.phase === "declare") return say("pin.refusal.declaring");
  return prompts.length ? say("pin.refusal.responseFirst") : undefined;
}

export function whyNotFreeToAct(fight: PinFight, me: PinFighter): Phrase | undefined {
  const reason = whyNotResolving(fight);
  if (reason || current(fight) === me) return reason;
  if (me.state.plan === "lost") return say("pin.refusal.lost", { name: who(me) });
  return say(hasSlotToPlay(me.state) ? "pin.refusal.notYourSlot" : "pin.refusal.finished", { name: who(me) });
}
