import type { BattleMap } from "../map/battle-map.ts";
import type { Fight, Fighter, FighterData, FighterState, FightState } from "./fight.ts";
import { prunePrompts } from "./prompts.ts";
import { isDown } from "./roster.ts";
import type { RuleSet } from "./rule-set.ts";

const NO_ROUNDS = Object.freeze({});

export function newFightState(rules: RuleSet, settings: Record<string, boolean> = {}): FightState {
  return {
    ruleset: rules.id,
    round: 0,
    countedRound: 0,
    settings: { ...rules.settings, ...settings },
    play: rules.newPlay(),
    prompts: [],
    sideNames: {},
    npcsAnswer: true,
    npcRun: null,
    useMap: true,
    tactics: "simple",
    fighters: {},
  };
}

/** Written out in full, so that every fighter has one shape and the forecast stays fast. */
function fighterOf(rules: RuleSet, data: FighterData, stored: Partial<FighterState> = {}): Fighter {
  const withdrawn = stored.withdrawn ?? false;
  return {
    id: data.id,
    name: data.name,
    npc: data.npc,
    hidden: data.hidden,
    defeated: data.defeated,
    allegiance: data.allegiance,
    character: data.character,
    stats: data.stats,
    tracks: data.tracks,
    place: data.place,
    side: stored.side ?? data.allegiance,
    withdrawn,
    inTurn: stored.inTurn ?? false,
    lastTarget: stored.lastTarget ?? null,
    movement: stored.movement ?? 0,
    standingAnswer: stored.standingAnswer ?? null,
    effectRounds: stored.effectRounds ?? NO_ROUNDS,
    state: stored.state ?? rules.newFighter(),
    out: data.defeated || withdrawn || isDown(rules, data),
  };
}

/**
 * Joins a stored state with its fighters, and reconciles them. No time passes. The fight takes over the state and the
 * roster's tracks. Give the `map` whenever everyone has a place on one: the GM's switch is applied here.
 */
export function openFight(rules: RuleSet, state: FightState, roster: readonly FighterData[], map?: BattleMap): Fight {
  const fighters = roster.map((data) => fighterOf(rules, data, state.fighters[data.id]));
  const byId = new Map<string, Fighter>();
  for (const fighter of fighters) byId.set(fighter.id, fighter);
  const fight: Fight = {
    ruleset: state.ruleset,
    round: state.round,
    countedRound: state.countedRound,
    settings: state.settings,
    play: state.play,
    prompts: state.prompts,
    sideNames: state.sideNames,
    npcsAnswer: state.npcsAnswer,
    npcRun: state.npcRun,
    useMap: state.useMap,
    tactics: state.tactics,
    rules,
    fighters,
    byId,
    map: state.useMap ? map : undefined,
    lineUp: undefined,
    rosterChanged: false,
    hasTwins: new Set(roster.map(({ tracks }) => tracks)).size < roster.length,
  };
  reconcile(fight);
  return fight;
}

/** Makes the state agree with who is in the fight. It draws no dice and moves no time, so a read can run it. */
export function reconcile(fight: Fight): void {
  fight.rosterChanged = false;
  prunePrompts(fight);
  if (fight.round) fight.rules.reconcile(fight);
}

function storedFighter({ round }: Fight, fighter: Fighter): Partial<FighterState> {
  const { side, allegiance, withdrawn, inTurn, lastTarget, movement, standingAnswer, character, state } = fighter;
  const running = Object.entries(fighter.effectRounds).filter(([id]) => character.effects.some((one) => one.id === id));
  return {
    // Sides are fixed once the fight has begun.
    ...((round > 0 || side !== allegiance) && { side }),
    ...(withdrawn && { withdrawn }),
    ...(inTurn && { inTurn }),
    ...(lastTarget && { lastTarget }),
    ...(movement !== 0 && { movement }),
    ...(standingAnswer && { standingAnswer }),
    ...(running.length > 0 && { effectRounds: Object.fromEntries(running) }),
    state,
  };
}

/** The part of a fight that is stored. It shares objects with the fight. */
export function storedState(fight: Fight): FightState {
  const { ruleset, round, countedRound, settings, play, prompts, sideNames, npcsAnswer, npcRun, useMap, tactics } =
    fight;
  const fighters = Object.fromEntries(fight.fighters.map((fighter) => [fighter.id, storedFighter(fight, fighter)]));
  const switches = { npcsAnswer, npcRun, useMap, tactics };
  return { ruleset, round, countedRound, settings, play, prompts, sideNames, ...switches, fighters };
}

/** Several times faster than `structuredClone` or JSON, on the small states that a forecast copies for every fight. */
function copyPlain<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyPlain) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyPlain(copy[key]);
  return copy;
}

/** A fight that can be played on without changing this one. */
export function copyFight(fight: Fight): Fight {
  const twinTracks = fight.hasTwins ? new Map<Fighter["tracks"], Fighter["tracks"]>() : undefined;
  const byId = new Map<string, Fighter>();
  const fighters = fight.fighters.map((fighter) => {
    const tracks = twinTracks?.get(fighter.tracks) ?? copyPlain(fighter.tracks);
    twinTracks?.set(fighter.tracks, tracks);
    const copy = { ...fighter };
    copy.tracks = tracks;
    copy.state = copyPlain(fighter.state);
    byId.set(copy.id, copy);
    return copy;
  });
  const [play, prompts, sideNames] = [copyPlain(fight.play), copyPlain(fight.prompts), { ...fight.sideNames }];
  return { ...fight, play, prompts, sideNames, fighters, byId, lineUp: undefined };
}
