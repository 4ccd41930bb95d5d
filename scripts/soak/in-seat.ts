/** Each of these runs in a seat, so it sees nothing of this module. */
import type { Command } from "../../src/rules/engine/move.ts";
import type { Seat } from "./globals.ts";

declare const game: Seat["game"];
declare const foundry: Seat["foundry"];
declare const Hooks: Seat["Hooks"];
declare const CONFIG: Seat["CONFIG"];

/**
 * Makes a command's dice depend only on how many commands came before it, whichever window rolls them. So does whether
 * a module vetoes its writes to actors.
 */
export function rigSeat(uniforms: number[]): void {
  if (window.parent === window) return;
  const wait = setInterval(() => {
    if (!("scriptDice" in globalThis)) return;
    clearInterval(wait);
    Hooks.on(
      "preUpdateActor",
      (_actor, _changes, { pkp }) => !pkp || pkp.repair || game.combat.reading.ledger.head.revision % 17 > 0,
    );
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

/** Gives each actor two of the specials. */
export async function dealSpecials(specials: object[]): Promise<void> {
  for (const [index, actor] of game.actors.contents.entries()) {
    const own = [0, 1].flatMap((step) => specials[(2 * index + step) % specials.length] ?? []);
    await actor.createEmbeddedDocuments("Item", own);
  }
}

/** Restores the copy of an actor that it is given. Without one, it saves a copy of one of those who have their own sheet. */
export async function backUp({ luck, copy }: { luck: number; copy: string | undefined }): Promise<string | undefined> {
  const actors = game.combat.turns.map(({ actor }) => actor).filter(({ isToken }) => !isToken);
  if (!copy) return JSON.stringify(actors[Math.floor(luck * actors.length)]?.toObject());
  const saved = JSON.parse(copy) as { _id: string };
  await actors.find(({ id }) => id === saved._id)?.update(saved, { diff: false, recursive: false });
  // Even a refusal comes only after the referee has moved play on from the edit.
  await game.system.api.send({ move: "use" });
  return undefined;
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
  if (instant) return { move, actor, input };
  const preview = api.preview({ move, actor, input });
  const targets = preview.fields.flatMap((field) =>
    field.kind === "several" ? field.options.map(({ value }) => value) : [],
  );
  const aimed = targets.length && preview.refusal ? { targets: targets.slice(0, kind < 0.8 ? 1 : 2) } : {};
  return { move, actor, input: { ...preview.input, ...aimed } };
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
  const fighters = turns.map(({ id, actor, token }) => ({
    id,
    tracks: actor.system.tracks,
    statuses: [...actor.statuses].sort(),
    effects: actor.effects.contents.map((effect) => effect.id).sort(),
    items: actor.items.contents.map((item) => item.toObject().system),
    place: [token?._source.x, token?._source.y],
  }));
  // The referee makes up the id of a command that it sends itself.
  const cards = game.messages.contents.flatMap(({ id, system: { card, undone } }) =>
    card?.combat ? [{ id: id.startsWith("soak") ? id : "", card, undone }] : [],
  );
  return JSON.stringify({ round, turn, time: game.time.worldTime, state: JSON.parse(system.state), fighters, cards });
}
