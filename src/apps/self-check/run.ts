import { t, text } from "../../foundry/text.ts";
import { Refusal } from "../../rules/text/refusal.ts";
import type { Check, Group } from "./check.ts";
import { Mismatch, NotTried } from "./findings.ts";
import { endsWithin, TIME_LIMIT_SECONDS, until } from "./patience.ts";
import { Sandbox } from "./sandbox.ts";

export type Status = "waiting" | "running" | "pass" | "fail" | "notTried";

export interface Result {
  status: Status;
  reason?: string | undefined;
  /** Where an unforeseen error came from. */
  stack?: string | undefined;
}

/** How long a check that was cut short gets to finish the write that it had begun. */
const GRACE_SECONDS = 3;

/** A window that is opened again waits for its last run to tidy up. */
const runs = new foundry.utils.Semaphore(1);

function resultOfError(error: unknown): Result {
  if (error instanceof NotTried) return { status: "notTried", reason: error.message };
  if (error instanceof Mismatch) return { status: "fail", reason: error.message };
  if (error instanceof Refusal) return { status: "fail", reason: text(error.reason) };
  if (error instanceof DOMException && error.name === "TimeoutError") {
    return { status: "fail", reason: t("selfCheck.timedOut", { seconds: TIME_LIMIT_SECONDS }) };
  }
  return { status: "fail", reason: String(error), stack: error instanceof Error ? error.stack : undefined };
}

/** Core does not await its turn events or redraws, so their errors reach no caller. */
function watchForErrors(sandbox: Sandbox): unknown[] {
  const errors: unknown[] = [];
  const onRejection = ({ reason }: PromiseRejectionEvent): void => void errors.push(reason);
  addEventListener("unhandledrejection", onRejection);
  sandbox.afterwards(() => removeEventListener("unhandledrejection", onRejection));
  sandbox.untilCleared(
    "error",
    Hooks.on("error", (...[, error]: unknown[]) => void errors.push(error)),
  );
  return errors;
}

async function attemptCheck(check: Check, stopped: AbortSignal): Promise<Result> {
  const sandbox = new Sandbox(AbortSignal.any([stopped, AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000)]));
  const strayErrors = watchForErrors(sandbox);
  const work = (async () => check.run(sandbox))();
  const passed = (reason: string | void): Result => ({ status: "pass", reason: reason ?? undefined });
  const result = await until(sandbox.signal, work).then(passed, resultOfError);
  const ended = await endsWithin(GRACE_SECONDS, work);
  await endsWithin(TIME_LIMIT_SECONDS, sandbox.clear());
  // What a stuck check was making may yet arrive.
  if (!ended) void Promise.allSettled([work]).then(() => sandbox.clear());
  return result.status === "pass" && strayErrors.length ? resultOfError(strayErrors[0]) : result;
}

/** One pass through the checks, in order. */
export class SelfCheckRun {
  readonly groups: readonly Group[];
  finished = false;
  readonly #results = new Map<Check, Result>();
  readonly #stopper = new AbortController();

  constructor(groups: readonly Group[]) {
    this.groups = groups;
  }

  get checks(): Check[] {
    return this.groups.flatMap((group) => group.checks);
  }

  resultOf(check: Check): Result {
    return this.#results.get(check) ?? { status: "waiting" };
  }

  count(status: Status): number {
    return this.checks.filter((check) => this.resultOf(check).status === status).length;
  }

  async start(onChange: () => void): Promise<void> {
    const { signal } = this.#stopper;
    await runs.add(async () => {
      for (const check of this.checks) {
        if (signal.aborted) return;
        this.#results.set(check, { status: "running" });
        onChange();
        this.#results.set(check, await attemptCheck(check, signal));
      }
    });
    this.finished = true;
    onChange();
  }

  /** The check in hand still removes what it made. */
  stop(): void {
    this.#stopper.abort();
  }
}
