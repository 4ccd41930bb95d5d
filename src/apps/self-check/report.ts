import { t } from "../../foundry/text.ts";
import type { Check } from "./check.ts";
import type { Result, SelfCheckRun } from "./run.ts";

const STACK_LINES = 4;

export const titleOf = ({ id }: Check): string => t(`selfCheck.check.${id}`);
export const statusOf = ({ status }: Result): string => t(`selfCheck.status.${status}`);

function versions(): { name: string; value: string }[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return Object.entries({
    foundry: game.version,
    system: `${game.system.id} ${game.system.version}`,
    browser: navigator.userAgent,
    modules: modules.join(", ") || t("selfCheck.noModules"),
  }).map(([id, value]) => ({ name: t(`selfCheck.version.${id}`), value }));
}

export function summaryOf(run: SelfCheckRun): string {
  if (!run.finished) return t("selfCheck.running");
  const counts = { pass: run.count("pass"), count: run.count("fail"), notTried: run.count("notTried") };
  return t(counts.count ? "selfCheck.failed" : "selfCheck.passed", counts);
}

function linesOf(check: Check, result: Result): string[] {
  const frames = result.stack?.split("\n").filter((line) => /:\d+:\d+/.test(line)) ?? [];
  const details = [result.reason ?? [], frames.slice(0, STACK_LINES)].flat();
  return [`[${statusOf(result)}] ${titleOf(check)}`, ...details.map((line) => `    ${line.trim()}`)];
}

/** Plain text for a bug report, which is public, so it leaves out the server's address. */
export function reportOf(run: SelfCheckRun): string {
  const head = [summaryOf(run), ...versions().map(({ name, value }) => `${name}: ${value}`)];
  const groups = run.groups.map(({ title, checks }) => [
    title,
    ...checks.flatMap((check) => linesOf(check, run.resultOf(check))),
  ]);
  return [head, ...groups]
    .map((lines) => lines.join("\n"))
    .join("\n\n")
    .replaceAll(location.origin, "");
}
