import { characterAt } from "../../combat/actors.ts";
import { sightFor } from "../../combat/viewer.ts";
import type { Card } from "../../data/card.ts";
import { trayOf } from "../../dice/tray.ts";
import { t, text } from "../../foundry/text.ts";
import { diceLabel } from "../../rules/dice/throw.ts";
import type { Line } from "../../rules/engine/fight.ts";
import { Sight } from "../../rules/engine/sight.ts";
import { who } from "../../rules/text/phrase.ts";

function cardSight({ cast }: Card, message: ChatMessage.Implementation): Sight {
  const find = (id: string): { actor: Actor.Implementation | null; hidden: boolean } | undefined => {
    const member = cast[id];
    return member && { actor: characterAt(member.uuid) ?? null, hidden: member.hidden };
  };
  const { viewer } = sightFor(game.user, find, !message.isContentVisible);
  // A private roll is always posted as a whisper, which core's "Reveal to everyone" clears.
  return new Sight({ ...viewer, revealed: message.isRoll && !message.whisper.length });
}

function rollsContext({ rolls = [] }: Line, { cast }: Card, sight: Sight): object[] {
  return rolls.map(({ label, roll }) => {
    const name = text(sight.revealSlot(who({ id: roll.by, name: cast[roll.by]?.speaker.alias ?? "" })));
    // What a hidden fighter rolled with is part of their declaration.
    const heading = { name, label: sight.sees(roll.by) ? text(sight.reveal(label)) : undefined };
    if (!sight.seesRoll(roll)) return heading;
    return { ...heading, notation: diceLabel(roll.dice), tray: trayOf(roll.dice, roll), total: String(roll.total) };
  });
}

/** A card's lines as this user may read them. */
export function linesContext(card: Card, message: ChatMessage.Implementation): object[] {
  const sight = cardSight(card, message);
  const lines = card.lines.filter(({ by, on }) => sight.sees(by) || (on !== undefined && sight.sees(on)));
  return lines.map((line) => {
    // Outside a fight nothing follows from a roll but its outcome, which is then as secret as the dice.
    const secret = !card.combat && !card.challenge && line.rolls?.some(({ roll }) => !sight.seesRoll(roll));
    const rolls = rollsContext(line, card, sight);
    if (secret) return { text: t("card.secret"), rolls };
    const harm = line.harm ?? (card.combat ? undefined : { amount: line.rolls?.at(-1)?.roll.total });
    return {
      text: text(sight.reveal(line.text)),
      why: line.why && text(sight.reveal(line.why)),
      tone: line.tone,
      rolls,
      harm: game.user.isGM && harm ? JSON.stringify(harm) : undefined,
    };
  });
}
