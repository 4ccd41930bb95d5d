export interface Result {
  result: number;
  active?: boolean;
  count?: number;
  discarded?: boolean;
  exploded?: boolean;
}

export function totalOf(results: Result[]): number {
  return results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
}

/** Applies `k`, `kh` or `kl`, and says whether the modifier was one of them. */
export function keepResults(results: Result[], modifier: string): boolean {
  const match = /^k([hl]?)(\d*)/.exec(modifier.toLowerCase());
  if (!match) return false;
  const ranked = results
    .filter(({ active }) => active)
    .sort((a, b) => (b.result - a.result) * (match[1] === "l" ? -1 : 1));
  for (const result of ranked.slice(Number(match[2]) || 1)) Object.assign(result, { active: false, discarded: true });
  return true;
}
