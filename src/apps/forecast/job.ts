import type { Scenario } from "../../rules/forecast/scenario.ts";

/** What the worker is sent. It answers with a `Tally` as often as it has news. */
export interface Job {
  scenario: Scenario;
  seed: string;
}

/** A rough figure, a usable one and the last. The worker reports at each, however fast it gets there. */
export const MILESTONES = [100, 1000, 10_000] as const;
export const FIGHTS = MILESTONES[2];
