import { cpus } from "node:os";
import { benchCunning } from "./cunning.ts";
import { benchForecast } from "./forecast.ts";
import { benchMap } from "./map.ts";
import { benchOdds } from "./odds.ts";
import { benchRolling } from "./rolling.ts";
import { benchTable } from "./table.ts";
import type { Row } from "./timing.ts";

const BENCHES: Record<string, () => Row[] | Promise<Row[]>> = {
  odds: benchOdds,
  rolling: benchRolling,
  forecast: benchForecast,
  cunning: benchCunning,
  map: benchMap,
  table: benchTable,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}\n`);
console.log("| What | Ours | Peer | Target |\n| --- | --- | --- | --- |");
for (const name of asked) {
  const bench = BENCHES[name];
  if (!bench)
    throw new Error(`There is no benchmark called "${name}". Choose from: ${Object.keys(BENCHES).join(", ")}.`);
  for (const { what, ours, peer = "", target = "" } of await bench())
    console.log(`| ${what} | ${ours} | ${peer} | ${target} |`);
}
