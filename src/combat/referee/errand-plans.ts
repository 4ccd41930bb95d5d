import type * as v from "valibot";
import type { Card } from "../../cards/schema.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { withCountsJoined, type Change } from "../changes.ts";
import type { PendingWrites } from "../stored.ts";
import { ErrandBody, wellFormed } from "./messages.ts";
import { refuseIfUnwritable } from "./veto.ts";

export interface ErrandPlan {
  changes: Change[];
  /** Posted in the sender's name. */
  card?: Card | undefined;
  /** Unless this is false, a veto of one change takes back the others. */
  allOrNothing?: boolean;
}

export interface Errand<Schema extends v.GenericSchema = v.GenericSchema> {
  name: string;
  input: Schema;
  /** Runs in the referee's window, and writes nothing. It refuses whatever `user` may not do. */
  plan(input: v.InferOutput<Schema>, user: User.Implementation): ErrandPlan | Promise<ErrandPlan>;
}

export const ERRANDS_BY_NAME = new Map<string, Errand>();

/** @throws Refusal */
export async function pendingFor(body: unknown, user: User.Implementation): Promise<PendingWrites> {
  const { errand: name, input } = wellFormed(ErrandBody, body);
  const errand = ERRANDS_BY_NAME.get(name) ?? refuse("refusal.malformed");
  const { pendingCard } = await import("../../cards/encode.ts");
  const { changes, card, allOrNothing = true } = await errand.plan(wellFormed(errand.input, input), user);
  refuseIfUnwritable(changes);
  return { changes: withCountsJoined(changes), card: pendingCard(card, user.id ?? ""), allOrNothing };
}
