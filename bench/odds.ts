import { PMF } from "@yipe/dice";
import { roll } from "@yipe/dice/builder";
import { keepOdds } from "../src/rules/index.ts";
import { duration, median, type Row } from "./timing.ts";

type Pool = [rolled: number, kept: number];
type Engine = (rolled: number, kept: number) => number;

/** Every `step`th pool of `from` to `to` dice. */
function pools(from: number, to: number, step = 1): Pool[] {
  const all: Pool[] = [];
  for (let rolled = from; rolled <= to; rolled++) for (let kept = 1; kept <= rolled; kept++) all.push([rolled, kept]);
  return all.filter((_, index) => index % step === 0);
}

const targetFor = (kept: number): number => 7 * kept;

const ours: Engine = (rolled, kept) => keepOdds(rolled, kept).atLeast(targetFor(kept));

/** The peer does not know our rule, so it is given the chances of the 10s. */
const peer: Engine = (rolled, kept) => {
  const tens = new Map<number, number>();
  for (let count = 0, chance = 0.9 ** rolled; chance > 1e-15; chance *= (rolled + count) / ++count / 10) {
    tens.set(10 * count, chance);
  }
  const totals = roll(1, 9).keepHighest(rolled, kept).toPMF(0).convolve(PMF.fromMap(tens, 0), 0);
  return totals.tailProbGE(targetFor(kept));
};

function askOnce(engine: Engine, asked: Pool[]): { chance: number; milliseconds: number }[] {
  return asked.map(([rolled, kept]) => {
    const start = performance.now();
    const chance = engine(rolled, kept);
    return { chance, milliseconds: performance.now() - start };
  });
}

function compare(what: string, asked: Pool[]): Row {
  const [mine, theirs] = [askOnce(ours, asked), askOnce(peer, asked)];
  const ratios = mine.map(({ chance, milliseconds }, index) => {
    const other = theirs[index];
    if (!other || Math.abs(chance - other.chance) > 1e-9)
      throw new Error(`Odds differ for ${asked[index]?.join("k")}.`);
    return other.milliseconds / milliseconds;
  });
  const typical = (answers: typeof mine): string => duration(median(answers.map(({ milliseconds }) => milliseconds)));
  return {
    what: `${what} (median of ${asked.length})`,
    ours: typical(mine),
    peer: `@yipe/dice ${typical(theirs)} (${Math.round(median(ratios))}x)`,
    target: "20x, aim 50x",
  };
}

/** The peer remembers its answers, so both engines warm up on other pools, and each pool is timed just once. */
export function benchOdds(): Row[] {
  const warmUp = pools(15, 24);
  askOnce(peer, warmUp);
  for (let pass = 0; pass < 50; pass++) askOnce(ours, warmUp);
  return [compare("Odds, 1 to 14 dice", pools(1, 14)), compare("Odds, 25 to 53 dice", pools(25, 53, 17))];
}
