import type { Scenario } from "../rules/forecast/scenario.ts";
import { addTally, emptyTally, type Tally } from "../rules/forecast/tally.ts";
import { RulesWorker } from "./rules-worker.ts";

export const FIGHTS = 10_000;
export const USUAL_SEED = "1";
export const MOST_SECONDS = 10;

const MOST_WORKERS = 8;
/** Fights times fighters in one job: enough to outweigh sending it, and few enough to report often. */
const JOB_SIZE = 800;

/** Plays forecasts on a worker for each core. Each batch has a seed of its own, so the cores' number changes no figure. */
export class ForecastPool {
  readonly #workers: RulesWorker[] = [];

  /** Resolves when all the fights are played, or with as many as were after `MOST_SECONDS`. */
  async play(scenario: Scenario, seed: string, fights: number, onProgress?: (tally: Tally) => void): Promise<Tally> {
    const batch = Math.ceil(JOB_SIZE / scenario.roster.length);
    const deadline = performance.now() + MOST_SECONDS * 1000;
    let tally = emptyTally(scenario.roster.length);
    let given = 0;
    const keepBusy = async (_: unknown, place: number): Promise<void> => {
      const worker = (this.#workers[place] ??= new RulesWorker());
      while (given < fights && performance.now() < deadline) {
        const job = { scenario, seed: `${seed}/${given}`, fights: Math.min(batch, fights - given) };
        given += batch;
        const played = await worker.run({ kind: "forecast", ...job });
        tally = addTally(tally, played);
        onProgress?.(tally);
      }
    };
    const length = Math.min(navigator.hardwareConcurrency, MOST_WORKERS, Math.ceil(fights / batch));
    await Promise.all(Array.from({ length }, keepBusy));
    return tally;
  }

  /** A forecast that is under way never resolves. */
  end(): void {
    for (const worker of this.#workers.splice(0)) worker.end();
  }
}
