import type { Dice, NextFace } from "../dice/dice.ts";
import { replayDice, throwDice } from "../dice/throw.ts";
import { say, who, type Phrase, type Privacy } from "../text/phrase.ts";
import { Refusal, refuse } from "../text/refusal.ts";
import { settle } from "./state.ts";
import type { Fight, Fighter, Game, Line, Rolled, MoveContext } from "./fight.ts";
import { Form, type Input } from "./form.ts";
import type { Command, Move, Plan } from "./move.ts";
import { ALL_SEEING, type Visibility } from "./visibility.ts";

export type AnyMove = Move<Game, Plan, Fighter | undefined>;

/** A move as found by name, with the prefix of its labels. */
export interface NamedMove {
  name: string;
  scope: string;
  move: AnyMove;
}

const NO_INPUT: Input = {};

/** The dice and the log of one command. */
export class CommandContext implements MoveContext {
  readonly tell: MoveContext["tell"];
  readonly die: NextFace;
  readonly #privacy: Privacy | undefined;
  #senders: Rolled | undefined;

  constructor(nextFace: NextFace, log?: Line[], privacy?: Privacy) {
    this.die = nextFace;
    this.tell = log && ((line) => log.push(line));
    this.#privacy = privacy;
  }

  roll(fighter: { id: string }, dice: Dice): Rolled {
    const senders = this.#senders;
    if (senders?.dice === dice) {
      this.#senders = undefined;
      return senders;
    }
    const { faces, dropped, total } = throwDice(dice, this.die);
    return { faces, dropped, total, by: fighter.id, dice, privacy: this.#privacy };
  }

  /** Checks the sender's dice before anything changes, and holds them for the move. */
  accept(by: string, dice: Dice, { faces, keep }: Command): void {
    const thrown = faces ? replayDice(dice, faces, keep) : throwDice(dice, this.die, keep);
    this.#senders = { ...thrown, by, dice, privacy: this.#privacy };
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

export function fighterOf(fight: Fight, actor: string | undefined): Fighter | undefined {
  return actor === undefined ? undefined : (fight.byId.get(actor) ?? refuse("refusal.gone"));
}

/** Checks one move and makes it. Every refusal comes before the first change. */
export function perform(
  fight: Fight,
  { scope, move }: NamedMove,
  command: Command,
  context: MoveContext,
  visibility: Visibility,
): void {
  const me = fighterOf(fight, command.actor);
  const reason = whyNot(fight, move, me, visibility);
  if (reason) throw new Refusal(reason);

  const input = command.input ?? NO_INPUT;
  const form = new Form(scope, input, visibility);
  const plan = move.ask(form, fight, me);
  if (visibility !== ALL_SEEING && form.used < Object.values(input).filter((answer) => answer !== undefined).length) {
    refuse("refusal.strayInput", { given: Object.keys(input) });
  }
  if (command.faces || command.keep) {
    if (me && plan.dice && context instanceof CommandContext) context.accept(me.id, plan.dice, command);
    else if (command.faces?.length) refuse("refusal.strayDice");
  }

  move.run(fight, me, plan, context);
  settle(fight);
}

/** One of the game's own moves or tools. */
function gameMove(fight: Fight, { move: name, actor }: Command): NamedMove | undefined {
  const moves: Record<string, AnyMove> = actor === undefined ? fight.rules.tools : fight.rules.moves;
  const move = Object.hasOwn(moves, name) ? moves[name] : undefined;
  return move && { name, scope: fight.ruleset, move };
}

/** Makes a move that the rules themselves chose, and lets NPCs answer what it prompts. */
export function playOn(fight: Fight, command: Command, context: MoveContext): void {
  performChosen(fight, command, context);
  letNpcsAnswer(fight, context);
}

export function letNpcsAnswer(fight: Fight, context: MoveContext): void {
  if (!fight.round || !fight.npcsAnswer) return;
  while (fight.rules.prompted(fight)?.npc) performChosen(fight, fight.rules.byDefault(fight), context);
}

function performChosen(fight: Fight, command: Command, context: MoveContext): void {
  const named = gameMove(fight, command);
  if (!named) throw new Error(`${fight.ruleset} chose the move "${command.move}", which it lacks.`);
  perform(fight, named, command, context, ALL_SEEING);
}
