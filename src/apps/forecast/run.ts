import type { Fight } from "../../rules/engine/fight.ts";
import { openScenario, scenarioOf, type Scenario } from "../../rules/forecast/scenario.ts";
import { emptyTally, type Tally } from "../../rules/forecast/tally.ts";
import { FIGHTS, ForecastPool } from "../../workers/forecast-pool.ts";

const REDRAW_EVERY_MS = 150;

/** One forecast, on workers of its own. */
export class ForecastRun {
  readonly scenario: Scenario;
  /** The fight as it stood when the run began. */
  readonly fight: Fight;
  tally: Tally;
  /** It is `outOfTime` when the fights were too large for all of them to be played. */
  state: "running" | "done" | "outOfTime" | "cancelled" | "failed" = "running";
  /** Why it failed, for the self-check's report. */
  error: unknown;
  readonly #pool = new ForecastPool();
  readonly #onChange: () => void;
  #redrawn = -Infinity;

  /** @throws Refusal if there is nothing to forecast. */
  constructor(fight: Fight, seed: string, onChange: () => void) {
    this.scenario = scenarioOf(fight);
    this.fight = openScenario(fight.rules, this.scenario);
    this.tally = emptyTally(fight.fighters.length);
    this.#onChange = onChange;
    this.#pool
      .play(this.scenario, seed, FIGHTS, (tally) => this.#onProgress(tally))
      .then(
        ({ fights }) => this.#end(fights < FIGHTS ? "outOfTime" : "done"),
        (error: unknown) => {
          console.error(error);
          this.error = error;
          this.#end("failed");
        },
      );
  }

  /** Keeps the figures so far. */
  cancel(): void {
    this.#end("cancelled");
  }

  #onProgress(tally: Tally): void {
    if (this.state !== "running") return;
    this.tally = tally;
    if (performance.now() - this.#redrawn < REDRAW_EVERY_MS) return;
    this.#redrawn = performance.now();
    this.#onChange();
  }

  #end(state: ForecastRun["state"]): void {
    if (this.state !== "running") return;
    this.state = state;
    this.#pool.end();
    this.#onChange();
  }
}
