import { moveTracks } from "../../../combat/actors.ts";
import { marked } from "../../../combat/documents.ts";
import { Reading } from "../../../combat/reading.ts";
import { CombatModel } from "../../../data/combat.ts";
import type { GameBasics } from "../../../rules/engine/rule-set.ts";
import { GAMES } from "../../../rules/games.ts";
import type { Check } from "../check.ts";
import { expectSame, noted, present } from "../findings.ts";
import { refereeIdle } from "../sweep.ts";
import { vitalTrack } from "./actors.ts";
import { AWKWARD } from "./messages.ts";
import { playRound } from "./play.ts";

/** Foundry's own idea of the order and the turn, against the rules'. */
function expectInStep(combat: Combat.Implementation): void {
  const { round, turn, ranks } = new Reading(combat).position;
  const order = [...ranks.keys()];
  const turns = combat.turns.map(({ id }) => id);
  expectSame("Combat#turns", turns, order);
  expectSame("Combat#round, #turn", [combat.round, combat.turn], [round, turn]);
  expectSame("Combat#combatant", combat.combatant?.id, order[turn ?? -1]);
}

export function encounterChecks(rules: GameBasics): Check[] {
  return [
    {
      id: "stored",
      run() {
        for (const combat of game.combats) if (combat.reading.fight?.round) expectInStep(combat);
      },
    },
    {
      id: "encounterData",
      async run(sandbox) {
        const combat = await sandbox.encounter(rules);
        present("CombatModel", combat.system instanceof CombatModel);
        const people = combat.combatants.map(({ actor, name }) => actor?.name === name);
        expectSame("Combatant#actor, #name", people, [true, true]);
        await combat.update({ system: { history: { s1: AWKWARD } } }, marked());
        await combat.update({ system: { history: { s2: "{}" } } }, marked());
        const { s1, s2 } = combat.system.history;
        expectSame("Combat#system.history", [s1, s2], [AWKWARD, "{}"]);
      },
    },
    {
      id: "turnAfterCommand",
      async run(sandbox) {
        const combat = await sandbox.encounter(rules);
        await playRound(sandbox, combat, () => {
          expectInStep(combat);
          const { round, turn } = combat.toObject();
          expectSame("Combat#_source.round, .turn", [round, turn], [combat.round, combat.turn]);
        });
      },
    },
    {
      id: "turnAfterCombatant",
      async run(sandbox) {
        const combat = await sandbox.encounter(rules);
        await sandbox.send(combat, { move: "start" });
        const actor = await sandbox.actor(rules);
        await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, hidden: true }]);
        expectSame("Combat#turns.length", combat.turns.length, 3);
        expectInStep(combat);
        await combat.turns.at(-1)?.update({ initiative: 99 });
        expectInStep(combat);
        await combat.combatant?.delete();
        expectInStep(combat);
        await moveTracks(actor, { [vitalTrack(rules)]: -Infinity });
        await refereeIdle();
        expectInStep(combat);
        expectInStep(combat.clone({}, { keepId: true }));
        combat.reset();
        expectInStep(combat);
      },
    },
    {
      id: "turnHooks",
      async run(sandbox) {
        const combat = await sandbox.encounter(rules);
        const heard = new Promise<void>((resolve) => {
          const hook = Hooks.on("combatTurnChange", (changed, _, { round }) => {
            if (changed === combat && round === 2) resolve();
          });
          sandbox.untilCleared("combatTurnChange", hook);
        });
        await playRound(sandbox, combat);
        await heard;
      },
    },
    {
      id: "coreEvents",
      run() {
        const turnEvents = ["_manageTurnEvents", "_onStartTurn", "_onEndTurn", "_onStartRound", "_onEndRound"];
        for (const method of [...turnEvents, "_clearMovementHistoryOnStartTurn"])
          present(`Combat#${method}`, method in Combat.prototype);
        const { prototype } = foundry.applications.sidebar.tabs.CombatTracker;
        present("CombatTracker#_onToggleDefeatedStatus", "_onToggleDefeatedStatus" in prototype);
      },
    },
    {
      id: "reveal",
      async run(sandbox) {
        const combat = await sandbox.encounter(rules);
        const token = present("Actor#token", (await sandbox.unlinked(await sandbox.actor(rules))).token);
        const data = { sceneId: token.parent?.id, tokenId: token.id, actorId: token.actorId };
        const [made] = (await combat.createEmbeddedDocuments("Combatant", [data])) ?? [];
        const combatant = present("Combatant", made);
        await refereeIdle();
        expectSame("Combatant#hidden", combatant.hidden, true);
        // Only the token is hidden, so this changes nothing that the combatant stores.
        await combatant.update({ hidden: false });
        expectSame("Combatant#_preUpdate: hidden", token.hidden, false);
      },
    },
    {
      id: "misfit",
      async run(sandbox) {
        const combat = await sandbox.encounter(rules);
        await sandbox.send(combat, { move: "start" });
        const otherGame = GAMES.find((other) => other !== rules);
        const { id, name } = await sandbox.actor(present("GAMES", otherGame), "stranger");
        await combat.createEmbeddedDocuments("Combatant", [{ actorId: id, hidden: true }]);
        expectSame("Combat#combatants.size", combat.combatants.size, 2);
        const notices = present("#notifications", document.querySelector("#notifications"));
        present(`#notifications: ${name}`, notices.textContent.includes(name));
        return noted("warned");
      },
    },
  ];
}
