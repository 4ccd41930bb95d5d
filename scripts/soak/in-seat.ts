/** Each of these runs in a seat, so it sees nothing of this module. */
import type { Command } from "../../src/rules/engine/move.ts";
import type { Seat } from "./globals.ts";

declare const game: Seat["game"];
declare const foundry: Seat["foundry"];
declare const CONFIG: Seat["CONFIG"];

/** Makes a command's dice depend only on how many commands came before it, whichever window rolls them. */
export function loadDice(uniforms: number[]): void {
  if (window.parent === window) return;
  const wait = setInterval(() => {
    if (!("scriptDice" in globalThis)) return;
    clearInterval(wait);
    let drawn = 0;
    CONFIG.Dice.randomUniform = (): number => {
      if (!drawn) queueMicrotask(() => (drawn = 0));
      return uniforms[(game.combat.reading.ledger.head.revision * 37 + drawn++) % uniforms.length] ?? NaN;
    };
  });
}

/** Deals the characters to the players. With too few to go round, two players share one. */
export async function dealCharacters(players: string[]): Promise<void> {
  const party = game.actors.contents.filter(({ prototypeToken }) => prototypeToken.disposition === 1);
  for (const [index, actor] of party.entries()) {
    const owns = players.map((_, seat) => index % players.length === seat || seat % party.length === index);
    await actor.update({ ownership: Object.fromEntries(players.map((id, seat) => [id, owns[seat] ? 3 : 0])) });
  }
}

/** One of this seat's buttons, with its dialog's usual answers; for a GM, also Foundry's controls and healing. */
export function chooseCommand([kind, which]: [number, number]): Command | undefined {
  const { api } = game.system;
  const { round, outcome, groups, tools } = api.view();
  const rows = groups.flatMap((group) => group.rows);
  if (game.user.isGM) {
    if (!round) return { move: "start" };
    if (outcome || kind < 0.02) {
      const tracks = Object.keys(rows[0]?.tracks ?? {});
      const fighters = rows.map(({ id }) => id).join();
      const track = tracks[Math.floor(which * tracks.length)];
      if (kind < 0.8) return { move: "harm", input: { fighters, track, effect: "healing", amount: 20 } };
      return { move: "reset" };
    }
    if (kind < 0.12) return { move: "undo" };
    if (kind < 0.55) return { move: kind < 0.17 ? "nextTurn" : "playNext" };
  }
  const rare = game.user.isGM && kind > 0.96;
  const choices = [...rows.flatMap((row) => row.choices), ...tools].filter(({ tucked }) => tucked === rare);
  const choice = choices[Math.floor(which * choices.length)];
  if (!choice) return undefined;
  const { move, actor, input = {}, instant } = choice;
  return { move, actor, input: instant ? input : api.preview({ move, actor, input }).input };
}

/** Sends a command under an id of the soak's choosing, by which its receipt and its card can be found. */
export async function sendAs({ id, command }: { id: string; command: Command }): Promise<boolean> {
  const { randomID } = foundry.utils;
  foundry.utils.randomID = (): string => {
    foundry.utils.randomID = randomID;
    return id;
  };
  const answer = game.system.api.send(command);
  foundry.utils.randomID = randomID;
  return (await answer).ok;
}

export function acceptedSince(revision: number): string[] {
  return game.combat.reading.ledger.since(revision).map(({ id }) => id);
}

/** Everything that play changes, as this seat has it. */
export function outcomeHere(): string {
  const { round, turn, turns, system } = game.combat;
  const fighters = turns.map(({ id, actor }) => [id, actor.system.tracks, [...actor.statuses].sort()]);
  const cards = game.messages.contents.flatMap(({ id, system: { card, undone } }) =>
    card?.combat ? [{ id, card, undone }] : [],
  );
  return JSON.stringify({ round, turn, state: JSON.parse(system.state), fighters, cards });
}
