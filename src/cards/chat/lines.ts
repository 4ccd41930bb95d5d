import { characterAt } from "../../combat/actors.ts";
import { visibilityFor } from "../../combat/viewer.ts";
import type { Card } from "../card.ts";
import { trayOf } from "../../dice/tray.ts";
import { t, text } from "../../foundry/text.ts";
import { diceLabel } from "../../rules/dice/throw.ts";
import type { Line } from "../../rules/engine/events.ts";
import type { Visibility } from "../../rules/engine/visibility.ts";
import { who } from "../../rules/text/phrase.ts";

/** A card with more exchanges than this, such as a whole side's turn, folds their dice away. */
const MOST_OPEN_ROLLS = 3;
const OPPOSITE = { success: "failure", failure: "success" } as const;

function cardSight({ cast }: Card, message: ChatMessage.Implementation): Visibility {
  const find = (id: string): { actor: Actor.Implementation | null; hidden: boolean } | undefined => {
    const member = cast[id];
    return member && { actor: characterAt(member.uuid) ?? null, hidden: member.hidden };
  };
  // A private roll is always posted as a whisper, which core's "Reveal to everyone" clears.
  const revealed = message.isRoll && !message.whisper.length;
  return visibilityFor(game.user, find, { blindfolded: !message.isContentVisible, revealed });
}

function nameOf(id: string, { cast }: Card, visibility: Visibility): string {
  return text(visibility.revealSlot(who({ id, name: cast[id]?.speaker.alias ?? "" })));
}

/** A player reads a tick as good news for their own character. */
function toneFor({ by, on, tone }: Line, { viewer }: Visibility): Line["tone"] {
  const defending = on !== undefined && viewer.owns(on) && !viewer.owns(by);
  return tone && defending ? OPPOSITE[tone] : tone;
}

function rollsContext({ rolls = [] }: Line, card: Card, visibility: Visibility): object[] {
  return rolls.map(({ label, roll }) => {
    const name = nameOf(roll.by, card, visibility);
    // What a hidden fighter rolled with is part of their declaration.
    const heading = { name, label: visibility.sees(roll.by) ? text(visibility.reveal(label)) : undefined };
    if (!visibility.seesRoll(roll)) return heading;
    return { ...heading, notation: diceLabel(roll.dice), tray: trayOf(roll.dice, roll), total: String(roll.total) };
  });
}

/** A card's lines as this user may read them. */
export function linesContext(card: Card, message: ChatMessage.Implementation): object[] {
  const visibility = cardSight(card, message);
  const lines = card.lines.filter(({ by, on }) => visibility.sees(by) || (on !== undefined && visibility.sees(on)));
  const long = lines.filter(({ rolls }) => rolls?.length).length > MOST_OPEN_ROLLS;
  return lines.map((line) => {
    const { said = [], rolls: rolled = [] } = line;
    const unseen = rolled.some(({ roll }) => !visibility.seesRoll(roll));
    const rolls = rollsContext(line, card, visibility);
    // Outside a fight nothing follows from a roll but its outcome, which is then as secret as the dice.
    if (unseen && !card.combat && !card.challenge) return { text: t("card.secret"), rolls };
    const harm = line.harm ?? (card.combat ? undefined : { amount: rolled.at(-1)?.roll.total });
    return {
      text: text(visibility.reveal(line.text)),
      said: said
        .filter(({ by }) => visibility.sees(by))
        .map(({ by, words }) => t("card.said", { name: nameOf(by, card, visibility), words })),
      why: line.why && !unseen ? text(visibility.reveal(line.why)) : undefined,
      tone: toneFor(line, visibility),
      rolls,
      folded: long && rolls.length > 0 && t("card.dice"),
      harm: game.user.isGM && harm ? JSON.stringify(harm) : undefined,
    };
  });
}
