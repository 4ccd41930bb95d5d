/** Errands belong to no encounter, so their ledger is a hidden world setting. It has a head and receipts, but no undo. */
import * as v from "valibot";
import { SYSTEM_ID } from "../../foundry/system.ts";
import type { Values } from "../changes.ts";
import { marked, type Mark } from "../documents.ts";
import { BLANK_LEDGER, Ledger } from "../ledger.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "pin-keep-pool.errands": string;
  }
}

const Saved = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ values: v.record(v.string(), v.unknown()), referee: v.optional(v.string()) }),
);

/** A setting is written whole, so it holds the mark itself. */
function saved(): { values: Values } & Mark {
  const { success, output } = v.safeParse(Saved, game.settings.get(SYSTEM_ID, "errands"));
  return success ? (output as { values: Values }) : { values: {} };
}

export function registerErrandLedger(onChange: (mark: Mark) => void): void {
  const hidden = { scope: "world", config: false, type: String, default: "" } as const;
  game.settings.register(SYSTEM_ID, "errands", { ...hidden, onChange: () => onChange(saved()) });
}

export function errandValues(): Values {
  return saved().values;
}

export function errandLedger(): Ledger {
  const { system } = foundry.utils.expandObject(errandValues()) as { system?: Values };
  return new Ledger({ ...BLANK_LEDGER, ...system });
}

export async function writeErrandLedger(values: Values): Promise<void> {
  const json = JSON.stringify({ values: { ...errandValues(), ...values }, ...marked().pkp });
  await game.settings.set(SYSTEM_ID, "errands", json);
}
