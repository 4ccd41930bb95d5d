import { STATUSES, statusIcon } from "../../combat/statuses.ts";
import { t, text } from "../../foundry/text.ts";
import type { Track } from "../../rules/character.ts";
import type { Choice, RowView } from "../../rules/engine/view.ts";
import { findGame } from "../../rules/games.ts";
import { choiceContext, type ChoiceContext } from "../choices.ts";

export type CoreRow = foundry.applications.sidebar.tabs.CombatTracker.TurnContext & {
  /** Marked Defeated, where `isDefeated` also counts the downed and withdrawn. */
  isMarked?: boolean;
};

export type CoreRowContext = Pick<CoreRow, "id" | "name" | "img" | "hidden" | "isMarked" | "canPing"> & {
  icons: CoreRow["effects"]["icons"];
  open: boolean;
};

/** A mark on the portrait, so that friend and foe differ by more than colour. */
export interface SideContext {
  kind: "friendly" | "hostile" | "other";
  icon: string;
  label: string;
}

export interface RowContext extends CoreRowContext, Pick<RowView, "current" | "awaited" | "nested" | "done"> {
  side: SideContext;
  out: string | undefined;
  score: { icon: string; value: string; label: string } | undefined;
  meter: { label: string; pips: boolean[] | undefined; figure: string } | undefined;
  note: string | undefined;
  badges: { icon: string; label: string }[];
  tracks: (Track & { icon: string; label: string })[];
  buttons: ChoiceContext[];
  tools: ChoiceContext[];
}

/** How all the rows are drawn just now. */
export interface RowStyle {
  game: string;
  openRow: string | undefined;
  /** Many can act, so only the current row shows all its buttons. */
  crowded: boolean;
  /** The main button is at the head of the tracker, so no row's button is drawn as one. */
  mainElsewhere: boolean;
}

/** More than this reads better as a number. */
const MOST_PIPS = 5;
const MOST_FOLDED_BUTTONS = 3;
const OUR_ICONS = new Set(STATUSES.map(statusIcon));
const SIDE_ICONS = { friendly: "shield", hostile: "fire", other: "circle" };

export function sideContext({ side, sideName }: RowView): SideContext {
  const kind = side === "friendly" || side === "hostile" ? side : "other";
  return { kind, icon: SIDE_ICONS[kind], label: text(sideName) };
}

function meterContext({ value, max, label }: NonNullable<RowView["meter"]>): RowContext["meter"] {
  const pips = Math.max(value, max);
  return {
    label: t("tracker.outOf", { label, value, max }),
    pips: pips <= MOST_PIPS ? Array.from({ length: pips }, (_, index) => index < value) : undefined,
    figure: `${value}/${max}`,
  };
}

/** In a race, how far they have come is all that counts. */
function tracksContext(game: string, { tracks, progress }: RowView): RowContext["tracks"] {
  if (progress) return [{ ...progress, icon: "flag-checkered", label: text(progress.label) }];
  return (findGame(game)?.sheet.tracks ?? []).flatMap(({ id, icon }) => {
    const track = tracks[id];
    return track ? { ...track, icon, label: t(`${game}.derived.${id}`) } : [];
  });
}

function buttonsOf({ prompted, current, choices }: RowView, folded: boolean): Choice[] {
  // A prompt's buttons are at the head of the tracker, where nobody has to scroll for them.
  const all = prompted ? [] : choices.filter(({ tucked }) => !tucked);
  if (!folded || current || all.length <= MOST_FOLDED_BUTTONS) return all;
  return all.filter(({ primary, move }) => primary === true || move === "playTurn");
}

/** Effects that the rules count have badges, so core's icon is left for the rest. */
export function coreRowContext(core: CoreRow, openRow: string | undefined, row?: RowView): CoreRowContext {
  const { id, name, img, hidden, isMarked, canPing, effects } = core;
  const hasBadge = (effect: { name: string }): boolean => row?.effects.some((one) => one.name === effect.name) ?? false;
  const icons = effects.icons.filter((effect) => !OUR_ICONS.has(effect.img) && !hasBadge(effect));
  return { id, name, img, hidden, isMarked, canPing, icons, open: id === openRow };
}

export function rowContext(
  row: RowView,
  core: CoreRow,
  { game, openRow, crowded, mainElsewhere }: RowStyle,
): RowContext {
  const { current, awaited, nested, done, score, meter, note, badges = [], effects, out, choices } = row;
  const open = row.id === openRow;
  const buttons = buttonsOf(row, crowded && !open);
  return {
    ...coreRowContext(core, openRow, row),
    current,
    awaited,
    nested,
    done,
    side: sideContext(row),
    out: out && text(out),
    score: score && { icon: score.icon, value: text(score.value), label: text(score.label) },
    meter: meter && meterContext(meter),
    note: note && text(note),
    badges: [
      ...badges.map(({ icon, label }) => ({ icon, label: text(label) })),
      ...effects.map(({ name, rounds }) => ({
        icon: "wand-sparkles",
        label: rounds ? t("tracker.effect", { effect: name, count: rounds }) : text(name),
      })),
    ],
    tracks: tracksContext(game, row),
    buttons: buttons.map((choice, place) =>
      choiceContext(mainElsewhere ? { ...choice, primary: false } : choice, place),
    ),
    tools: open ? choices.filter(({ tucked }) => tucked).map(choiceContext) : [],
  };
}
