import type { Character, Stats, Track } from "../character.ts";
import type { BattleMap } from "../map/battle-map.ts";
import type { Place } from "../map/data.ts";

/** The types that tell one game from another. All but `stats` are stored, as plain JSON that names fighters by id. */
export interface Game {
  stats: Stats;
  settings: Record<string, boolean>;
  /** The game's state for the whole fight. */
  play: object;
  /** The game's state for each fighter. */
  fighter: object;
  /** What a prompt is about, and what each of those asked can answer. */
  action: object;
  answer: object;
}

/** A fighter as the documents give them. */
export interface FighterData<G extends Game = Game> {
  id: string;
  name: string;
  npc: boolean;
  hidden: boolean;
  defeated: boolean;
  /** The side that they join. */
  allegiance: string;
  character: Character;
  /** Derived from the character, and again whenever its effects change. */
  stats: G["stats"];
  /** Only events change these. Two tokens of one linked actor hold the very same object. */
  tracks: Record<string, Track>;
  /** Where they are, if the fight has a map. */
  place?: Place | undefined;
}

/** What the fight remembers about a fighter. */
export interface FighterState<G extends Game = Game> {
  side: string;
  withdrawn: boolean;
  /** Their turn has started and not yet ended. */
  inTurn: boolean;
  lastTarget: string | null;
  /** Cells of movement that are paid for and not yet walked. The end of their turn clears it. */
  movement: number;
  /** How they answer prompts without being asked: one of the game's `standingAnswers`. */
  standingAnswer: string | null;
  /** How many rounds each of their effects has run, by its id. Replaced, never changed in place. */
  effectRounds: Readonly<Record<string, number>>;
  state: G["fighter"];
}

export interface Fighter<G extends Game = Game> extends FighterData<G>, FighterState<G> {
  /** Down, defeated or withdrawn. */
  out: boolean;
}

/** One fighter's part in a prompt. It is open until it has an answer. */
export interface Reaction<G extends Game = Game> {
  on: string;
  answer: G["answer"] | null;
}

/** An action that waits for reactions, in any order. Nothing else happens until the last is in. */
export interface Prompt<G extends Game = Game> {
  by: string;
  action: G["action"];
  reactions: Reaction<G>[];
  /** A card has already said who must answer. */
  announced: boolean;
}

export const TACTICS = ["simple", "cunning"] as const;
export type Tactics = (typeof TACTICS)[number];

/** What is stored about a fight as a whole. */
export interface SharedState<G extends Game = Game> {
  ruleset: string;
  /** 0 until the fight starts. */
  round: number;
  /** The last round whose end has been counted against effects. A round that is reopened ends only once for them. */
  countedRound: number;
  settings: G["settings"];
  play: G["play"];
  prompts: Prompt<G>[];
  sideNames: Record<string, string>;
  npcsAnswer: boolean;
  /** The side whose NPCs go on by themselves once a player has answered. */
  npcRun: string | null;
  /** The GM's switch. The fight also needs everyone to be on one map. */
  useMap: boolean;
  tactics: Tactics;
}

/** Everything that is stored about a fight. A fighter's entry leaves out whatever is still as it began. */
export interface FightState<G extends Game = Game> extends SharedState<G> {
  fighters: Record<string, Partial<FighterState<G>>>;
}

/** A stored state together with its fighters and map. `rule-set.ts` adds its `rules`, so that imports make no circle. */
export interface Fight<G extends Game = Game> extends SharedState<G> {
  /** Everyone, in or out, in an order that all clients share. */
  fighters: Fighter<G>[];
  byId: Map<string, Fighter<G>>;
  map: BattleMap | undefined;
  /** Those who are still in, by side. `roster.ts` fills it on demand, and drops it when the roster changes. */
  lineUp: LineUp<G> | undefined;
  /** Someone has gone out, come back or changed sides since the fight was last reconciled. */
  rosterChanged: boolean;
  /** Some actor stands behind more than one fighter. */
  hasTwins: boolean;
}

export interface LineUp<G extends Game = Game> {
  sides: Map<string, Fighter<G>[]>;
  /** The foes of each side, once asked for. */
  foes: Map<string, Fighter<G>[]>;
  anyHidden: boolean;
  /** Where a game last stopped in one of these lists, so that it need not scan from the start on every move. */
  bookmark: number | undefined;
}

export function trackOf(fighter: Pick<FighterData, "tracks">, track: string): Track {
  const bar = fighter.tracks[track];
  if (!bar) throw new Error(`A fighter lacks the track "${track}".`);
  return bar;
}

/** The fighter with this id, if they are still in the fight. */
export function standing<G extends Game>(fight: Fight<G>, id: string | null | undefined): Fighter<G> | undefined {
  const fighter = id ? fight.byId.get(id) : undefined;
  return fighter?.out ? undefined : fighter;
}

/** The fighter whom the state names. Reconciling has dropped everyone who is gone, so a miss is a bug. */
export function fighterAt<G extends Game>(fight: Fight<G>, id: string): Fighter<G> {
  const fighter = fight.byId.get(id);
  if (!fighter) throw new Error(`The fight's state names "${id}", who is not in it.`);
  return fighter;
}
