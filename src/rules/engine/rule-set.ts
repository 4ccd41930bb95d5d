import type { SheetRules } from "../character.ts";
import type { Dice } from "../dice/dice.ts";
import type { Phrase, Slot } from "../text/phrase.ts";
import type { Fight, Fighter, Game, MoveContext } from "./fight.ts";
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

/** One game: a deterministic state machine over a `Fight`. */
export interface RuleSet<G extends Game = Game> {
  /** Also the Actor type, and the game's prefix in the language file. */
  id: string;
  icon: string;
  sheet: SheetRules<G["stats"]>;
  check: CheckRules<G>;
  /** Defaults, under their world settings' keys. Labelled `<game>.setting.<key>.name` and `.hint`. */
  settings: G["settings"];
  /** Labelled `status.<id>`. */
  statuses: readonly string[];

  /** The state before the start, which `anytime` moves may already change. */
  prepare(): G["play"];
  /** Rolls what it needs and leaves someone able to act. The round is already 1. */
  begin(fight: Fight<G>, context: MoveContext): void;
  /**
   * Makes a started fight agree with its fighters: drops the gone and the out, closes their prompts, seats newcomers
   * and moves play on, into the next round if need be. It runs after every move and on every read, so it draws no
   * dice, is cheap, and changes nothing the second time.
   */
  settle(fight: Fight<G>): void;

  moves: Record<string, Move<G>>;
  tools: Record<string, Tool<G>>;

  /** Everyone, in turn order; also before the start. */
  order(fight: Fight<G>): Fighter<G>[];
  /** Whose turn it is, even while someone else is prompted. */
  current(fight: Fight<G>): Fighter<G> | undefined;
  /** Who must answer before anything else can happen. */
  prompted(fight: Fight<G>): Fighter<G> | undefined;
  /** Whose move is awaited: the prompted one if any. Nobody means the GM. */
  awaited(fight: Fight<G>): Fighter<G>[];
  /** What Next Turn does, and what an NPC answers to a prompt. Repeated, it reaches the next round. */
  byDefault(fight: Fight<G>): Command;
  /** A sensible, simple and legal move for an awaited fighter. It never reads a sealed roll. */
  policy(fight: Fight<G>, me: Fighter<G>): Command;

  /** Also before the start, when the headline is not used. */
  tracker(fight: Fight<G>, visibility: Visibility): TrackerModel;
  statusesOf(fight: Fight<G>, fighter: Fighter<G>): string[];
  /** For a game that can end other than by one side remaining. */
  outcome?(fight: Fight<G>): Outcome | undefined;
  /** Replaces any dice that are rolled but still secret, so that a forecast cannot give them away. */
  rerollSealed?(fight: Fight<G>, context: MoveContext): void;
  /** World time that a round takes. */
  roundSeconds?(fight: Fight<G>): number;
}
