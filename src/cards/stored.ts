import { inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { FORMAT, migrated } from "../migrations/chain.ts";
import { CardSchema, type Card } from "./schema.ts";

/** Reads what `encodeCard` wrote. Undefined if it is damaged. */
export function decodeCard(stored: string, format = FORMAT): Card | undefined {
  try {
    const json = stored.startsWith("{") ? stored : strFromU8(inflateSync(strToU8(atob(stored), true)));
    return v.parse(CardSchema, migrated("card", JSON.parse(json), format));
  } catch {
    return undefined;
  }
}
