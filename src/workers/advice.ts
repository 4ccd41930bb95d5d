import { facesTheSame, isLegal, knownFight } from "../rules/cunning/knowledge.ts";
import type { Fight, Fighter } from "../rules/engine/fight.ts";
import type { Command } from "../rules/engine/move.ts";
import { snapshotOf } from "../rules/forecast/scenario.ts";
import { RulesWorker } from "./rules-worker.ts";

/** It is kept between decisions, since a fresh one would spend its first few on warming up. */
let worker: RulesWorker | undefined;

/** A cunning move for an awaited fighter. The worker is sent only what their side knows. */
export async function cunningCommand(fight: Fight, me: Fighter, seed = "cunning"): Promise<Command> {
  const known = knownFight(fight, me);
  if (!facesTheSame(fight, known, me)) return fight.rules.policy(fight, me);
  worker ??= new RulesWorker();
  const ranked = await worker.run({ kind: "advice", scenario: snapshotOf(known), actor: me.id, seed });
  return ranked.find((command) => isLegal(fight, command)) ?? fight.rules.policy(fight, me);
}
