import { t } from "../../foundry/text.ts";
import type { Fight } from "../../rules/engine/fight.ts";
import { DIFFICULTIES, difficultyOf, PARTY, partyShare, type Difficulty } from "../../rules/forecast/difficulty.ts";
import type { FoeKind } from "../../rules/forecast/resize.ts";
import type { Scenario } from "../../rules/forecast/scenario.ts";
import { Sizing, type Proposal } from "../../rules/forecast/sizing.ts";
import type { Tally } from "../../rules/forecast/tally.ts";
import { percent } from "../../rules/text/phrase.ts";
import { ForecastPool } from "../../workers/forecast-pool.ts";

export interface SizingContext {
  verdict: string;
  difficulty: Difficulty;
  choices: { id: Difficulty; label: string; pressed: boolean }[];
  message: string | undefined;
  changes: string[];
}

/** The standing NPCs who are not on the party's side, by the actor that they are copies of. */
function foeKindsOf(combat: Combat.Implementation, fight: Fight): FoeKind[] {
  const foes = fight.fighters.filter(({ npc, out, side }) => npc && !out && side !== PARTY && side !== "neutral");
  const combatants = foes.flatMap(({ id }) => combat.combatants.get(id) ?? []);
  return [...Map.groupBy(combatants, ({ actorId }) => actorId).values()].map((copies) => {
    const { token, actor, name } = copies[0]!;
    return {
      name: (copies.length > 1 && token?.baseActor?.prototypeToken.name) || name || "",
      ids: copies.map(({ id }) => id ?? ""),
      unique: (token ?? actor?.prototypeToken)?.actorLink ?? true,
    };
  });
}

/** One search for the foes that give a fight the difficulty that the GM picked. */
export class SizingRun {
  readonly wanted: Difficulty;
  proposal: Proposal | undefined;
  #state: "searching" | "found" | "failed" = "searching";
  readonly #scenario: Scenario;
  readonly #kinds: FoeKind[];
  readonly #pool = new ForecastPool();

  constructor(combat: Combat.Implementation, fight: Fight, scenario: Scenario, wanted: Difficulty) {
    this.wanted = wanted;
    this.#kinds = foeKindsOf(combat, fight);
    this.#scenario = scenario;
  }

  async search(): Promise<void> {
    const play = (scenario: Scenario, fights: number, seed: string): Promise<Tally> =>
      this.#pool.play(scenario, seed, fights);
    try {
      if (this.#kinds.length)
        this.proposal = await new Sizing(this.#scenario, this.#kinds, this.wanted, play).propose();
      this.#state = "found";
    } catch (error) {
      console.error(error);
      this.#state = "failed";
    }
    this.cancel();
  }

  cancel(): void {
    this.#pool.end();
  }

  get changes(): string[] {
    return this.#kinds.flatMap(({ name, ids }, kind) => {
      const more = (this.proposal?.counts[kind] ?? ids.length) - ids.length;
      return more
        ? t(more > 0 ? "forecast.sizing.add" : "forecast.sizing.remove", { name, number: Math.abs(more) })
        : [];
    });
  }

  get message(): string {
    if (this.#state !== "found")
      return t(this.#state === "failed" ? "forecast.state.failed" : "forecast.sizing.searching");
    if (!this.proposal) return t("forecast.sizing.noFoes");
    const reached = difficultyOf(this.proposal.share);
    const slots = {
      chance: percent(this.proposal.share),
      wanted: t(`forecast.difficulty.${this.wanted}`),
      reached: t(`forecast.difficulty.${reached}`),
    };
    if (reached !== this.wanted) return t("forecast.sizing.nearest", slots);
    return t(this.changes.length ? "forecast.sizing.found" : "forecast.sizing.already", slots);
  }
}

/** Undefined where there is no party whose chances could name the fight. */
export function sizingContext(fight: Fight, tally: Tally, run: SizingRun | undefined): SizingContext | undefined {
  if (!tally.fights || !fight.fighters.some(({ side, out }) => side === PARTY && !out)) return undefined;
  const difficulty = difficultyOf(partyShare(tally));
  return {
    difficulty,
    verdict: t(`forecast.verdict.${difficulty}`),
    choices: DIFFICULTIES.map((id) => ({ id, label: t(`forecast.choose.${id}`), pressed: id === run?.wanted })),
    message: run?.message,
    changes: run?.changes ?? [],
  };
}
