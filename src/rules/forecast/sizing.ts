import { LIMITS } from "../limits.ts";
import { BANDS, difficultyOf, partyShare, type Difficulty } from "./difficulty.ts";
import { resize, type FoeKind, type Resized } from "./resize.ts";
import type { Scenario } from "./scenario.ts";
import { addTally, type Tally } from "./tally.ts";

/** A glance rules out what is far from the aim, a look ranks the rest, and the last figure is the one shown. */
const FIGHTS = { glance: 40, look: 200, last: 600 };
const FAR = 0.25;
/** Each step tried from one mix makes the next less promising, so that the search also tries from others. */
const COST_OF_A_TRY = 0.03;
const MOST_NEIGHBOURS = 16;

export interface Proposal extends Resized {
  /** How many of each kind of foe. */
  counts: number[];
  /** The party's share of wins. */
  share: number;
}

type Play = (scenario: Scenario, fights: number, seed: string) => Promise<Tally>;

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

/** The counts after adding, or with negative `steps` removing, one foe at a time, so as to keep the mix. */
function stepped(kinds: readonly FoeKind[], steps: number): number[] {
  const counts = kinds.map(({ ids }) => ids.length);
  const change = Math.sign(steps);
  const strain = (kind: number): number => {
    const { ids, unique } = kinds[kind] ?? { ids: [], unique: true };
    const next = (counts[kind] ?? 0) + change;
    return next < 0 || (unique && next > ids.length) ? Infinity : Math.abs(next - ids.length) / ids.length;
  };
  for (let step = 0; step !== steps; step += change) {
    const kind = counts.reduce((best, _, other) => (strain(other) < strain(best) ? other : best), 0);
    if (strain(kind) < Infinity) counts[kind] = (counts[kind] ?? 0) + change;
  }
  return counts;
}

/** One more or fewer of a kind, and one of a kind in exchange for one of another. */
function neighboursOf(kinds: readonly FoeKind[], counts: readonly number[], change: 1 | -1): number[][] {
  const moved = (from: readonly number[], kind: number, by: number): number[] =>
    from.with(kind, (from[kind] ?? 0) + by);
  const singles = kinds.map((_, kind) => moved(counts, kind, change));
  const swaps = singles.flatMap((single, kind) =>
    kinds.flatMap((_, other) => (other === kind ? [] : [moved(single, other, -change)])),
  );
  const isPossible = (tried: number[]): boolean =>
    total(tried) > 0 &&
    kinds.every(({ ids, unique }, kind) => tried[kind]! >= 0 && !(unique && tried[kind]! > ids.length));
  return [...singles, ...swaps].filter(isPossible);
}

/** One search for the numbers of foes that make a fight as hard as the GM wants. */
export class Sizing {
  readonly #scenario: Scenario;
  readonly #kinds: readonly FoeKind[];
  readonly #wanted: Difficulty;
  readonly #play: Play;
  readonly #tried = new Map<string, Proposal>();

  constructor(scenario: Scenario, kinds: readonly FoeKind[], wanted: Difficulty, play: Play) {
    this.#scenario = scenario;
    this.#kinds = kinds;
    this.#wanted = wanted;
    this.#play = play;
  }

  /** The best that it finds, which may fall in another band if one foe more or fewer jumps right over this one. */
  async propose(): Promise<Proposal | undefined> {
    await this.#bracket();
    const most = this.#tried.size + MOST_NEIGHBOURS;
    while (this.#tried.size < most && !this.#isGood(this.#best())) {
      const next = this.#nextNeighbour();
      if (!next) break;
      await this.#shareOf(next);
    }
    for (const counts of this.#unmixed()) if (!this.#isGood(this.#best())) await this.#shareOf(counts);
    const best = this.#best();
    return best && { ...best, share: partyShare(await this.#play(best.scenario, FIGHTS.last, "last")) };
  }

  get #aim(): number {
    return BANDS[this.#wanted].aim;
  }

  /** Within the band, and not at its very edge, where the next forecast might name it otherwise. */
  #isGood(proposal: Proposal | undefined): boolean {
    if (!proposal) return false;
    return difficultyOf(proposal.share + (proposal.share - this.#aim) / 2) === this.#wanted;
  }

  /** An untried step towards the aim, from whichever mix has come nearest. */
  #nextNeighbour(): number[] | undefined {
    const steps = [...this.#tried.values()].flatMap(({ counts, share }) =>
      neighboursOf(this.#kinds, counts, share < this.#aim ? -1 : 1)
        .map((next, place) => ({ next, cost: Math.abs(share - this.#aim) + place * COST_OF_A_TRY }))
        .filter(({ next }) => !this.#tried.has(next.join()) && resize(this.#scenario, this.#kinds, next)),
    );
    return steps.sort((a, b) => a.cost - b.cost)[0]?.next;
  }

  /** A last resort, since it changes the fight most: about as many foes as came nearest, but all of one kind. */
  #unmixed(): number[][] {
    const near = total(this.#best()?.counts ?? []);
    return [near, near + 1, near - 1].flatMap((count) =>
      this.#kinds.flatMap(({ unique }, kind) =>
        unique || count < 1 ? [] : [this.#kinds.map((_, other) => (other === kind ? count : 0))],
      ),
    );
  }

  #best(): Proposal | undefined {
    const miss = ({ share }: Proposal): number =>
      Math.abs(share - this.#aim) + (difficultyOf(share) === this.#wanted ? 0 : 1);
    return [...this.#tried.values()].sort((a, b) => miss(a) - miss(b))[0];
  }

  /** Tries sizes until it has one easier than the aim and the next one harder, by doubling and then halving the steps. */
  async #bracket(): Promise<void> {
    const isEasier = async (steps: number): Promise<boolean> =>
      (await this.#shareOf(stepped(this.#kinds, steps))) >= this.#aim;
    const adding = await isEasier(0);
    const foes = total(stepped(this.#kinds, 0));
    const furthest = adding ? LIMITS.combatants - this.#scenario.roster.length : foes - 1;
    const isShort = async (steps: number): Promise<boolean> => (await isEasier(adding ? steps : -steps)) === adding;
    let [short, past] = [0, Math.min(1, furthest)];
    while (short < furthest && (await isShort(past))) [short, past] = [past, Math.min(2 * past, furthest)];
    while (past - short > 1) {
      const middle = (short + past) >> 1;
      if (await isShort(middle)) short = middle;
      else past = middle;
    }
  }

  /** More foes than the map has room for count as unbeatable. */
  async #shareOf(counts: number[]): Promise<number> {
    const known = this.#tried.get(counts.join());
    if (known) return known.share;
    const resized = resize(this.#scenario, this.#kinds, counts);
    if (!resized) return 0;
    let tally = await this.#play(resized.scenario, FIGHTS.glance, "glance");
    if (Math.abs(partyShare(tally) - this.#aim) < FAR) {
      tally = addTally(tally, await this.#play(resized.scenario, FIGHTS.look, "look"));
    }
    this.#tried.set(counts.join(), { ...resized, counts, share: partyShare(tally) });
    return partyShare(tally);
  }
}
