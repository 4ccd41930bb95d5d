import type { Job, Results } from "./jobs.ts";
// Inline, because browsers refuse a worker's script from another origin, such as a host's CDN.
import InlineWorker from "./worker.ts?worker&inline";

/** Runs jobs off the page's thread, one after another. */
export class RulesWorker {
  readonly #worker = new InlineWorker();
  readonly #waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];

  constructor() {
    this.#worker.addEventListener("message", ({ data }) => this.#waiting.shift()?.resolve(data));
    this.#worker.addEventListener("error", ({ message }) => this.#waiting.shift()?.reject(new Error(message)));
  }

  run<Kind extends Job["kind"]>(job: Job & { kind: Kind }): Promise<Results[Kind]> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve: (result) => resolve(result as Results[Kind]), reject });
      this.#worker.postMessage(job);
    });
  }

  /** Jobs that are under way never answer. */
  end(): void {
    this.#worker.terminate();
  }
}
