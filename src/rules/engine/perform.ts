import type { Dice, NextFace, Rolled } from "../dice/dice.ts";
import { replayDice, throwDice } from "../dice/throw.ts";
import { walk } from "../movement/walk.ts";
import { say, who, type Phrase, type Privacy } from "../text/phrase.ts";
import { Refusal, refuse } from "../text/refusal.ts";
import type { FightEvent, MoveContext } from "./events.ts";
import type { Fight, Fighter, Game } from "./fight.ts";
import { Form, type Input } from "./form.ts";
import type { Autoplay, Command, Move, Plan } from "./move.ts";
import { ALL_SEEING, type Visibility } from "./visibility.ts";

export type AnyMove = Move<Game, Plan, Fighter | undefined>;

/** A move as found by name, with the prefix of its labels. */
export interface NamedMove {
  name: Command["move"];
  scope: string;
  move: AnyMove;
}

const NO_INPUT: Input = {};

/** The dice and the events of one command. Without `events`, as in a forecast, nothing is recorded. */
export class CommandContext implements MoveContext {
  readonly die: NextFace;
  readonly record: MoveContext["record"];
  readonly tell: MoveContext["tell"];
  readonly #privacyOf: ((roller: string) => Privacy | undefined) | undefined;
  #senders: Rolled | undefined;

  constructor(nextFace: NextFace, events?: FightEvent[], privacyOf?: (roller: string) => Privacy | undefined) {
    this.die = nextFace;
    this.record = events && ((event) => events.push(event));
    this.tell = events && ((line) => events.push({ kind: "line", line }));
    this.#privacyOf = privacyOf;
  }

  roll(fighter: { id: string }, dice: Dice): Rolled {
    const senders = this.#senders;
    if (senders?.dice === dice) {
      this.#senders = undefined;
      return senders;
    }
    const { faces, dropped, total } = throwDice(dice, this.die);
    return { faces, dropped, total, by: fighter.id, dice, privacy: this.#privacyOf?.(fighter.id) };
  }

  /** Checks the sender's dice before anything changes, and holds them for the move. */
  accept(by: string, dice: Dice, { faces, keep }: Command): void {
    const thrown = faces ? replayDice(dice, faces, keep) : throwDice(dice, this.die, keep);
    this.#senders = { ...thrown, by, dice, privacy: this.#privacyOf?.(by) };
  }
}

/** Why this viewer may not make this move now. */
export function whyNot(
  fight: Fight,
  move: AnyMove,
  me: Fighter | undefined,
  visibility: Visibility,
): Phrase | undefined {
  if (!visibility.viewer.gm) {
    if (!me || move.gm) return say("refusal.gmOnly");
    if (!visibility.viewer.owns(me.id)) return say("refusal.notYours");
  }
  if (!move.anytime) {
    if (!fight.round) return say("refusal.notStarted");
    if (me?.out) return say("refusal.out", { name: who(me) });
  }
  return move.blocked?.(fight, me);
}

export function actorOf(fight: Fight, { actor }: Command): Fighter | undefined {
  return actor === undefined ? undefined : (fight.byId.get(actor) ?? refuse("refusal.gone"));
}

/** Checks one move and makes it. Every refusal comes before the first change. */
export function perform(
  fight: Fight,
  { scope, move }: NamedMove,
  command: Command,
  context: MoveContext,
  visibility: Visibility,
): Autoplay | undefined {
  const me = actorOf(fight, command);
  const reason = whyNot(fight, move, me, visibility);
  if (reason) throw new Refusal(reason);

  const input: Input = command.input ?? NO_INPUT;
  const form = new Form(scope, input, visibility);
  const plan = move.ask(form, fight, me);
  if (visibility !== ALL_SEEING && form.used < Object.values(input).filter((answer) => answer !== undefined).length) {
    refuse("refusal.strayInput", { given: Object.keys(input) });
  }
  if (command.faces || command.keep) {
    if (me && plan.dice && context instanceof CommandContext) context.accept(me.id, plan.dice, command);
    else if (command.faces?.length) refuse("refusal.strayDice");
  }
  const autoplay = move.autoplay?.(fight, me, plan);
  move.run(fight, me, plan, context);
  return autoplay;
}

/** Makes a move that the rules themselves chose. */
export function performChosen(fight: Fight, command: Command, context: MoveContext): void {
  const { move: name, actor } = command;
  const moves: Partial<Record<string, AnyMove>> = actor === undefined ? fight.rules.tools : fight.rules.moves;
  const move: AnyMove | undefined = name === "walk" ? walk : moves[name];
  if (!move) throw new Error(`${fight.ruleset} chose the move "${name}", which it lacks.`);
  perform(fight, { name, scope: fight.ruleset, move }, command, context, ALL_SEEING);
}
