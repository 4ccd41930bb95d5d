import { linesOf, type FightEvent } from "../rules/engine/events.ts";
import type { Fight } from "../rules/engine/fight.ts";
import { appearanceInFight, castOf } from "./cast.ts";
import { mentionedIn } from "./mentions.ts";
import { isLongRun } from "./readable.ts";
import type { Card } from "./schema.ts";

type Changes = NonNullable<Card["changes"]>;

function netChanges(fight: Fight, events: readonly FightEvent[]): Changes {
  const net = new Map<string, Changes[number]>();
  for (const event of events) {
    if (event.kind !== "damage" && event.kind !== "healing") continue;
    const { on: of, track, amount } = event;
    const vital = fight.rules.sheet.tracks.some(({ id, vital }) => vital && id === track);
    const down = vital && fight.byId.get(of)?.tracks[track]?.value === 0;
    const by = (net.get(`${of}.${track}`)?.by ?? 0) + (event.kind === "damage" ? -amount : amount);
    net.set(`${of}.${track}`, { of, track, by, down });
  }
  return [...net.values()].filter(({ by }) => by !== 0);
}

/** A command's card, given the fight as the command left it. Undefined if there is nothing to tell. */
export function fightCard(
  combat: Combat.Implementation,
  fight: Fight,
  events: readonly FightEvent[],
): Card | undefined {
  const lines = linesOf(events);
  if (!lines.length) return undefined;
  const changes = isLongRun(lines) ? netChanges(fight, events) : undefined;
  const ids = new Set([...mentionedIn(lines), ...(changes ?? []).map(({ of }) => of)]);
  const appearances = [...ids].flatMap((id) => appearanceInFight(combat.combatants.get(id)));
  return {
    game: fight.ruleset,
    combat: combat.id ?? "",
    lines,
    changes,
    awaits: fight.prompts.length > 0 || undefined,
    cast: castOf(appearances, lines),
  };
}
