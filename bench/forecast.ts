import { BLANK_GEAR } from "../src/rules/character.ts";
import type { RuleSet } from "../src/rules/engine/rule-set.ts";
import type { Scenario } from "../src/rules/forecast/scenario.ts";
import { seededDice } from "../src/workers/seeded-dice.ts";
import { sampleOnMap, type Recruit } from "./compendium.ts";
import { lastRelease, thisVersion, type Version } from "./release.ts";
import { timeTogether, type Row } from "./timing.ts";

const COUNTED_FIGHTS = 500;
const SCALE = 10;

const whole = (value: number): string => Math.round(value).toLocaleString("en");

function oneFight(version: Version, rules: RuleSet, scenario: Scenario): () => unknown {
  const forecaster = new version.Forecaster(rules, scenario, seededDice("bench"));
  return () => forecaster.play(1);
}

/** Every move and every answer counts. The counting is kept out of the timed runs. */
function movesPerFight(version: Version, rules: RuleSet, scenario: Scenario): number {
  let moves = 0;
  const counted = <Moves extends object>(all: Moves): Moves => {
    const entries = Object.entries(all).map(([name, move]) => {
      return [name, { ...move, run: (...given: unknown[]) => (moves++, move.run(...given)) }];
    });
    return Object.fromEntries(entries);
  };
  const counting = { ...rules, moves: counted(rules.moves), tools: counted(rules.tools) };
  new version.Forecaster(counting, scenario, seededDice("bench")).play(COUNTED_FIGHTS);
  return moves / COUNTED_FIGHTS;
}

/** One of the last release's characters, with the fields that this one has added. */
function upToDate({ character, ...recruit }: Recruit): Recruit {
  const items = character.items.map((item) => ({ ...BLANK_GEAR, ...item }));
  return { ...recruit, character: { ...character, items, effects: [] } };
}

function besideRelease(rules: RuleSet, current: Version, release: Version): Row[] {
  const released = release.RULE_SETS.find(({ id }) => id === rules.id) ?? rules;
  const { characters, foes } = release.compendiumOf(released);
  const times = (recruits: Recruit[], copies: number): Recruit[] =>
    Array.from({ length: copies }, () => recruits.slice(0, 4).map(upToDate)).flat();
  const [ours, theirs] = (
    [
      [current, rules],
      [release, released],
    ] as const
  ).map(([version, game]) => {
    const [small, large] = [1, SCALE].map((copies) =>
      version.matchOf(game, times(characters, copies), times(foes, copies)),
    );
    const batches = [oneFight(version, game, small!), oneFight(version, game, large!)];
    return { moves: movesPerFight(version, game, small!), batches };
  });
  const [small = NaN, large = NaN, smallBefore = NaN, largeBefore = NaN] = timeTogether(
    ...ours!.batches,
    ...theirs!.batches,
  );
  const [rate, rateBefore] = [(1000 * ours!.moves) / small, (1000 * theirs!.moves) / smallBefore];
  return [
    {
      what: `Moves a second, four against four, ${rules.id}`,
      ours: `${whole(rate)} (${(rate / rateBefore).toFixed(1)}x; ${whole(1000 / small)} fights)`,
      peer: `1.0.0: ${whole(rateBefore)} (${whole(1000 / smallBefore)} fights)`,
      target: "2x",
    },
    {
      what: `A fight with ten times the fighters, ${rules.id}`,
      ours: `${(large / small).toFixed(1)}x`,
      peer: `1.0.0: ${(largeBefore / smallBefore).toFixed(1)}x`,
      target: "at most 20x",
    },
  ];
}

function onSampleMap(rules: RuleSet, current: Version): Row {
  const [milliseconds = NaN] = timeTogether(oneFight(current, rules, sampleOnMap(rules)));
  return { what: `Fights a second on the sample map, ${rules.id}`, ours: whole(1000 / milliseconds), target: "2,000" };
}

export async function benchForecast(): Promise<Row[]> {
  const [current, release] = [await thisVersion(), await lastRelease()];
  return current.RULE_SETS.flatMap((rules) => [...besideRelease(rules, current, release), onSampleMap(rules, current)]);
}
