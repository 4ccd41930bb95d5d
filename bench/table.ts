import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import { withTable } from "../scripts/open-table.ts";
import { RULE_SETS } from "../src/rules/registry.ts";
import { duration, type Row, type Timings } from "./timing.ts";

async function seatScript(): Promise<string> {
  const lib = {
    entry: fileURLToPath(new URL("seat/index.ts", import.meta.url)),
    name: "bench",
    formats: ["iife" as const],
  };
  const [built] = (await build({
    configFile: false,
    logLevel: "warn",
    build: { lib, write: false },
  })) as Rolldown.RolldownOutput[];
  return built?.output[0].code ?? "";
}

/** Times the built system in Chromium, on the stand-in, whose own costs are included. */
export async function benchTable(): Promise<Row[]> {
  const content = await seatScript();
  const byGame: Timings[] = [];
  for (const { id } of RULE_SETS) {
    await withTable(`world=${id}&seats=gm`, {}, async ({ gm }) => {
      await gm.addScriptTag({ content });
      byGame.push(await gm.evaluate<Timings>("bench.run()"));
    });
  }
  const games = RULE_SETS.map(({ id }) => id).join(" / ");
  return (byGame[0] ?? []).flatMap(([what, , redraws], index) => {
    const across = byGame.map((timings) => timings[index] ?? ([what, NaN] as const));
    const row = { what: `${what} (${games})`, ours: across.map(([, time]) => duration(time)).join(" / ") };
    if (redraws === undefined) return row;
    const ours = across.map((timing) => timing[2]?.toFixed(2)).join(" / ");
    return [row, { what: "tracker redraws per write", ours, target: "at most 1" }];
  });
}
