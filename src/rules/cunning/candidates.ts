import type { Fight, Fighter } from "../engine/fight.ts";
import { legalCommands } from "../engine/legal.ts";
import type { Command } from "../engine/move.ts";
import { usefulWalks } from "../movement/tactics.ts";

/** More than this many would get too few playouts each to be told apart. */
const MOST_CANDIDATES = 16;

/** Only an item is ever worth aiming at a friend. */
function isAgainstFriend(fight: Fight, me: Fighter, { input }: Command): boolean {
  return !input?.item && typeof input?.target === "string" && fight.byId.get(input.target)?.side === me.side;
}

/** Takes from each list in turn, so that every list is represented before any has a second entry. */
function interleaved<T>(lists: readonly (readonly T[])[]): T[] {
  const places = lists.flatMap((list) => list.map((entry, place) => ({ entry, place })));
  return places.sort((a, b) => a.place - b.place).map(({ entry }) => entry);
}

function groupedBy(commands: readonly Command[], keyOf: (command: Command) => string): Command[][] {
  const groups = new Map<string, Command[]>();
  for (const command of commands) groups.set(keyOf(command), [...(groups.get(keyOf(command)) ?? []), command]);
  return [...groups.values()];
}

/** The commands worth playing out: the policy's own first, then a spread over moves, items and targets. */
export function candidatesOf(fight: Fight, me: Fighter): Command[] {
  const usual = fight.rules.policy(fight, me);
  if (fight.rules.moves[usual.move]?.forced) return [usual];
  const legal = legalCommands(fight, me).filter((command) => !isAgainstFriend(fight, me, command));
  const byMove = groupedBy([...legal, ...usefulWalks(fight, me)], ({ move, input }) =>
    JSON.stringify([move, input?.item]),
  );
  const byTarget = (commands: Command[]): Command[] =>
    interleaved(groupedBy(commands, ({ input }) => JSON.stringify([input?.target, input?.targets])));
  return [usual, ...interleaved(byMove.map(byTarget))].slice(0, MOST_CANDIDATES);
}
