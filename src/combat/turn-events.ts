/** Raises the turns and rounds of the rules for modules, and for core, whose own walk through the order is silenced. */
import { expireEffects } from "../foundry/compat.ts";
import type { TimeEvent } from "../rules/engine/events.ts";
import type { Mark } from "./documents.ts";
import { isReferee } from "./referee/office.ts";

type Combat = globalThis.Combat.Implementation;
type Combatant = globalThis.Combatant.Implementation;

export type Raised =
  | { kind: "turnStart" | "turnEnd"; round: number; combatant: Combatant }
  | { kind: "roundStart" | "roundEnd"; round: number };

/** What this client has started and not yet ended. Keeping that is what gives each start its end, and no more. */
interface Open {
  round: number;
  turns: Map<string, Combatant>;
  /** As last told to `combatTurnChange`. */
  current: globalThis.Combat.HistoryData;
}

const REGION_EVENTS = {
  turnStart: "tokenTurnStart",
  turnEnd: "tokenTurnEnd",
  roundStart: "tokenRoundStart",
  roundEnd: "tokenRoundEnd",
} as const;

const opened = new WeakMap<Combat, Open>();
let coreEvents: Promise<unknown> = Promise.resolve();

function currentIn({ round, turn, combatant }: Combat): Open["current"] {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

function inTurn({ reading: { fight } }: Combat): string[] {
  return fight?.round ? fight.fighters.filter((fighter) => fighter.inTurn && !fighter.out).map(({ id }) => id) : [];
}

/** Takes an encounter as it stands, raising nothing. */
export function startFollowingTurns(combat: Combat): void {
  const turns = inTurn(combat).flatMap((id) => {
    const combatant = combat.combatants.get(id);
    return combatant ? [[id, combatant] as const] : [];
  });
  opened.set(combat, { round: combat.round, turns: new Map(turns), current: currentIn(combat) });
}

/** Plays a command's events, and then whatever else it takes to reach `round` with these turns running. */
function catchUp(combat: Combat, open: Open, events: readonly TimeEvent[], round: number, running: string[]): Raised[] {
  const raised: Raised[] = [];
  const endTurn = (id: string): void => {
    const combatant = open.turns.get(id);
    if (combatant) raised.push({ kind: "turnEnd", round: open.round, combatant });
    open.turns.delete(id);
  };
  const startTurn = (id: string): void => {
    const combatant = combat.combatants.get(id);
    if (!combatant || open.turns.has(id)) return;
    open.turns.set(id, combatant);
    raised.push({ kind: "turnStart", round: open.round, combatant });
  };
  const goToRound = (to: number): void => {
    if (to === open.round) return;
    for (const id of open.turns.keys()) endTurn(id);
    if (open.round) raised.push({ kind: "roundEnd", round: open.round });
    open.round = to;
    if (to) raised.push({ kind: "roundStart", round: to });
  };

  for (const event of events) {
    if ("on" in event) (event.kind === "turnStart" ? startTurn : endTurn)(event.on);
    else goToRound(event.kind === "roundStart" ? event.round : 0);
  }
  goToRound(round);
  const stillRunning = new Set(running);
  for (const id of open.turns.keys()) if (!stillRunning.has(id)) endTurn(id);
  running.forEach(startTurn);
  return raised;
}

async function triggerRegions(combat: Combat, event: Raised, context: Record<string, unknown>): Promise<void> {
  const combatants = "combatant" in event ? [event.combatant] : combat.combatants.contents;
  const triggered = combatants.flatMap((combatant) => {
    const { token } = combatant;
    // The method is marked internal, but is how other systems raise these too.
    const regions = [...(token?.regions ?? [])] as unknown as { _triggerEvent(name: string, data: unknown): unknown }[];
    return regions.map((region) =>
      region._triggerEvent(REGION_EVENTS[event.kind], { token, combatant, combat, ...context }),
    );
  });
  await Promise.allSettled(triggered);
}

/** Going back must not set off a region's trap again or run an effect out, so an undo leaves those be. */
async function raiseForCore(combat: Combat, raised: readonly Raised[], undo: boolean): Promise<void> {
  for (const [index, event] of raised.entries()) {
    const context = await combat.raiseCoreEvent(event, undo);
    if (undo) continue;
    await triggerRegions(combat, event, context);
    if (event.kind === "roundStart" && event.round === 1) await expireEffects("combatStart", { combat });
    // Each refresh goes through every effect in the world, so a side's turns share one.
    if (raised[index + 1]?.kind !== event.kind) await expireEffects(event.kind, { combat, ...context });
  }
}

/**
 * Raises what has started and ended since the last call. Core's events are raised in one window, once `written` says
 * that the command's writes have landed.
 */
export function raiseTurnEvents(combat: Combat, written: () => Promise<void>, mark: Mark = {}, ended = false): void {
  const open = opened.get(combat);
  if (!open || !(ended || combat.reading.isReadable)) return;
  const raised = catchUp(combat, open, mark.events ?? [], ended ? 0 : combat.round, ended ? [] : inTurn(combat));
  const [prior, current] = [open.current, (open.current = currentIn(combat))];

  if (raised.length && isReferee()) {
    coreEvents = coreEvents
      .then(written)
      .then(() => raiseForCore(combat, raised, mark.undo === true))
      .catch((error: unknown) => console.error(error));
  }
  for (const event of raised) {
    if ("combatant" in event) Hooks.callAll(`pinKeepPool.${event.kind}`, combat, event.combatant);
    else Hooks.callAll(`pinKeepPool.${event.kind}`, combat, event.round);
  }
  const changed = prior.round !== current.round || prior.combatantId !== current.combatantId;
  if (!ended && combat.round && (changed || raised.some(({ kind }) => kind === "turnStart"))) {
    Hooks.callAll("combatTurnChange", combat, prior, current);
  }
}
