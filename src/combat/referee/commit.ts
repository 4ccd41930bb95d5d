import type { Card } from "../../data/card.ts";
import { foundryFace } from "../../dice/draw.ts";
import { apply, findMove } from "../../rules/engine/apply.ts";
import { storedState } from "../../rules/engine/state.ts";
import type { Fight } from "../../rules/engine/fight.ts";
import { linesOf, secondsOf, type Line } from "../../rules/engine/events.ts";
import { prompted as promptedIn } from "../../rules/engine/prompts.ts";
import type { Command } from "../../rules/engine/move.ts";
import { titleOf } from "../../rules/engine/view.ts";
import { privacyOf, say, who, type Phrase } from "../../rules/text/phrase.ts";
import { attempt, Refusal, refuse } from "../../rules/text/refusal.ts";
import { actorChanges, characterAt, reversed, stampOf } from "../actors.ts";
import type { ActorChange, Effects, Ledger, Stored } from "../ledger.ts";
import { castMember, mentionedIn } from "../post-card.ts";
import { positionOf } from "../reading.ts";
import { membersOf, readFight, type Member } from "../roster.ts";
import { combatVisibility } from "../viewer.ts";
import type { Request } from "./messages.ts";
import { writeRecord } from "./record.ts";

type Commit = (
  combat: Combat.Implementation,
  ledger: Ledger,
  request: Request,
  user: User.Implementation,
) => Promise<void>;

/** @throws Refusal if an actor cannot be written, so that no command is half applied. */
function owed(changes: ActorChange[]): Effects["actors"] {
  for (const { uuid } of changes) characterAt(uuid)?.system.refuseIfNewer();
  return changes.map((change) => ({ ...change, stamp: stampOf(characterAt(change.uuid)) }));
}

function labelOf(fight: Fight, command: Command): Phrase {
  const move = titleOf(findMove(fight.rules, command));
  const fighter = fight.byId.get(command.actor ?? "");
  return fighter ? say("tracker.moveBy", { move, name: who(fighter) }) : move;
}

function cardFor(combat: string, game: string, lines: Line[], members: readonly Member[]): Card {
  const mentioned = mentionedIn(lines);
  const cast = members
    .filter(({ id }) => mentioned.has(id))
    .map(
      ({ id, actor, combatant: { name, token, hidden } }) =>
        [id, castMember(actor, name || actor.name, token, hidden)] as const,
    );
  return { game, combat, lines, cast: Object.fromEntries(cast) };
}

/** The one write to the Combat, announced by the hooks that core's own controls fire. */
async function write(
  combat: Combat.Implementation,
  system: Partial<Stored>,
  after: Fight | undefined,
  direction: 1 | -1,
  seconds: number,
): Promise<void> {
  const { round, turn } = after ? positionOf(after) : { round: 0, turn: null };
  const options = { direction, worldTime: { delta: seconds } };
  // Listeners get copies: the order is the rules' to decide.
  const told = { ...options, advanceTime: seconds };
  const moved = { round, turn: turn ?? 0 };
  if (round && !combat.round) Hooks.callAll("combatStart", combat, moved);
  else if (round !== combat.round) Hooks.callAll("combatRound", combat, moved, told);
  else if (turn !== combat.turn) Hooks.callAll("combatTurn", combat, moved, told);
  await writeRecord(combat, { round, turn, system }, seconds ? options : { direction });
}

export const commitCommand: Commit = async (combat, ledger, { id, command, mode, combat: combatId }, user) => {
  const members = membersOf(combat);
  const before = ledger.encounter() ?? null;
  const fight = readFight(members, ledger.encounter());
  const { rules, round } = fight;
  const prompted = (): string | undefined => promptedIn(fight)[0]?.id;
  const promptedBefore = prompted();
  const author = user.id ?? "";
  const privacy = privacyOf(mode, author);

  const events = apply(fight, { ...command, privacy }, foundryFace, combatVisibility(combat, user));
  const lines = linesOf(events);

  const actors = actorChanges(members, fight);
  const seconds = secondsOf(events);
  const concerned = [command.actor, promptedBefore, prompted()].filter((fighter) => fighter !== undefined);
  const card = lines.length ? { card: cardFor(combatId, rules.id, lines, members), author } : undefined;
  const system = ledger.commit(
    storedState(fight),
    { id, label: labelOf(fight, command), before, actors, seconds },
    { id, overtakes: fight.round === round ? concerned : "all" },
    { actors: owed(actors), card },
  );
  await write(combat, system, fight, 1, seconds);
};

export const commitUndo: Commit = async (combat, ledger, { id }, user) => {
  if (!user.isGM) refuse("refusal.gmOnly");
  const entry = ledger.newest() ?? refuse("refusal.nothingToUndo");
  const actors = entry.actors.map(reversed);
  const system = ledger.takeBack(entry, id, { actors: owed(actors), undoes: entry.id });
  const after = attempt(() => readFight(membersOf(combat), entry.before ?? undefined, actors));
  await write(combat, system, after instanceof Refusal ? undefined : after, -1, -entry.seconds);
};
