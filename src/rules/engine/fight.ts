import type { Stats } from "../character.ts";
import type { Dice, Thrown } from "../dice/dice.ts";
import type { Phrase, Privacy } from "../text/phrase.ts";
import type { RuleSet } from "./rule-set.ts";

/** The types that tell one game from another. */
export interface Game {
  stats: Stats;
  /** The game's own state: plain JSON that names fighters by id. */
  play: object;
  settings: Record<string, boolean>;
}

export interface Track {
  value: number;
  max: number;
}

/** A combatant, as read from the documents. */
export interface FighterData<G extends Game = Game> {
  id: string;
  name: string;
  npc: boolean;
  hidden: boolean;
  defeated: boolean;
  /** The side they are on until the GM moves them. */
  allegiance: string;
  stats: G["stats"];
  /** Moves change these in place, and the referee writes the differences to the actor. */
  tracks: Record<string, Track>;
}

export interface Fighter<G extends Game = Game> extends FighterData<G> {
  side: string;
  /** Down, defeated or withdrawn. */
  out: boolean;
}

/** Everything that is stored about a fight. */
export interface FightState<G extends Game = Game> {
  ruleset: string;
  /** 0 until the fight starts. */
  round: number;
  settings: G["settings"];
  play: G["play"];
  withdrawn: Record<string, true>;
  /** Fighters whom the GM has moved, and to which side. */
  sides: Record<string, string>;
  sideNames: Record<string, string>;
  npcsAnswer: boolean;
}

/** An encounter together with its rules and people. */
export interface Fight<G extends Game = Game> extends FightState<G> {
  rules: RuleSet;
  /** Everyone, in or out, in an order that all clients share. */
  fighters: Fighter<G>[];
  byId: Map<string, Fighter<G>>;
}

export interface Rolled extends Thrown {
  /** The id of the fighter who rolled. */
  by: string;
  dice: Dice;
  privacy?: Privacy | undefined;
}

/** One thing that happened, for the command's card. */
export interface Line {
  /** Who did it and to whom. A viewer who can see neither does not get the line. */
  by: string;
  on?: string | undefined;
  /** What happened. Everyone who gets the line reads it, so numbers in it are `Secret`s. */
  text: Phrase;
  /** What people said they were doing, in their own words. */
  said?: { by: string; words: string }[];
  /** Why the result is what it is. A viewer who cannot see all the rolls does not get it. */
  why?: Phrase | undefined;
  rolls?: { label: Phrase; roll: Rolled }[];
  /** How it went for `by`. */
  tone?: "success" | "failure" | undefined;
  /** Harm done, which the GM can apply again from the card. */
  harm?: { track: string; amount: number } | undefined;
}

/** What a move can reach besides the fight. */
export interface MoveContext {
  /** Gives the sender's own faces for the very `dice` of the move's plan, and draws any others. */
  roll(fighter: { id: string }, dice: Dice): Rolled;
  /** A die that no card shows: initiative and roll-offs. */
  die(faces: number): number;
  /** Absent in a forecast, so `context.tell?.(…)` costs nothing there. Only dice and consequences earn a line. */
  tell: ((line: Line) => void) | undefined;
}

/** Takes from a track, or with a negative amount gives back, within its bounds. Returns how much it took. */
export function drain(fighter: FighterData, track: string, amount: number): number {
  const bar = trackOf(fighter, track);
  const taken = Math.max(Math.min(amount, bar.value), bar.value - bar.max);
  bar.value -= taken;
  return taken;
}

export function trackOf(fighter: FighterData, track: string): Track {
  const bar = fighter.tracks[track];
  if (!bar) throw new Error(`A fighter lacks the track "${track}".`);
  return bar;
}

/** The fighter with this id, if they are still in the fight. */
export function standing<G extends Game>(fight: Fight<G>, id: string | null | undefined): Fighter<G> | undefined {
  const fighter = id ? fight.byId.get(id) : undefined;
  return fighter?.out ? undefined : fighter;
}

/** Everyone `me` could act on, foes first. */
export function othersOf<G extends Game>(fight: Fight<G>, me: Fighter<G>): Fighter<G>[] {
  const foes: Fighter<G>[] = [];
  const allies: Fighter<G>[] = [];
  for (const other of fight.fighters) {
    if (!other.out && other !== me) (other.side === me.side ? allies : foes).push(other);
  }
  return allies.length ? foes.concat(allies) : foes;
}

/** The foes that a policy may pick from: a player's character knows of no hidden ones. */
export function knownFoes<G extends Game>(fight: Fight<G>, me: Fighter<G>): Fighter<G>[] {
  return fight.fighters.filter((other) => !other.out && other.side !== me.side && (me.npc || !other.hidden));
}
