/** `foundry.utils`: every export of this module is a member. */
export { Collection } from "./collection.ts";
export * from "./objects.ts";

export function escapeHTML(value: unknown): string {
  const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(value).replace(/[&<>"']/g, (character) => entities[character] ?? character);
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: number | undefined;
  return function (this: unknown, ...args) {
    window.clearTimeout(timer);
    timer = window.setTimeout(() => callback.apply(this, args), delay);
  };
}

/** The absolute path of a file under the route prefix. */
export function getRoute(path: string): string {
  return new URL(path.replace(/^\//, ""), location.href).pathname;
}

/** Runs tasks one at a time, in the order they were added. */
export class Semaphore {
  #last: Promise<unknown> = Promise.resolve();

  add<A extends unknown[], R>(task: (...args: A) => R | Promise<R>, ...args: A): Promise<R> {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => undefined);
    // A promise of the caller's own, so that a failure which nobody awaits is still reported.
    return result.then((value) => value);
  }
}
