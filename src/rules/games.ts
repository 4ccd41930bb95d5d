import type { GameBasics, RuleSet } from "./engine/rule-set.ts";
import { keepBasics } from "./keep/basics.ts";
import { pinBasics } from "./pin/basics.ts";
import { poolBasics } from "./pool/basics.ts";
import { refuse } from "./text/refusal.ts";

/** Most worlds play one game, so the rules for its fights are fetched once it has a character. */
const FIGHT_RULES = new Map<GameBasics, () => Promise<RuleSet>>([
  [pinBasics, async () => (await import("./pin/index.ts")).pin],
  [keepBasics, async () => (await import("./keep/index.ts")).keep],
  [poolBasics, async () => (await import("./pool/index.ts")).pool],
]);

/** Every game. The rest of the system is generated from this list. */
export const GAMES: readonly GameBasics[] = [...FIGHT_RULES.keys()];

export const LOADING = "refusal.loading";

const loads = new Map<GameBasics, Promise<unknown>>();
const loaded = new Map<GameBasics, RuleSet>();
const listeners: (() => void)[] = [];

export function findGame(id: string | undefined): GameBasics | undefined {
  return GAMES.find((game) => game.id === id);
}

export function startLoading(game: GameBasics): void {
  const fetchRules = loads.has(game) ? undefined : FIGHT_RULES.get(game);
  if (!fetchRules) return;
  const load = fetchRules().then((rules) => {
    loaded.set(game, rules);
    for (const listener of listeners) listener();
  });
  loads.set(game, load);
}

/** @throws Refusal while they are on their way. Whatever can wait awaits `rulesLoaded` first. */
export function rulesOf(game: GameBasics): RuleSet {
  startLoading(game);
  return loaded.get(game) ?? refuse(LOADING);
}

/** Resolves once every game that has been asked for is here, or has failed to come. */
export async function rulesLoaded(): Promise<void> {
  if (loaded.size < loads.size) await Promise.allSettled(loads.values());
}

export function onRulesLoaded(listener: () => void): void {
  listeners.push(listener);
}
