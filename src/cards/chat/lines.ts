import { trayOf } from "../../dice/tray.ts";
import { t, text } from "../../foundry/text.ts";
import { diceLabel } from "../../rules/dice/throw.ts";
import type { Line } from "../../rules/engine/events.ts";
import type { Visibility } from "../../rules/engine/visibility.ts";
import { whyFor } from "../readable.ts";
import type { Art, Card } from "../schema.ts";
import { portraitOf, type Portrait } from "./viewer.ts";

interface RollContext {
  name: string;
  label: string;
  /** Absent for a roll that the viewer may not see. */
  thrown?: { notation: string; tray: ReturnType<typeof trayOf>; total: number };
}

/** The context of the `pkp.line` partial. */
export interface LineContext {
  portrait: Portrait;
  art: Art | undefined;
  text: string;
  said: string[];
  why: string;
  tone: Line["tone"];
  rolls: RollContext[];
  /** What the GM's broken heart offers, as JSON. */
  harm: string | undefined;
}

const OPPOSITE = { success: "failure", failure: "success" } as const;

/** A player reads a tick as good news for their own character. */
function toneFor({ by, on, tone }: Line, { viewer }: Visibility): Line["tone"] {
  const defending = on !== undefined && viewer.owns(on) && !viewer.owns(by);
  return tone && defending ? OPPOSITE[tone] : tone;
}

function rollsContext({ rolls = [] }: Line, card: Card, visibility: Visibility): RollContext[] {
  return rolls.map(({ label, roll }) => {
    const { name, unseen } = portraitOf(roll.by, card, visibility);
    // What a hidden fighter rolled with is part of their declaration.
    const heading = { name, label: unseen ? "" : text(visibility.reveal(label)) };
    if (!visibility.seesRoll(roll)) return heading;
    return { ...heading, thrown: { notation: diceLabel(roll.dice), tray: trayOf(roll.dice, roll), total: roll.total } };
  });
}

export function lineContext(line: Line, card: Card, visibility: Visibility): LineContext {
  const { by, item = "", said = [], rolls = [] } = line;
  const portrait = portraitOf(by, card, visibility);
  const plain = card.combat === undefined && rolls.at(-1);
  const harm = line.harm ?? (plain ? { amount: Math.max(plain.roll.total, 0) } : undefined);
  const seesRolls = rolls.every(({ roll }) => visibility.seesRoll(roll));
  return {
    portrait,
    art: portrait.unseen ? undefined : card.cast[by]?.items?.[item],
    text: text(visibility.reveal(line.text)) || t("card.secret"),
    said: said
      .filter((one) => visibility.sees(one.by))
      .map((one) => t("card.said", { name: portraitOf(one.by, card, visibility).name, words: one.words })),
    why: text(whyFor(line, visibility) ?? ""),
    tone: toneFor(line, visibility),
    rolls: rollsContext(line, card, visibility),
    harm: visibility.viewer.gm && harm && (seesRolls || line.harm) ? JSON.stringify(harm) : undefined,
  };
}
