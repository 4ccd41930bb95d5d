import { gameActors, type PackActor } from "../scripts/packs/actors.ts";
import { gameItems } from "../scripts/packs/items.ts";
import type { Character } from "../src/rules/character.ts";
import { statsOf } from "../src/rules/effects/stats.ts";
import { newFightState, openFight } from "../src/rules/engine/state.ts";
import type { FighterData } from "../src/rules/engine/fight.ts";
import type { RuleSet } from "../src/rules/engine/rule-set.ts";
import { scenarioOf, type Scenario } from "../src/rules/forecast/scenario.ts";
import manifest from "../system.json" with { type: "json" };
import { characterOf } from "./pack-characters.ts";

export interface Recruit {
  name: string;
  sample: boolean;
  character: Character;
}

export type Settings = Record<string, boolean>;

export function compendiumOf(rules: RuleSet): { characters: Recruit[]; foes: Recruit[] } {
  const actors = gameActors(rules.id, gameItems(rules.id));
  const recruitOf = (actor: PackActor): Recruit => ({
    name: actor.name,
    sample: actor.flags[manifest.id]?.sample ?? false,
    character: characterOf(actor, rules.sheet),
  });
  const withDisposition = (wanted: number): Recruit[] =>
    actors.filter(({ prototypeToken }) => prototypeToken.disposition === wanted).map(recruitOf);
  return { characters: withDisposition(1), foes: withDisposition(-1) };
}

/** The same recruit with no specials, uses or effects. */
export function plain(recruit: Recruit): Recruit {
  const items = recruit.character.items.flatMap((item) => (item.type === "special" ? [] : { ...item, use: null }));
  return { ...recruit, character: { ...recruit.character, items, effects: [] } };
}

/** Ids are as long as Foundry's, and each side is in order of name, as in the tracker. */
function enlist(rules: RuleSet, recruits: Recruit[], allegiance: string, npc: boolean): FighterData[] {
  return recruits
    .toSorted((a, b) => a.name.localeCompare(b.name, "en"))
    .map(({ name, character }, place) => {
      const stats = statsOf(rules.sheet, character);
      const full = rules.sheet.tracks.map(({ id }) => [id, { value: stats.derived[id], max: stats.derived[id] }]);
      const id = `${allegiance}${place}`.padEnd(16, "x");
      return {
        id,
        name,
        npc,
        hidden: false,
        defeated: false,
        allegiance,
        character,
        stats,
        tracks: Object.fromEntries(full),
      };
    });
}

/** A fight that has not begun. In a `mirror` nobody is an NPC, so that both sides answer prompts by the policy. */
export function matchOf(
  rules: RuleSet,
  party: Recruit[],
  foes: Recruit[],
  { settings = {}, mirror = false }: { settings?: Settings; mirror?: boolean } = {},
): Scenario {
  const roster = [...enlist(rules, party, "friendly", false), ...enlist(rules, foes, "hostile", !mirror)];
  return scenarioOf(openFight(rules, newFightState(rules, settings), roster));
}

/** The four characters against the first four foes, all plain. */
export function fourAgainstFour(rules: RuleSet, settings: Settings = {}): Scenario {
  const { characters, foes } = compendiumOf(rules);
  return matchOf(rules, characters.slice(0, 4).map(plain), foes.slice(0, 4).map(plain), { settings });
}

export function sampleOf(rules: RuleSet, settings: Settings = {}): Scenario {
  const { characters, foes } = compendiumOf(rules);
  const sampled = (recruits: Recruit[]): Recruit[] => recruits.filter(({ sample }) => sample);
  return matchOf(rules, sampled(characters), sampled(foes), { settings });
}
