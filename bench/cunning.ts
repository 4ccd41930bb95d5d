import { ROOT } from "../scripts/paths.ts";
import type { RuleSet } from "../src/rules/engine/rule-set.ts";
import type { Scenario } from "../src/rules/forecast/scenario.ts";
import { percent } from "../src/rules/text/phrase.ts";
import { compendiumOf, matchOf, mirrorOnMap } from "./compendium.ts";
import type { cunningWins, Decision } from "./mirror.ts";
import { bundled } from "./release.ts";
import { duration, median, type Row } from "./timing.ts";

type Mirror = { cunningWins: typeof cunningWins; RULE_SETS: readonly RuleSet[] };

const FIGHTS = Number(process.env.FIGHTS ?? 400);
const SLOWEST = 0.99;

/** How often each move was made, of the decisions in which it was a candidate. */
function usage(decisions: readonly Decision[]): string {
  const moves = new Set(decisions.flatMap(({ ranked }) => ranked.map(({ move }) => move)));
  const shares = [...moves].map((name) => {
    const open = decisions.filter(({ ranked }) => ranked.some(({ move }) => move === name));
    return `${name} ${percent(open.filter(({ ranked }) => ranked[0]?.move === name).length / open.length)}`;
  });
  return shares.join(", ");
}

function rowsOf(mirror: Mirror, rules: RuleSet, where: string, scenario: Scenario): Row[] {
  const decisions: Decision[] = [];
  const wins = Array.from({ length: FIGHTS }, (_, number) => mirror.cunningWins(rules, scenario, number, decisions));
  const times = decisions.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const slow = times[Math.floor(SLOWEST * times.length)] ?? NaN;
  const which = `${rules.id}, ${where}`;
  return [
    {
      what: `Cunning's wins in ${FIGHTS} mirrors, ${which}`,
      ours: percent(wins.filter(Boolean).length / FIGHTS),
      target: "80%",
    },
    {
      what: `A decision, ${which}`,
      ours: `${duration(median(times))}; 99 in 100 within ${duration(slow)}`,
      target: "100 ms",
    },
    { what: `Moves chosen when open, ${which}`, ours: usage(decisions) },
  ];
}

/** `GAME`, `WHERE` and `FIGHTS` in the environment narrow it, since all of it takes many minutes. */
export async function benchCunning(): Promise<Row[]> {
  const mirror = await bundled<Mirror>(ROOT, "mirror", ["bench/mirror.ts", "src/rules/registry.ts"]);
  return mirror.RULE_SETS.filter(({ id }) => id === (process.env.GAME ?? id)).flatMap((rules) => {
    const { characters } = compendiumOf(rules);
    const scenarios = { plain: matchOf(rules, characters, characters, { mirror: true }), map: mirrorOnMap(rules) };
    const asked = Object.entries(scenarios).filter(([where]) => where === (process.env.WHERE ?? where));
    return asked.flatMap(([where, scenario]) => rowsOf(mirror, rules, where, scenario));
  });
}
