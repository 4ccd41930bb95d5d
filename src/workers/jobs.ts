import type { Command } from "../rules/engine/move.ts";
import type { Scenario } from "../rules/forecast/scenario.ts";
import type { Tally } from "../rules/forecast/tally.ts";

/** What a worker is sent. It answers each job with one message. */
export type Job = { scenario: Scenario; seed: string } & (
  { kind: "forecast"; fights: number } | { kind: "advice"; actor: string }
);

export interface Results {
  forecast: Tally;
  /** Best first. */
  advice: Command[];
}
