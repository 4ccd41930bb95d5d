import type { Fight } from "../../rules/engine/fight.ts";
import { fightOf, scenarioOf, type Scenario } from "../../rules/forecast/scenario.ts";
import { emptyTally, type Tally } from "../../rules/forecast/tally.ts";
import { FIGHTS, type Job } from "./job.ts";
// Inline, because browsers refuse a worker's script from another origin, such as a host's CDN.
import ForecastWorker from "./worker.ts?worker&inline";

/** One forecast, in a worker of its own. */
export class ForecastRun {
  readonly scenario: Scenario;
  /** The fight as it stood when the run began. */
  readonly fight: Fight;
  tally: Tally;
  state: "running" | "done" | "cancelled" | "failed" = "running";
  readonly #worker: Worker;
  readonly #onChange: () => void;

  /** @throws Refusal if there is nothing to forecast. */
  constructor(fight: Fight, seed: string, onChange: () => void) {
    this.scenario = scenarioOf(fight);
    this.fight = fightOf(fight.rules, structuredClone(this.scenario));
    this.tally = emptyTally(fight.fighters.length);
    this.#onChange = onChange;
    this.#worker = new ForecastWorker();
    this.#worker.addEventListener("message", ({ data }: MessageEvent<Tally>) => this.#onReport(data));
    this.#worker.addEventListener("error", () => this.#end("failed"));
    this.#worker.postMessage({ scenario: this.scenario, seed } satisfies Job);
  }

  /** Keeps the figures so far. */
  cancel(): void {
    this.#end("cancelled");
  }

  #onReport(tally: Tally): void {
    if (this.state !== "running") return;
    this.tally = tally;
    if (tally.fights < FIGHTS) this.#onChange();
    else this.#end("done");
  }

  #end(state: ForecastRun["state"]): void {
    if (this.state !== "running") return;
    this.state = state;
    this.#worker.terminate();
    this.#onChange();
  }
}
