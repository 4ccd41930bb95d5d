/** A fight that is undecided after this many rounds, counting the one it is in, is reported as unfinished. */
export const ROUND_LIMIT = 100;

/** Standard deviations in a 95% interval. */
const Z = 1.96;

/** What the fights so far came to. Its size does not depend on how many they were. */
export interface Tally {
  fights: number;
  /** By side. */
  wins: Record<string, number>;
  draws: number;
  unfinished: number;
  /** How many fights ended in each round, from the round in which they began. */
  lengths: number[];
  /** How many fights each of the roster ended down, in its order. */
  downs: number[];
}

export function emptyTally(fighters: number): Tally {
  const zeros = (length: number): number[] => Array.from({ length }, () => 0);
  return { fights: 0, wins: {}, draws: 0, unfinished: 0, lengths: zeros(ROUND_LIMIT), downs: zeros(fighters) };
}

/** The longer arm of Wilson's 95% interval, which unlike the textbook margin is not 0 for what never happened. */
export function marginOfError(count: number, fights: number): number {
  const share = count / fights;
  const centre = (count + Z ** 2 / 2) / (fights + Z ** 2);
  const radius = (Z * Math.sqrt(count * (1 - share) + Z ** 2 / 4)) / (fights + Z ** 2);
  return radius + Math.abs(centre - share);
}

/** The rounds that a finished fight took on average, if any finished. */
export function meanLength({ lengths, fights, unfinished }: Tally): number | undefined {
  if (fights === unfinished) return undefined;
  return lengths.reduce((sum, count, ahead) => sum + count * (ahead + 1), 0) / (fights - unfinished);
}

/** The fewest rounds within which this share of the finished fights ended. */
export function lengthWithin({ lengths, fights, unfinished }: Tally, share: number): number {
  let ended = 0;
  return 1 + lengths.findIndex((count) => (ended += count) >= share * (fights - unfinished));
}

/** Adds the fights of `more`, which were played on the same roster. */
export function addTally(tally: Tally, more: Tally): Tally {
  const sums = (a: number[], b: number[]): number[] => a.map((count, place) => count + (b[place] ?? 0));
  const wins = { ...tally.wins };
  for (const [side, count] of Object.entries(more.wins)) wins[side] = (wins[side] ?? 0) + count;
  return {
    fights: tally.fights + more.fights,
    wins,
    draws: tally.draws + more.draws,
    unfinished: tally.unfinished + more.unfinished,
    lengths: sums(tally.lengths, more.lengths),
    downs: sums(tally.downs, more.downs),
  };
}
