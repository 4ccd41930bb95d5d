import { deflateSync, strFromU8, strToU8 } from "fflate";
import type { Card } from "./schema.ts";

/** A long run of moves repeats itself, and deflates to a twentieth. */
const LONGEST_PLAIN = 16_000;

/** A card as one string, which Foundry neither merges nor expands: JSON, or for a long one deflated JSON in base64. */
export function encodeCard(card: Card): string {
  const json = JSON.stringify(card);
  return json.length > LONGEST_PLAIN ? btoa(strFromU8(deflateSync(strToU8(json)), true)) : json;
}

/** A card as a ledger holds it until it is posted. */
export function pendingCard(card: Card | undefined, author: string): { json: string; author: string } | undefined {
  return card && { json: encodeCard(card), author };
}
