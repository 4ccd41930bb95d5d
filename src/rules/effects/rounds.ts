import { damage, endEffect, heal, trackIdIn } from "../engine/changes.ts";
import type { MoveContext } from "../engine/events.ts";
import type { Fight, Fighter } from "../engine/fight.ts";
import { isDown, twinsOf } from "../engine/roster.ts";
import { detail, say, who } from "../text/phrase.ts";
import { tickOf, type Effect } from "./effect.ts";

/** How many round ends an effect has still to see, if it lasts for rounds. */
export function roundsLeft({ effectRounds }: Fighter, { id, lasts, rounds, item }: Effect): number | undefined {
  return lasts === "rounds" && !item ? Math.max(1, rounds - (effectRounds[id] ?? 0)) : undefined;
}

function tick(fight: Fight, bearer: Fighter, effect: Effect, context: MoveContext): void {
  const due = tickOf(effect);
  if (!due || bearer.out) return;
  const track = trackIdIn(fight.rules.sheet, due.track);
  const amount = (due.kind === "damage" ? damage : heal)(fight, bearer, track, due.amount, context);
  if (!amount) return;
  context.tell?.({
    by: bearer.id,
    text: say(`use.tick.${isDown(fight.rules, bearer) ? "downs" : due.kind}`, {
      name: who(bearer),
      effect: detail(bearer, effect.name),
      amount: detail(bearer, due.kind === "damage" ? due.amount : amount),
      track: say(`${fight.ruleset}.derived.${track}`),
    }),
  });
}

function countRound(fight: Fight, bearer: Fighter, effect: Effect, context: MoveContext): void {
  const left = roundsLeft(bearer, effect);
  if (left === 1) {
    endEffect(fight, bearer, effect, context);
    context.tell?.({
      by: bearer.id,
      text: say("use.ends", { name: who(bearer), effect: detail(bearer, effect.name) }),
    });
  } else if (left) {
    const effectRounds = { ...bearer.effectRounds, [effect.id]: effect.rounds - left + 1 };
    for (const twin of twinsOf(fight, bearer)) twin.effectRounds = effectRounds;
  }
}

/** Tokens of one linked actor share their effects, which run once: on the first who is still in. */
function standsForTwins(fight: Fight, bearer: Fighter): boolean {
  const twins = twinsOf(fight, bearer);
  return (twins.find(({ out }) => !out) ?? twins[0]) === bearer;
}

/** At the end of a round, each effect deals or heals, and then ends if its rounds are up. */
export function runEffects(fight: Fight, context: MoveContext): void {
  for (const bearer of fight.fighters) {
    const { effects } = bearer.character;
    if (!effects.length || !standsForTwins(fight, bearer)) continue;
    for (const effect of effects) {
      tick(fight, bearer, effect, context);
      countRound(fight, bearer, effect, context);
    }
  }
}
