import type { SheetRules } from "../character.ts";
import { CONDITIONS, type Effect } from "../effects/effect.ts";
import { trackIdIn } from "../engine/changes.ts";
import { say, type Phrase, type Slot } from "../text/phrase.ts";
import { amountLabel } from "./amount.ts";
import type { Use } from "./use.ts";

type Game = { id: string; sheet: SheetRules };

export function trackName({ id, sheet }: Game, track: string): Phrase {
  return say(`${id}.derived.${trackIdIn(sheet, track)}`);
}

function effectLabel({ name, lasts, rounds }: Effect): Phrase {
  return say(`use.lasts.${lasts}`, { effect: name, count: rounds });
}

function removedName(entry: string): Slot {
  const condition = CONDITIONS.find((id) => id === entry);
  return condition ? say(`status.${condition}`) : entry;
}

/** What follows from a use, as a list: "2d6 Health damage", "Venom for 3 rounds". */
function consequencesOf(rules: Game, { damage, healing, track, gives, removes }: Use): Phrase[] {
  const name = trackName(rules, track);
  return [
    ...(damage ? [say("use.does.damage", { amount: amountLabel(damage), track: name })] : []),
    ...(healing ? [say("use.does.healing", { amount: amountLabel(healing), track: name })] : []),
    ...gives.map(effectLabel),
    ...(removes.length ? [say("use.does.removes", { effects: removes.map(removedName) })] : []),
  ];
}

function targetsLabel({ targets, count, radius }: Use): Phrase {
  return say(`use.targets.${targets}`, { count: targets === "burst" ? radius : count });
}

export function leftLabel({ limit, left }: Use): Phrase | undefined {
  return limit === "none" ? undefined : say("use.left", { count: left });
}

/** One line that says what a use does. */
export function describeUse(rules: Game, use: Use): Phrase {
  const consequences = consequencesOf(rules, use);
  const targets = targetsLabel(use);
  return consequences.length ? say("use.summary", { targets, consequences }) : targets;
}
