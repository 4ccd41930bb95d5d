import { gameActors, type PackActor } from "../scripts/packs/actors.ts";
import { gameItems } from "../scripts/packs/items.ts";
import { lineUp, mapDataOf } from "../scripts/packs/maps/places.ts";
import { gamePlans, type Plan } from "../scripts/packs/maps/plan.ts";
import type { Character } from "../src/rules/character.ts";
import { statsOf } from "../src/rules/effects/stats.ts";
import { newFightState, openFight } from "../src/rules/engine/state.ts";
import type { FighterData } from "../src/rules/engine/fight.ts";
import type { RuleSet } from "../src/rules/engine/rule-set.ts";
import { battleMapOf, scenarioOf, type Scenario } from "../src/rules/forecast/scenario.ts";
import type { Place } from "../src/rules/map/data.ts";
import manifest from "../system.json" with { type: "json" };
import { characterOf } from "../scripts/packs/character.ts";

export interface Recruit {
  name: string;
  sample: boolean;
  character: Character;
  /** Cells across, if not 1. */
  size?: number;
  place?: Place;
}

export type Settings = Record<string, boolean>;

export interface Compendium {
  characters: Recruit[];
  foes: Recruit[];
}

export function compendiumOf(rules: RuleSet, actors = gameActors(rules.id, gameItems(rules.id))): Compendium {
  const recruitOf = (actor: PackActor): Recruit => ({
    name: actor.name,
    sample: actor.flags[manifest.id]?.sample ?? false,
    character: characterOf(actor, rules.sheet),
    size: actor.prototypeToken.width,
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
    .map(({ name, character, place }, index) => {
      const stats = statsOf(rules.sheet, character);
      const full = rules.sheet.tracks.map(({ id }) => [id, { value: stats.derived[id], max: stats.derived[id] }]);
      const id = `${allegiance}${index}`.padEnd(16, "x");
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
        place,
      };
    });
}

/** A fight that has not begun. In a `mirror` nobody is an NPC, so that both sides answer prompts by the policy. */
export function matchOf(
  rules: RuleSet,
  party: Recruit[],
  foes: Recruit[],
  { settings = {}, mirror = false, plan }: { settings?: Settings; mirror?: boolean; plan?: Plan } = {},
): Scenario {
  const roster = [...enlist(rules, party, "friendly", false), ...enlist(rules, foes, "hostile", !mirror)];
  return scenarioOf(openFight(rules, newFightState(rules, settings), roster, plan && battleMapOf(mapDataOf(plan))));
}

/** The four characters against the first four foes, all plain. */
export function fourAgainstFour(rules: RuleSet, settings: Settings = {}): Scenario {
  const { characters, foes } = compendiumOf(rules);
  return matchOf(rules, characters.slice(0, 4).map(plain), foes.slice(0, 4).map(plain), { settings });
}

const sampled = (recruits: Recruit[]): Recruit[] => recruits.filter(({ sample }) => sample);

export function sampleOf(rules: RuleSet, settings: Settings = {}): Scenario {
  const { characters, foes } = compendiumOf(rules);
  return matchOf(rules, sampled(characters), sampled(foes), { settings });
}

/** Any fight, on the sample map. In a `mirror` the foes begin opposite the party. */
export function matchOnMap(
  rules: RuleSet,
  party: Recruit[],
  foes: Recruit[],
  options: { settings?: Settings; mirror?: boolean } = {},
): Scenario {
  const { sample } = gamePlans(rules.id);
  const opposite = sample.party.map(({ column, row }) => ({ column: sample.columns - 1 - column, row }));
  const plan = options.mirror ? { ...sample, foes: opposite } : sample;
  return matchOf(rules, ...lineUp(plan, party, foes), { ...options, plan });
}

export function sampleOnMap(rules: RuleSet, settings: Settings = {}): Scenario {
  const { characters, foes } = compendiumOf(rules);
  return matchOnMap(rules, sampled(characters), sampled(foes), { settings });
}

/** The four characters against themselves. */
export function mirrorOnMap(rules: RuleSet, settings: Settings = {}): Scenario {
  const four = compendiumOf(rules).characters.slice(0, 4);
  return matchOnMap(rules, four, four, { settings, mirror: true });
}
