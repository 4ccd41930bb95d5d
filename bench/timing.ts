/** One line of the report. */
export interface Row {
  what: string;
  ours: string;
  peer?: string;
  target?: string;
}

/** What a seat of the practice table measured. */
export type Timings = [what: string, milliseconds: number, redrawsPerWrite?: number][];

const WARM_UP_MS = 300;
const RUN_MS = 150;
const RUNS = 9;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Milliseconds per call of a batch that is repeated for about `duration`. */
function timeFor(duration: number, batch: () => unknown): number {
  const start = performance.now();
  let calls = 0;
  do {
    batch();
    calls++;
  } while (performance.now() - start < duration);
  return (performance.now() - start) / calls;
}

/** The median milliseconds per call of each batch. They take turns, so that a busy machine slows all alike. */
export function timeTogether(...batches: (() => unknown)[]): number[] {
  for (const batch of batches) timeFor(WARM_UP_MS, batch);
  const runs = Array.from({ length: RUNS }, () => batches.map((batch) => timeFor(RUN_MS, batch)));
  return batches.map((_, index) => median(runs.map((run) => run[index] ?? NaN)));
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toPrecision(3)} s`;
  if (milliseconds >= 1) return `${milliseconds.toPrecision(3)} ms`;
  if (milliseconds >= 1e-3) return `${(milliseconds * 1e3).toPrecision(3)} µs`;
  return `${Math.round(milliseconds * 1e6)} ns`;
}
