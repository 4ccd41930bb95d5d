export const TIME_LIMIT_SECONDS = 30;

/** Settles as `work` does, or rejects once `signal` aborts. The work itself goes on. */
export function until<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(signal.reason);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", giveUp));
  });
}

/** Whether `work` ends, well or badly, in that time. */
export function endsWithin(seconds: number, work: Promise<unknown>): Promise<boolean> {
  return until(AbortSignal.timeout(seconds * 1000), Promise.allSettled([work])).then(Boolean, () => false);
}
