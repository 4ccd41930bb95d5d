import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { FORMAT, migrated } from "../migrations/chain.ts";
import { CardSchema, type Card } from "./schema.ts";

/** A long run of moves repeats itself, and deflates to a twentieth. */
const LONGEST_PLAIN = 16_000;

/** A card as one string, which Foundry neither merges nor expands: JSON, or for a long one deflated JSON in base64. */
export function encodeCard(card: Card): string {
  const json = JSON.stringify(card);
  return json.length > LONGEST_PLAIN ? btoa(strFromU8(deflateSync(strToU8(json)), true)) : json;
}

/** Undefined if it is damaged. */
export function decodeCard(stored: string, format = FORMAT): Card | undefined {
  try {
    const json = stored.startsWith("{") ? stored : strFromU8(inflateSync(strToU8(atob(stored), true)));
    return v.parse(CardSchema, migrated("card", JSON.parse(json), format));
  } catch {
    return undefined;
  }
}
