import type { CharacterActor } from "../../data/actor.ts";
import { changeOf, effectIcon, effectOf, isMark } from "../../data/effects/convert.ts";
import { isGameItem, type GameItem } from "../../data/item.ts";
import { storedChanges } from "../../foundry/compat.ts";
import { t } from "../../foundry/text.ts";
import { tickOf, type Change, type Effect } from "../../rules/effects/effect.ts";
import { roundsLeft } from "../../rules/effects/rounds.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";
import { trackName } from "../../rules/uses/describe.ts";
import { signed } from "./fields.ts";

type EffectDocument = ActiveEffect.Implementation;

interface EffectRow {
  key: string;
  uuid: string;
  name: string;
  img: string;
  summary: string;
  /** What its conditions mean in this game. */
  meaning: string;
  on: boolean;
  active: boolean;
  removable: boolean;
  /** One for each of its changes that is ignored. */
  notices: string[];
}

/** Where an effect is: on an actor, counting for an item's holder, or given by an item's use. */
export type EffectPlace = "borne" | "lent" | "given";

export interface EffectList {
  place: EffectPlace;
  label: string;
  addLabel: string;
  rows: EffectRow[];
}

export function numberName({ id: game }: GameBasics, { of, id }: Pick<Change, "of" | "id">): string {
  return of === "ratings" ? t(`${game}.rating.${id}`) : t(`${game}.derived.${id}`);
}

function doings(effect: Effect, rules: GameBasics): string[] {
  const tick = tickOf(effect);
  const changes = effect.changes.map(({ mode, value, ...target }) =>
    t(`effect.does.${mode}`, { name: numberName(rules, target), value: mode === "add" ? signed(value) : value }),
  );
  return [
    ...effect.conditions.map((id) => t(`status.${id}`)).filter((name) => name !== effect.name),
    ...changes,
    ...(tick ? [t(`effect.does.${tick.kind}`, { amount: tick.amount, track: trackName(rules, tick.track) })] : []),
  ];
}

function lasting(document: EffectDocument, effect: Effect, actor?: CharacterActor): string {
  const { parent } = document;
  if (effect.item && parent instanceof Item && isGameItem(parent)) {
    return actor ? t(parent.system.lendsEffects ? "effect.from" : "effect.notEquipped", { item: parent.name }) : "";
  }
  const left = actor && roundsLeftFor(actor, effect);
  return left ? t("effect.roundsLeft", { count: left }) : t(`effect.lasting.${effect.lasts}`, { count: effect.rounds });
}

function roundsLeftFor(actor: CharacterActor, effect: Effect): number | undefined {
  for (const { started, combatants, reading } of game.combats) {
    const id = started && combatants.find((combatant) => combatant.actor === actor)?.id;
    const fighter = id && reading.fight?.byId.get(id);
    if (fighter) return roundsLeft(fighter, effect);
  }
  return undefined;
}

function notices(document: EffectDocument, rules: GameBasics): string[] {
  // Other keys, such as a token's, are core's or a module's to apply.
  const ours = storedChanges(document).filter(
    ({ key, type }) => key.startsWith("system.") && !type.startsWith("custom"),
  );
  return ours
    .filter((change) => !changeOf(change, rules.sheet))
    .map(({ key }) => {
      const track = rules.sheet.tracks.find(({ id }) => key === `system.${id}.value`);
      return track ? t("effect.ignoredTrack", { track: trackName(rules, track.id) }) : t("effect.ignored", { key });
    });
}

function effectRow(document: EffectDocument, rules: GameBasics, actor?: CharacterActor): EffectRow {
  const effect = effectOf(document, rules.sheet);
  return {
    key: `${effect.item ?? ""}${effect.id}`,
    uuid: document.uuid,
    name: document.name,
    img: document.img || effectIcon(effect.conditions),
    summary: [...doings(effect, rules), lasting(document, effect, actor)].filter(Boolean).join(" · "),
    meaning: effect.conditions.map((id) => t(`${rules.id}.condition.${id}`)).join(" "),
    on: !document.disabled,
    active: actor ? document.active : !document.disabled,
    removable: !actor || !effect.item,
    notices: notices(document, rules),
  };
}

function effectList(place: EffectPlace, rows: EffectRow[], label = t(`effect.list.${place}`)): EffectList {
  return { place, label, addLabel: t(`effect.add.${place}`), rows };
}

export function actorEffects(actor: CharacterActor): EffectList {
  const shown = [...actor.allApplicableEffects()].filter((effect) => !isMark(effect));
  return effectList(
    "borne",
    shown.map((effect) => effectRow(effect, actor.system.rules, actor)),
  );
}

export function itemEffects(item: GameItem, rules: GameBasics, place: "lent" | "given"): EffectList {
  const rows = item.effects
    .filter(({ transfer }) => transfer === (place === "lent"))
    .map((effect) => effectRow(effect, rules));
  const always = place === "lent" && item.system.equipped === undefined;
  return effectList(place, rows, always ? t("effect.list.always") : undefined);
}
