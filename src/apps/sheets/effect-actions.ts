import { effectIcon, TIMING_PATH } from "../../data/effects/convert.ts";
import { isGameItem } from "../../data/item.ts";
import { t } from "../../foundry/text.ts";
import { confirmDeletion } from "./item-actions.ts";

interface EffectsSheet {
  document: Actor.Implementation | Item.Implementation;
  isEditable: boolean;
}

async function effectAt(target: HTMLElement): Promise<ActiveEffect.Implementation | undefined> {
  const effect = await fromUuid(target.closest<HTMLElement>("[data-document]")?.dataset.document ?? "");
  return effect instanceof ActiveEffect ? effect : undefined;
}

async function edit(effect: ActiveEffect.Implementation | undefined): Promise<void> {
  if (effect) await (await import("./effect-editor.ts")).openEffectEditor(effect);
}

async function addEffect(this: EffectsSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
  const { document: parent } = this;
  const { place } = target.dataset;
  if (!this.isEditable) return;
  const item = parent instanceof Item && isGameItem(parent) ? parent : undefined;
  // An effect names one game's numbers, so gear that had no game takes one.
  if (item && !item.system.ruleset) await item.update({ ["system.ruleset" as string]: item.system.rules?.id });
  const data = {
    name: item?.name ?? t("effect.newName"),
    img: item?.img ?? effectIcon([]),
    transfer: place === "lent",
    [`${TIMING_PATH}.lasts`]: place === "given" ? "rounds" : "forever",
  };
  await edit(await ActiveEffect.create(data, { parent }));
}

async function openEffect(_event: PointerEvent, target: HTMLElement): Promise<void> {
  await edit(await effectAt(target));
}

async function deleteEffect(this: EffectsSheet, _event: PointerEvent, target: HTMLElement): Promise<void> {
  const effect = await effectAt(target);
  if (effect && this.isEditable) await confirmDeletion(effect);
}

/** The actions of any sheet that lists effects. */
export const EFFECT_ACTIONS = { addEffect, openEffect, deleteEffect };
