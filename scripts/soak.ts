/** `npm run soak -- [--commands 10000] [--seed 1]`. docs/shared-table.md says what it checks. */
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { servePractice } from "../cli/play.ts";
import { launchOptions } from "./chromium.ts";
import { DIST, PRACTICE } from "./paths.ts";
import { soak, type Plan, type Report } from "./soak/fight.ts";

const GAMES = ["pin", "keep", "pool"] as const;
/** Each fight starts a fresh world, so that reloading a seat stays quick. */
const MOST_PER_FIGHT = 500;

const { values } = parseArgs({
  options: { commands: { type: "string", default: "10000" }, seed: { type: "string", default: "1" } },
});
const perGame = Number(values.commands) / GAMES.length;
if (!(perGame > 0)) throw new Error(`--commands takes a number above 0, not "${values.commands}".`);
const fights = Math.ceil(perGame / MOST_PER_FIGHT);

const { server, url } = await servePractice({ system: DIST, practice: PRACTICE }, "0");
const launch = launchOptions();
// Nobody is looking, and every redraw would fetch the tokens' pictures.
const browser = await chromium.launch({
  ...launch,
  args: [...(launch.args ?? []), "--blink-settings=imagesEnabled=false"],
});
const reports: Report[] = [];

async function run(plan: Plan): Promise<void> {
  const page = await browser.newPage({ baseURL: url });
  try {
    const report = await soak(page, plan);
    reports.push(report);
    console.log(`${plan.seed}: ${report.sent} sent, ${report.accepted} accepted, ${report.faults.length} faults`);
  } catch (error) {
    console.error(`${plan.seed} failed:`, error);
    process.exitCode = 1;
  }
  await page.close();
}

// The games run side by side, since much of a fault is waiting.
await Promise.all(
  GAMES.map(async (world) => {
    for (let fight = 1; fight <= fights; fight++) {
      await run({ world, seed: `${values.seed}-${world}-${fight}`, commands: Math.ceil(perGame / fights) });
    }
  }),
);
await browser.close();
server.close();

const totals: Record<string, number> = {};
for (const { faults, ...counts } of reports) {
  for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
  for (const name of faults) totals[name] = (totals[name] ?? 0) + 1;
}
console.table(totals);
console.log(process.exitCode ? "The soak failed." : "Every seat ended equal to the fault-free replay.");
