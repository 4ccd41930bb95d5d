import { knownFoes } from "../engine/roster.ts";
import { trackOf } from "../engine/fight.ts";
import type { Command } from "../engine/move.ts";
import { isReadied } from "./defence.ts";
import { DEFENCES, OFF_BALANCE, type Defence, type KeepFight, type KeepFighter, type Weapon } from "./game.ts";
import { memberOf } from "./members.ts";
import { pendingExchange, totalToHit } from "./strike.ts";

export function byDefault(fight: KeepFight): Command {
  const { prompt } = fight.play;
  if (!prompt) return { move: "endTurn" };
  const exchange = pendingExchange(fight);
  if (!exchange) return { move: "resist", actor: prompt.on };
  return { move: isReadied(fight, exchange) ? "defend" : "takeHit", actor: prompt.on };
}

function bestTotal(fight: KeepFight, weapon: Weapon): number {
  return fight.settings.keepD6Explodes ? Infinity : weapon.attack + 6;
}

/** The foe with the least Health among those whom `total` would hit. */
function weakest(fight: KeepFight, foes: readonly KeepFighter[], total: number): KeepFighter | undefined {
  let found: KeepFighter | undefined;
  let least = Infinity;
  for (const foe of foes) {
    const { value } = trackOf(foe, "health");
    if (value >= least || totalToHit(fight, foe) > total) continue;
    found = foe;
    least = value;
  }
  return found;
}

/** An attack on the weakest foe within reach, or else a manoeuvre that would bring one within it. */
function offence(fight: KeepFight, me: KeepFighter, foes: readonly KeepFighter[]): Command | undefined {
  for (const weapon of me.stats.wielded) {
    const target = weakest(fight, foes, bestTotal(fight, weapon));
    if (target) return { move: "attack", actor: me.id, input: { target: target.id, weapon: weapon.id } };
  }
  const steady = foes.filter((foe) => !memberOf(fight, foe).offBalance);
  const reach = Math.max(...me.stats.wielded.map((weapon) => bestTotal(fight, weapon)));
  const target = weakest(fight, steady, reach + OFF_BALANCE);
  return target && { move: "manoeuvre", actor: me.id, input: { target: target.id } };
}

/** A defence covers every attack, so it is worth more than an attack only to someone whom several foes are after. */
function guard(fight: KeepFight, me: KeepFighter, foes: readonly KeepFighter[]): Command | undefined {
  const threats = foes.filter((foe) => memberOf(fight, foe).lastTarget === me.id);
  const needed = (defence: Defence): boolean =>
    !memberOf(fight, me)[defence] && threats.filter((foe) => foe.stats.wielded[0]?.metBy === defence).length > 1;
  const defence = DEFENCES.find(needed);
  return defence && { move: defence, actor: me.id };
}

export function policy(fight: KeepFight, me: KeepFighter): Command {
  if (fight.play.prompt) return byDefault(fight);
  const foes = knownFoes(fight, me);
  const { points, parry } = memberOf(fight, me);
  const command = (points === 1 ? guard(fight, me, foes) : undefined) ?? offence(fight, me, foes);
  return command ?? { move: parry ? "done" : "parry", actor: me.id };
}
