import type { GenericSchema } from "valibot";
import type { SheetRules } from "../character.ts";
import type { Dice } from "../dice/dice.ts";
import type { Path } from "../map/data.ts";
import type { MoveName } from "../text/keys.ts";
import type { Phrase, Slot } from "../text/phrase.ts";
import type { Use } from "../uses/use.ts";
import type { Line, MoveContext } from "./events.ts";
import type { Fight, Fighter, FightState, Game, Prompt } from "./fight.ts";
import type { Form, Mark } from "./form.ts";
import type { Command, Move, Tool } from "./move.ts";
import type { Visibility } from "./visibility.ts";

/** What the tracker draws for one fighter, besides name, picture, tracks, statuses and buttons. */
export interface Row {
  fighter: Fighter;
  /** The number that sets their place. */
  score?: { value: Slot; label: Phrase; icon: string } | undefined;
  /** Something counted off, drawn as pips. */
  meter?: { value: number; max: number; label: Phrase } | undefined;
  /** How far they have come in a race or a chase, drawn as a bar in place of their tracks. */
  progress?: { value: number; max: number; label: Phrase } | undefined;
  /** A line under the name. */
  note?: Phrase | undefined;
  badges?: { icon: string; label: Phrase }[];
  /** Drawn indented, under the row before. */
  nested?: boolean;
  /** Finished for this round. */
  done?: boolean;
}

export interface TrackerModel {
  /** Whose move it is, and what is awaited. */
  headline: Phrase;
  /** Everyone in `order`, as one group or by side. A viewer who can see none of a group does not get it. */
  groups: { title?: Slot; note?: Phrase | undefined; active?: boolean; rows: Row[] }[];
}

/** A roll made outside a fight. */
export interface Check {
  label: Phrase;
  dice: Dice;
  /** How the dice were arrived at. */
  note?: Phrase | undefined;
  /** What a hit with the weapon that was rolled would cost, for the GM to apply from the card. */
  harm?: { track: string; amount: number } | undefined;
}

export interface CheckRules<G extends Game = Game> {
  /** Takes any `Subject` that the game has, and the modifier. */
  ask(form: Form, stats: G["stats"], settings: G["settings"]): Check;
  /** The usual target numbers. */
  ladder: readonly Mark[];
  challengerWinsTies: boolean;
}

/** How a fight ended. No `side` is a draw. */
export interface Outcome {
  side: string | undefined;
  text: Phrase;
  /** There is no other side at all, as in a scene with no foes, so play may well go on. */
  unopposed?: boolean;
}

/** How a game pays for walking on a map, in cells. */
export interface MovementRules<G extends Game = Game> {
  /** Why `me` cannot walk now. */
  blocked(fight: Fight<G>, me: Fighter<G>): Phrase | undefined;
  /** How far they could walk if they did nothing else. */
  available(fight: Fight<G>, me: Fighter<G>): number;
  pay(fight: Fight<G>, me: Fighter<G>, cells: number, context: MoveContext): void;
  /** How many of the game's points a walk would cost, for the ruler's colours. Without it, walking is free. */
  price?(fight: Fight<G>, me: Fighter<G>, cells: number): number;
  /** Sees a plain walk before it is paid for, and may cut it short: it returns the part that is walked. */
  interrupt?(fight: Fight<G>, me: Fighter<G>, path: Path, context: MoveContext): Path;
}

declare module "./fight.ts" {
  interface Fight<G extends Game> {
    rules: RuleSet;
  }
}

/** What sheets and checks need of a game. Every game's basics load at start-up, so they import nothing of its fights. */
export interface GameBasics<G extends Game = Game> {
  /** Also the Actor type, and the game's prefix in the language file. */
  id: string;
  icon: string;
  sheet: SheetRules<G["stats"]>;
  check: CheckRules<G>;
  /** Defaults, under their world settings' keys. Labelled `<game>.setting.<key>.name` and `.hint`. */
  settings: G["settings"];
  /** Labelled `status.<id>`. */
  statuses: readonly string[];
}

/** One game: a deterministic state machine over a `Fight`. */
export interface RuleSet<G extends Game = Game> extends GameBasics<G> {
  /** What its stored state must look like. */
  schemas: { [Part in "play" | "fighter" | "action" | "answer"]: GenericSchema<unknown, G[Part]> };
  /** The game's part in the migration from format 1, whose `play` held its fighters' state and its prompt too. */
  fromFormat1?(play: unknown, round: number): Pick<FightState, "play" | "fighters" | "prompts">;
  /** The state before the start, which `anytime` moves may already change. */
  newPlay(): G["play"];
  /** The state of someone who has just joined, before the start or during the fight. */
  newFighter(): G["fighter"];
  /** Before Reset throws the game's state away, puts back whatever it has changed outside that state. */
  beforeReset?(fight: Fight<G>): void;
  /** Rolls what the start needs. The round is already 1, and `reconcile` and `advance` follow. */
  begin(fight: Fight<G>, context: MoveContext): void;
  /**
   * Makes a started fight's state agree with who is in it and on which side. It runs on every read, and in a command
   * when the roster changes. It draws no dice, ends no turn or round, and changes nothing the second time.
   */
  reconcile(fight: Fight<G>): void;
  /**
   * Moves play on until someone can act, with `startTurn`, `endTurn` and `nextRound`. It runs after every move while no
   * prompt is open, so it must cost next to nothing when there is nothing to do.
   */
  advance(fight: Fight<G>, context: MoveContext): void;

  /** Deals out the consequences of an action whose answers are all in. It may open another prompt. */
  resolve(fight: Fight<G>, prompt: Prompt<G>, context: MoveContext): void;
  /** The card's lines for a prompt that waits for a person. */
  announce(fight: Fight<G>, prompt: Prompt<G>): Line[];
  /** Labelled `<game>.standing.<id>`. */
  standingAnswers: readonly string[];
  /** The command that a standing answer means here. Without one, the person is asked after all. */
  standingAnswer(fight: Fight<G>, me: Fighter<G>, prompt: Prompt<G>, id: string): Command | undefined;

  moves: Partial<Record<MoveName, Move<G>>>;
  tools: Partial<Record<MoveName, Tool<G>>>;
  movement: MovementRules<G>;
  /** What is rolled for a use that has a roll. */
  useDice(fight: Fight<G>, me: Fighter<G>, use: Use, modifier: number): Dice;
  /** What that roll must overcome when nobody is asked: the target's dice, or a total to reach. */
  resistance(fight: Fight<G>, target: Fighter<G>, use: Use): Dice | number;

  /** Everyone, in turn order; also before the start. Like all below, it must cope with an advance that is still owed. */
  order(fight: Fight<G>): Fighter<G>[];
  /** Whose turn it is, even while someone else is prompted. With no prompt open, the first of `awaited`. */
  current(fight: Fight<G>): Fighter<G> | undefined;
  /** Whose move is awaited while no prompt is open. Nobody means the GM. */
  awaited(fight: Fight<G>): Fighter<G>[];
  /** What Next Turn does, also to an open prompt. Repeated, it reaches the next round. */
  byDefault(fight: Fight<G>): Command;
  /** A sensible, simple and legal move for an awaited fighter, and an NPC's answer. It never reads a sealed roll. */
  policy(fight: Fight<G>, me: Fighter<G>): Command;

  /** Also before the start, when the headline is not used. */
  tracker(fight: Fight<G>, visibility: Visibility): TrackerModel;
  statusesOf(fight: Fight<G>, fighter: Fighter<G>): string[];
  /** For a game that can end other than by one side remaining. */
  outcome?(fight: Fight<G>): Outcome | undefined;
  /** Replaces any dice that are rolled but still secret, so that a forecast cannot give them away. */
  rerollSealed?(fight: Fight<G>, context: MoveContext): void;
}
