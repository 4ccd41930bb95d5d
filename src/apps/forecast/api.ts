import { awaited } from "../../rules/engine/advance.ts";
import { TACTICS, type Tactics } from "../../rules/engine/fight.ts";
import { fold, Form, type Input } from "../../rules/engine/form.ts";
import type { Command } from "../../rules/engine/move.ts";
import { sidesOf } from "../../rules/engine/sides.ts";
import { ALL_SEEING } from "../../rules/engine/visibility.ts";
import { scenarioOf } from "../../rules/forecast/scenario.ts";
import { meanLength } from "../../rules/forecast/tally.ts";
import { LIMITS } from "../../rules/limits.ts";
import { say, who } from "../../rules/text/phrase.ts";
import { Refusal, refuse } from "../../rules/text/refusal.ts";
import { cunningCommand } from "../../workers/advice.ts";
import { FIGHTS, ForecastPool, USUAL_SEED } from "../../workers/forecast-pool.ts";

const MOST_FIGHTS = 100_000;

export interface ForecastOptions {
  fights?: number;
  seed?: string | number;
}

export interface AdviceOptions {
  tactics?: Tactics;
  seed?: string | number;
}

export interface Forecast {
  /** How many were played: fewer than asked, if the time ran out. */
  fights: number;
  /** Each side's share, from 0 to 1. */
  wins: Record<string, number>;
  /** The mean length of those that ended. Null if none did. */
  rounds: number | null;
}

/** Reads a GM's options as a move's answers are read. @throws Refusal for any that is wrong or unknown. */
function readOptions<T>(options: unknown, read: (form: Form) => T): T & { seed: string } {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  if (typeof options !== "object" || Array.isArray(options)) refuse("forecast.refusal.options");
  const input = { ...options } as Input;
  const form = new Form("forecast", input, ALL_SEEING);
  const answers = { ...read(form), seed: fold(form.text("seed", LIMITS.name)) || USUAL_SEED };
  const given = Object.keys(input).filter((name) => input[name] !== undefined);
  return form.used < given.length ? refuse("forecast.refusal.stray", { given }) : answers;
}

export async function forecast(options: ForecastOptions, combat: Combat.Implementation): Promise<Forecast> {
  const { count, seed } = readOptions(options, (form) => ({
    count: form.number("fights", { min: 1, max: MOST_FIGHTS }, FIGHTS),
  }));
  const fight = combat.reading.requireFight();
  const pool = new ForecastPool();
  const tally = await pool.play(scenarioOf(fight), seed, count).finally(() => pool.end());
  const wins = Object.fromEntries(sidesOf(fight).map((side) => [side, (tally.wins[side] ?? 0) / tally.fights]));
  return { fights: tally.fights, wins, rounds: meanLength(tally) ?? null };
}

export async function advise(combatant: Combatant.Implementation, options: AdviceOptions): Promise<Command> {
  const { tactics, seed } = readOptions(options, (form) => ({
    tactics: form.pickOrNone("tactics", TACTICS, (id) => say(`tactics.${id}.name`)),
  }));
  const fight = combatant?.parent?.reading.requireFight() ?? refuse("refusal.gone");
  const me = fight.byId.get(combatant.id ?? "") ?? refuse("refusal.gone");
  if (!fight.round) refuse("refusal.notStarted");
  if (!awaited(fight).includes(me)) throw new Refusal(ALL_SEEING.reveal(say("refusal.notAwaited", { name: who(me) })));
  return (tactics ?? fight.tactics) === "cunning" ? cunningCommand(fight, me, seed) : fight.rules.policy(fight, me);
}
