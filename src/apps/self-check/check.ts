import type { Sandbox } from "./sandbox.ts";

export interface Check {
  /** Labelled `selfCheck.check.<id>`. */
  id: string;
  /** Throws to fail. Where the system works under either of two behaviours, it returns which one it met. */
  run(sandbox: Sandbox): Promise<string | void> | string | void;
}

export interface Group {
  title: string;
  game?: string;
  checks: Check[];
}
