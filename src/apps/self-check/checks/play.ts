import { UNDO } from "../../../combat/referee/messages.ts";
import { revisionOf } from "../../../combat/referee/sender.ts";
import { charactersIn } from "../../../combat/roster.ts";
import { cardOf, CardModel } from "../../../cards/card.ts";
import type { GameBasics } from "../../../rules/engine/rule-set.ts";
import { outcomeOf } from "../../../rules/engine/sides.ts";
import { ForecastRun } from "../../forecast/run.ts";
import type { Check } from "../check.ts";
import { expectSame, present } from "../findings.ts";
import type { Sandbox } from "../sandbox.ts";
import { harmTo, vitalTrack } from "./actors.ts";

/** Far more than a round of two takes. */
const MOST_MOVES = 30;

/** Starts the fight, and plays by the NPCs' policy into round 2. */
export async function playRound(sandbox: Sandbox, combat: Combat.Implementation, after?: () => void): Promise<void> {
  for (let moves = 0; combat.round < 2 && moves < MOST_MOVES; moves++) {
    const next = outcomeOf(combat.reading.requireFight()) ? "nextRound" : "playNext";
    await sandbox.send(combat, { move: combat.round ? next : "start" });
    expectSame("Head#revision", revisionOf(combat), moves + 1);
    after?.();
  }
  expectSame("Combat#round", combat.round, 2);
}

export function cardsOf(combat: Combat.Implementation): ChatMessage.Implementation[] {
  return game.messages.filter((message) => cardOf(message)?.combat === combat.id);
}

/** The one command that is sure to change an actor and post a card in any game. */
export function harmEveryone(sandbox: Sandbox, combat: Combat.Implementation, rules: GameBasics): Promise<void> {
  const fighters = combat.combatants.map(({ id }) => id).join();
  return sandbox.send(combat, { move: "harm", input: { fighters, track: vitalTrack(rules), amount: 1 } });
}

export function playChecks(rules: GameBasics): Check[] {
  return [
    { id: "round", run: async (sandbox) => playRound(sandbox, await sandbox.encounter(rules)) },
    {
      id: "undo",
      async run(sandbox) {
        const combat = await sandbox.encounter(rules);
        const state = (): unknown[] => [combat.round, ...charactersIn(combat).map(({ actor }) => harmTo(actor))];
        await sandbox.send(combat, { move: "start" });
        await harmEveryone(sandbox, combat, rules);
        expectSame("harm", state(), [1, 1, 1]);
        const { system } = present("ChatMessage", game.messages.get(combat.reading.ledger?.head.id ?? ""));
        present("CardModel", system instanceof CardModel);
        await sandbox.send(combat, { move: "nextRound" });
        for (let undone = 0; undone < 3; undone++) await sandbox.send(combat, { move: UNDO });
        expectSame(UNDO, state(), [0, 0, 0]);
        const standing = cardsOf(combat).filter((card) => !(card.system instanceof CardModel && card.system.undone));
        expectSame("CardModel#undone = false", standing.length, 0);
      },
    },
    {
      id: "forecast",
      async run(sandbox) {
        const fight = (await sandbox.encounter(rules)).reading.requireFight();
        const { promise: reported, resolve } = Promise.withResolvers<void>();
        const forecast = new ForecastRun(fight, "1", resolve);
        sandbox.afterwards(() => forecast.cancel());
        await reported;
        if (forecast.state === "failed") throw forecast.error;
        forecast.cancel();
        present("Tally#fights", forecast.tally.fights > 0);
      },
    },
  ];
}
