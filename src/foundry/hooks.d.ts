import type { Dice, Rolled } from "../rules/dice/dice.ts";
import type { Command } from "../rules/engine/move.ts";

/** The hooks that we fire for modules, on the client of the person who acts. Returning false from a `pre` hook cancels. */
declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Core's own, which the installable types leave out. */
      pauseToken: (token: TokenDocument.Implementation) => void;
      "pinKeepPool.preRoll": (actor: Actor.Implementation, dice: Dice) => boolean | void;
      "pinKeepPool.roll": (actor: Actor.Implementation, roll: Omit<Rolled, "by">) => void;
      "pinKeepPool.preCommand": (combat: Combat.Implementation, command: Command) => boolean | void;
      "pinKeepPool.command": (combat: Combat.Implementation, command: Command) => void;
      /** These four are on every client, and each start gets its end. */
      "pinKeepPool.turnStart": (combat: Combat.Implementation, combatant: Combatant.Implementation) => void;
      "pinKeepPool.turnEnd": (combat: Combat.Implementation, combatant: Combatant.Implementation) => void;
      "pinKeepPool.roundStart": (combat: Combat.Implementation, round: number) => void;
      "pinKeepPool.roundEnd": (combat: Combat.Implementation, round: number) => void;
      /** On every client, whenever a fight or anyone in it changes. */
      "pinKeepPool.fightChanged": (combat: Combat.Implementation) => void;
    }
  }
}
