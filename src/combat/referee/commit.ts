import { pendingCard } from "../../cards/encode.ts";
/** Turns a command into the one write to its Combat. */
import { fightCard } from "../../cards/fight-card.ts";
import { foundryFace } from "../../dice/draw.ts";
import { currentRollMode } from "../../foundry/compat.ts";
import { notify, text } from "../../foundry/text.ts";
import { applyAdvised, findMove } from "../../rules/engine/apply.ts";
import { isFighterEvent, isTimeEvent, secondsOf, type FightEvent } from "../../rules/engine/events.ts";
import type { Fight, Fighter, FightState } from "../../rules/engine/fight.ts";
import type { Command } from "../../rules/engine/move.ts";
import { prompted } from "../../rules/engine/prompts.ts";
import { storedState } from "../../rules/engine/state.ts";
import { titleOf } from "../../rules/engine/view.ts";
import { ALL_SEEING } from "../../rules/engine/visibility.ts";
import { privacyOf, say, who, type Phrase, type RollMode } from "../../rules/text/phrase.ts";
import { attempt, Refusal, refuse } from "../../rules/text/refusal.ts";
import { undoing, type Values } from "../changes.ts";
import { marked, writeDocuments, type Mark } from "../documents.ts";
import { changesFor, tokenMovesFor } from "../event-changes.ts";
import { isOvertaken, type Ledger } from "../ledger.ts";
import { positionOf } from "../reading.ts";
import { actorsInFights, readFight } from "../roster.ts";
import type { Spent } from "../stored.ts";
import { combatVisibility } from "../viewer.ts";
import { CommandBody, UNDO, wellFormed, type Request } from "./messages.ts";
import type { Commit } from "./referee.ts";
import { refuseIfUnwritable } from "./veto.ts";

interface Order {
  combat: Combat.Implementation;
  ledger: Ledger;
  id: string;
  user: User.Implementation;
}

/** An undo that has just taken back a `moveOn`, for each encounter. */
const undoneMoveOns = new WeakMap<Combat.Implementation, Pick<Order, "id" | "user">>();

function labelOf(fight: Fight, command: Command): Phrase {
  const move = titleOf(findMove(fight.rules, command));
  const fighter = fight.byId.get(command.actor ?? "");
  return fighter ? say("tracker.moveBy", { move, name: who(fighter) }) : move;
}

/** The tally for the summary at End Combat, if these events add to it. */
function spentAfter(before: Spent, fight: Fight, events: readonly FightEvent[]): Spent | undefined {
  let spent: Spent | undefined;
  for (const event of events) {
    if (event.kind !== "itemSpent" || event.amount <= 0) continue;
    const name = fight.byId.get(event.on)?.character.items.find(({ id }) => id === event.item)?.name ?? "";
    const own = new Map(Object.entries((spent ??= { ...before })[event.on] ?? {}));
    spent[event.on] = Object.fromEntries(own.set(name, (own.get(name) ?? 0) + event.amount));
  }
  return spent;
}

/** The write is announced by the hooks that core's own controls fire. */
function commitOf(
  combat: Combat.Implementation,
  values: Values,
  after: Fight | undefined,
  seconds: number,
  mark: Mark,
): Commit {
  return () => {
    const { round, turn } = positionOf(after);
    const direction = mark.undo ? -1 : 1;
    // Listeners get copies: the order is the rules' to decide.
    const told = { direction, worldTime: { delta: seconds }, advanceTime: seconds } as const;
    const moved = { round, turn: turn ?? 0 };
    if (round && !combat.round) Hooks.callAll("combatStart", combat, moved);
    else if (round !== combat.round) Hooks.callAll("combatRound", combat, moved, told);
    else if (turn !== combat.turn) Hooks.callAll("combatTurn", combat, moved, told);
    const write = { uuid: combat.uuid, values: { ...values, round, turn }, seconds };
    return writeDocuments([write], { direction, ...marked(mark) });
  };
}

/** Reset gives nothing back to someone who is also in another fight. */
function withoutOtherFights(combat: Combat.Implementation, events: FightEvent[]): FightEvent[] {
  const busy = actorsInFights(combat);
  return events.filter(
    (event) => !isFighterEvent(event) || !busy.has(combat.combatants.get(event.on)?.actor?.uuid ?? ""),
  );
}

async function advise(fight: Fight, npc: Fighter): Promise<Command> {
  const { cunningCommand } = await import("../../workers/advice.ts");
  return cunningCommand(fight, npc);
}

async function commitMove({ combat, ledger, id, user }: Order, command: Command, mode: RollMode): Promise<Commit> {
  const { combatants } = combat.reading;
  const fight = readFight(combatants, ledger.state());
  const { round } = fight;
  const askedBefore = new Set(prompted(fight));
  const author = user.id ?? "";

  const sent = { ...command, privacy: privacyOf(mode, author) };
  const all = await applyAdvised(fight, sent, foundryFace, combatVisibility(combat, user), advise);

  const events = round && !fight.round ? withoutOtherFights(combat, all) : all;
  const byId = new Map(combatants.map((combatant) => [combatant.id, combatant]));
  const changes = [
    ...tokenMovesFor(events, combat, fight.map),
    ...changesFor(events, (fighter) => byId.get(fighter)?.actor),
  ];
  refuseIfUnwritable(changes);
  const seconds = secondsOf(events);
  // One target's answer must not make another's stale, so only those whose prompt opened or closed are concerned.
  const asked = askedBefore.symmetricDifference(new Set(prompted(fight)));
  const concerned = [...asked].map((fighter) => fighter.id).concat(command.actor ?? []);
  const movedOn = command.move === "moveOn" || undefined;
  const values = ledger.commit(
    storedState(fight),
    { id, label: labelOf(fight, command), before: ledger.state() ?? null, changes, seconds, movedOn },
    { id, overtakes: movedOn ? null : fight.round === round ? concerned : "all" },
    { changes, card: pendingCard(fightCard(combat, fight, events), author) },
    spentAfter(ledger.head.spent, fight, events),
  );
  return commitOf(combat, values, fight, seconds, { events: events.filter(isTimeEvent) });
}

/** An undo stops a run of NPCs, or the step that it takes back would be played again at once. */
function withoutNpcRun(state: FightState | null): FightState | null {
  return state && { ...state, npcRun: null };
}

function commitUndo({ combat, ledger, id, user }: Order): Commit {
  const entry = ledger.entry() ?? refuse("refusal.nothingToUndo");
  const changes = undoing(entry.changes);
  refuseIfUnwritable(changes);
  const before = withoutNpcRun(entry.before);
  const undoes = changes.length || game.messages.has(entry.id) ? entry.id : undefined;
  const receipt = { id, overtakes: "all", undoneBy: user.id ?? "" } as const;
  const values = ledger.takeBack({ ...entry, before }, receipt, { changes, undoes, lifts: !entry.unstamped });
  const after = attempt(() => readFight(combat.reading.combatants, before ?? undefined, changes));
  if (entry.movedOn) undoneMoveOns.set(combat, { id, user });
  return commitOf(combat, values, after instanceof Refusal ? undefined : after, -entry.seconds, { undo: true });
}

/** @throws Refusal */
export function decideCommand(
  combat: Combat.Implementation,
  ledger: Ledger,
  request: Request,
  user: User.Implementation,
): Commit | Promise<Commit> {
  const { id, seen } = request;
  const { command, mode } = wellFormed(CommandBody, request.body);
  const order = { combat, ledger, id, user };
  const isUndo = command.move === UNDO;
  const { isDamaged } = combat.reading;
  if (isDamaged && command.move !== "reset") combat.reading.requireFight();
  if ((isUndo || isDamaged) && !user.isGM) refuse("refusal.gmOnly");
  const undoer = isUndo ? (user.id ?? "") : undefined;
  if (isOvertaken(command, ledger.since(seen) ?? [], undoer) || game.messages.has(id)) refuse("refusal.stale");
  if (isDamaged) return commitOf(combat, ledger.startAfresh({ id, overtakes: "all" }), undefined, 0, {});
  return isUndo ? commitUndo(order) : commitMove(order, command, mode);
}

/** The command that the referee owes a fight unasked: moving on after a hand edit, or the next step of a run of NPCs. */
export async function sequelFor(combat: Combat.Implementation): Promise<Commit | undefined> {
  const { owedCommand: command, ledger } = combat.reading;
  const undo = undoneMoveOns.get(combat);
  undoneMoveOns.delete(combat);
  if (!command || !ledger) return undefined;
  const order = { combat, ledger, id: foundry.utils.randomID(), user: game.user };
  // While the hand edit stands, play would only move on again, so that undo takes back the command before it too.
  const undoesMore = undo?.id === ledger.head.id && ledger.head.depth > 0;
  try {
    return undoesMore ? commitUndo({ ...order, user: undo.user }) : await commitMove(order, command, currentRollMode());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", text(ALL_SEEING.reveal(error.reason)));
    return undefined;
  }
}
