import type { Rolled } from "../dice/dice.ts";
import type { Effect } from "../effects/effect.ts";
import { damage, emit, endEffect, giveEffect, heal, trackIdIn } from "../engine/changes.ts";
import type { Line, MoveContext } from "../engine/events.ts";
import type { Fight, Fighter } from "../engine/fight.ts";
import { isDown } from "../engine/roster.ts";
import { detail, say, who, type Phrase } from "../text/phrase.ts";
import { amountDice } from "./amount.ts";
import { trackName } from "./describe.ts";
import type { Usable } from "./items.ts";
import type { Amount, Use } from "./use.ts";

/** What one use deals and heals. A game may change them for each target, as by the margin. */
export interface Amounts {
  damage: number;
  healing: number;
}

/** Takes a charge or one of its quantity. The game takes the cost. */
export function spendUse(fight: Fight, me: Fighter, { id, use }: Usable, context: MoveContext): void {
  if (use.limit !== "none") emit(fight, me, { kind: "itemSpent", on: me.id, item: id, amount: 1 }, context);
}

/** "Maren uses Healing Draught on Odo." A list of targets leaves out the hidden, since a burst may catch them unawares. */
export function useLine(me: Fighter, item: Usable, targets: readonly Fighter[]): Line {
  const others = targets.filter((target) => !target.hidden && (target !== me || targets.length > 1));
  const slots = { name: who(me), item: detail(me, item.name), targets: others.map(who) };
  return { by: me.id, on: others[0]?.id, item: item.id, text: say(others.length ? "use.usesOn" : "use.uses", slots) };
}

/** Rolls damage and healing once, for all targets. Their dice go on the card. */
export function rollAmounts(me: Fighter, item: Usable, context: MoveContext): Amounts {
  const totalOf = (kind: keyof Amounts, amount: Amount | null): number => {
    if (!amount?.count) return Math.max(0, amount?.bonus ?? 0);
    const roll: Rolled = context.roll(me, amountDice(amount));
    context.tell?.({
      by: me.id,
      text: say(`use.rolls.${kind}`, { item: detail(me, item.name) }),
      rolls: [{ label: say(`shared.effect.${kind}`), roll }],
    });
    return Math.max(0, roll.total);
  };
  return { damage: totalOf("damage", item.use.damage), healing: totalOf("healing", item.use.healing) };
}

/** The effects on a fighter that a use would remove. An equipped item's cannot be. */
export function removedBy({ removes }: Use, { character }: Fighter): Effect[] {
  if (!removes.length || !character.effects.length) return [];
  const names = removes.map((name) => name.trim().toLowerCase());
  const isNamed = ({ name, conditions }: Effect): boolean =>
    names.includes(name.trim().toLowerCase()) || conditions.some((id) => names.includes(id));
  return character.effects.filter((effect) => !effect.item && isNamed(effect));
}

/** Does to one target all that follows from a use, and tells it in a line that is theirs alone. */
export function landUse(
  fight: Fight,
  me: Fighter,
  { id, use }: Usable,
  target: Fighter,
  amounts: Amounts,
  context: MoveContext,
): void {
  const { rules } = fight;
  const track = trackIdIn(rules.sheet, use.track);
  const wasDown = isDown(rules, target);
  const removed = removedBy(use, target);
  for (const effect of removed) endEffect(fight, target, effect, context);
  const lost = damage(fight, target, track, amounts.damage, context);
  const regained = heal(fight, target, track, amounts.healing, context);
  const given = isDown(rules, target) ? [] : use.gives;
  for (const effect of given) giveEffect(fight, target, effect, { by: me.id, item: id }, context);
  if (!context.tell) return;

  const points = (amount: number) => ({ amount: detail(target, amount), track: trackName(rules, track) });
  const names = (effects: readonly Effect[]) => ({ effects: effects.map(({ name }) => name) });
  const outcomes: (Phrase | false)[] = [
    removed.length > 0 && say("use.outcome.rid", names(removed)),
    lost > 0 && say("use.outcome.loses", points(amounts.damage)),
    regained > 0 && say("use.outcome.regains", points(regained)),
    given.length > 0 && say("use.outcome.gains", names(given)),
    wasDown !== isDown(rules, target) && say(wasDown ? "use.outcome.rises" : "use.outcome.falls"),
  ];
  const told = outcomes.filter((outcome) => outcome !== false);
  context.tell({
    by: target.id,
    text: told.length
      ? say("use.lands", { name: who(target), outcomes: told })
      : say("use.idle", { name: who(target) }),
    harm: lost ? { track, amount: amounts.damage } : undefined,
  });
}

/** Carries out a use that nobody resists, from its opening line to its last target. */
export function landOnAll(
  fight: Fight,
  me: Fighter,
  item: Usable,
  targets: readonly Fighter[],
  context: MoveContext,
): void {
  context.tell?.(useLine(me, item, targets));
  const amounts = rollAmounts(me, item, context);
  for (const target of targets) landUse(fight, me, item, target, amounts, context);
}

/** Makes the first foe in view among a use's targets the one whom `me` last went for. */
export function rememberFoe(me: Fighter, targets: readonly Fighter[]): void {
  me.lastTarget = targets.find(({ side, hidden }) => side !== me.side && !hidden)?.id ?? me.lastTarget;
}
