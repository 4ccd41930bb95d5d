import { isCharacter, type CharacterActor } from "../../data/actor.ts";
import { isGameItem } from "../../data/item.ts";
import { isRollable } from "../../data/items/fit.ts";
import { notify, t } from "../../foundry/text.ts";

const RATING = "PinKeepPoolRating";

interface Dropped {
  type?: string;
  uuid?: string;
  rating?: string;
  /** A weapon was dragged by its Use button. */
  asUse?: boolean;
}

interface Shortcut {
  actor: CharacterActor;
  subject: Record<string, string | null>;
  name: string;
  img: string | null | undefined;
}

export function ratingDragData(actor: CharacterActor, rating: string): Dropped {
  return { type: RATING, uuid: actor.uuid, rating };
}

/** Foundry needs its `false` at once, so the macro is made afterwards. Any other drop is left to Foundry. */
export function hotbarDrop(_hotbar: unknown, data: Dropped, slot: number | string): boolean {
  const shortcut = shortcutFor(data);
  if (shortcut) void assignMacro(shortcut, Number(slot));
  return !shortcut;
}

function shortcutFor({ type, uuid, rating, asUse }: Dropped): Shortcut | undefined {
  if (!uuid || uuid.startsWith("Compendium.") || (type !== RATING && type !== "Item")) return undefined;
  const dropped: unknown = fromUuidSync(uuid);
  if (dropped instanceof Actor && isCharacter(dropped) && rating) {
    const name = t(`${dropped.system.rules.id}.rating.${rating}`);
    return { actor: dropped, subject: { rating }, name, img: dropped.img };
  }
  if (!(dropped instanceof Item) || !isGameItem(dropped) || !isCharacter(dropped.actor)) return undefined;
  const { actor, id, name, img, system } = dropped;
  const key = isRollable(system.itemType) && !asUse ? system.itemType : system.gear.use && "item";
  return key ? { actor, subject: { [key]: id }, name, img } : undefined;
}

async function assignMacro({ actor, subject, name, img }: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return notify("warn", t("sheet.refusal.noMacros"));
  const command = `await game.system.api.roll(${JSON.stringify(actor.uuid)}, ${JSON.stringify(subject)});`;
  // Only one's own: whoever wrote another could change what it does.
  const macro =
    game.macros.find((made) => made.command === command && made.isAuthor) ??
    (await Macro.create({ name: t("sheet.macro", { actor: actor.name, name }), type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
