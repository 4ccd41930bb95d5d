import type { FightState, FighterData, Fight, Fighter } from "./fight.ts";
import type { RuleSet } from "./rule-set.ts";

export function newFightState(rules: RuleSet, settings: Record<string, boolean> = {}): FightState {
  return {
    ruleset: rules.id,
    round: 0,
    settings: { ...rules.settings, ...settings },
    play: rules.prepare(),
    withdrawn: {},
    sides: {},
    sideNames: {},
    npcsAnswer: true,
  };
}

/** Seats a roster in an encounter and settles it. The fight takes over the encounter's state and the roster's tracks. */
export function openFight(rules: RuleSet, encounter: FightState, roster: readonly FighterData[]): Fight {
  const fighters = roster.map(({ id, name, npc, hidden, defeated, allegiance, stats, tracks }): Fighter => {
    return { id, name, npc, hidden, defeated, allegiance, stats, tracks, side: allegiance, out: false };
  });
  const fight = { ...encounter, rules, fighters, byId: new Map(fighters.map((fighter) => [fighter.id, fighter])) };
  for (const byFighter of [fight.withdrawn, fight.sides]) {
    for (const id of Object.keys(byFighter)) if (!fight.byId.has(id)) delete byFighter[id];
  }
  for (const fighter of fighters) fighter.side = fight.sides[fighter.id] ?? fighter.allegiance;
  settle(fight);
  return fight;
}

/** The part of a fight that is stored. */
export function storedState(fight: Fight): FightState {
  const { ruleset, round, settings, play, withdrawn, sides, sideNames, npcsAnswer } = fight;
  return { ruleset, round, settings, play, withdrawn, sides, sideNames, npcsAnswer };
}

export function isDown(rules: RuleSet, { tracks }: Pick<FighterData, "tracks">): boolean {
  for (const { id, vital } of rules.sheet.tracks) if (vital && tracks[id]?.value === 0) return true;
  return false;
}

export function settle(fight: Fight): void {
  for (const fighter of fight.fighters) {
    fighter.out = fighter.defeated || fight.withdrawn[fighter.id] === true || isDown(fight.rules, fighter);
  }
  if (fight.round) fight.rules.settle(fight);
}
