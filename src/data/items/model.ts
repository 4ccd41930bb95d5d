import { notify, t } from "../../foundry/text.ts";
import type { Gear, ItemRules, ItemType } from "../../rules/character.ts";
import { givenId } from "../../rules/effects/effect.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";
import { findGame } from "../../rules/games.ts";
import { say, type Phrase } from "../../rules/text/phrase.ts";
import type { Use } from "../../rules/uses/use.ts";
import { effectOf } from "../effects/convert.ts";
import { COUNT_RANGE, numberWithin, oneOf, plainWord } from "../fields.ts";
import { StoredModel, unlessRefused, type FormatSchema } from "../format.ts";
import { lastGame } from "../last-game.ts";
import {
  fitProperties,
  fits,
  gameName,
  gamesWith,
  itemRules,
  NUMBER_PROPERTIES,
  propertyRange,
  refuseMisfit,
  type ItemIdentity,
  type Properties,
} from "./fit.ts";
import { CELLS_RANGE, inCells, MELEE_REACH, SPECIAL_RANGE, usualRange } from "./range.ts";
import { itemFields } from "./schema.ts";
import { readUse, useChoices, useOf, type StoredUse } from "./use.ts";

type Stored = Partial<
  Properties & { ruleset: string; quantity: number; price: number; range: number | null; use: Partial<StoredUse> }
>;

export abstract class ItemModel extends StoredModel<FormatSchema, Item.Implementation> {
  declare description: string;
  /** Blank for gear that any game can carry. */
  declare ruleset: string;
  // Which of these an item has depends on its type. Read the rest through `gear`.
  declare equipped?: boolean;
  declare quantity?: number;
  declare price?: number;
  declare range?: number | null;
  declare use?: StoredUse;

  abstract get itemType(): ItemType;

  get identity(): ItemIdentity {
    return { name: this.parent.name, type: this.itemType, ruleset: this.ruleset };
  }

  /** The item's own game, else its holder's, else the one that the world last used. */
  get rules(): GameBasics | undefined {
    return this.rulesFor(this.ruleset);
  }

  /** The properties that its game gives it. */
  get allowed(): ItemRules {
    return (this.rules && itemRules(this.rules, this.itemType)) ?? {};
  }

  /** No player's character holds it. */
  get isNpcs(): boolean {
    return !this.parent.actor?.hasPlayerOwner;
  }

  /** Whether its effects count for whoever holds it. What cannot be equipped always does. */
  get lendsEffects(): boolean {
    const holder = findGame(this.parent.actor?.type);
    return this.equipped !== false && this.quantity !== 0 && (!holder || fits(this.identity, holder));
  }

  get gear(): Gear {
    const { id, name } = this.parent;
    const properties = fitProperties(this as Stored, this.allowed);
    const reach =
      this.itemType === "weapon" ? (this.range ?? usualRange(this.allowed, properties.ranged)) : MELEE_REACH;
    const equipped = this.equipped ?? false;
    return {
      id: id ?? "",
      name,
      type: this.itemType,
      equipped,
      ...properties,
      range: inCells(reach),
      use: this.useAt(reach),
    };
  }

  override refuseIfNewer(): void {
    super.refuseIfNewer();
    const holder: unknown = this.parent.actor?.system;
    if (holder instanceof StoredModel) holder.refuseIfNewer();
  }

  /** Refuses if this actor could not hold a copy. */
  refuseHolder(actor: Actor.Implementation): void {
    const data = this.parent.toObject();
    (new Item.implementation(data, { parent: actor }).system as ItemModel).reviewCreation(data);
  }

  /** For an item that arrives inside its actor, which Foundry does not show to `reviewCreation`. */
  refuseIfPastLimits(): void {
    for (const key of NUMBER_PROPERTIES) {
      const [range, value] = [this.allowed[key], (this as Stored)[key]];
      if (range && value) numberWithin(value, say(`sheet.property.${key}`), propertyRange(range, true));
    }
  }

  protected override reviewCreation({ system: given = {} }: { system?: Stored & { format?: number } }): void {
    this.refuseIfNewer();
    const system = this.toObject() as Stored;
    // What was left out takes the game's default, which is no mistake of the person's.
    for (const key of NUMBER_PROPERTIES) if (!given[key]) delete system[key];
    const isNew = given.format === undefined;
    if (isNew && system.range === null && !this.allowed.ranged) system.range = MELEE_REACH;
    this.parent.updateSource({ system: this.reviewed(system, {}) });
  }

  protected override reviewUpdate(changes: { system?: Stored }): void {
    if (changes.system) changes.system = this.reviewed(changes.system, this.toObject() as Stored);
  }

  protected override async _preDelete(): Promise<boolean> {
    return !this.parent.actor || unlessRefused(() => this.refuseIfNewer());
  }

  private useAt(reach: number): Use | null {
    const { use, rules, itemType, quantity = 0 } = this;
    if (!use?.enabled || !rules) return null;
    const given = this.parent.effects.filter(({ transfer, disabled }) => !transfer && !disabled);
    const gives = given.map((effect) => ({ ...effectOf(effect, rules.sheet), id: givenId(effect) }));
    return useOf(use, rules.sheet, { quantity, gives, usualRange: itemType === "special" ? SPECIAL_RANGE : reach });
  }

  private rulesFor(ruleset: string): GameBasics | undefined {
    const stated = ruleset || this.parent.actor?.type;
    if (stated) return findGame(stated);
    const last = lastGame();
    return last && itemRules(last, this.itemType) ? last : gamesWith(this.itemType)[0];
  }

  /** The changes as they will be stored: read as typed, within the game's limits, and with what a new game needs. */
  private reviewed(typed: Stored, before: Stored): Stored {
    const stored = this.toObject() as Stored;
    const games = gamesWith(this.itemType).map(({ id }) => id);
    const ruleset = plainWord(typed.ruleset ?? this.ruleset);
    const holder = findGame(this.parent.actor?.type);
    if (holder) refuseMisfit({ ...this.identity, ruleset }, holder);
    const rules = this.rulesFor(oneOf(ruleset, games, say("sheet.property.ruleset")));
    if (!rules) return typed;

    const allowed = itemRules(rules, this.itemType) ?? {};
    const changes = { ...typed, ...this.readProperties(typed, before, allowed) };
    const hasUse = typed.use?.enabled ?? this.use?.enabled;
    if (typed.use) changes.use = readUse(typed.use, useChoices(this.itemType, rules.sheet));
    // Gear stays open to every game until a use ties it to one.
    changes.ruleset = this.itemType !== "gear" || hasUse ? rules.id : ruleset;
    const fitted = fitProperties({ ...stored, ...changes }, allowed);
    for (const key of ["trait", ...NUMBER_PROPERTIES] as const) {
      if (allowed[key === "trait" ? "traits" : key]) Object.assign(changes, { [key]: fitted[key] });
    }
    if (before.ruleset && before.ruleset !== rules.id) this.refitUse(changes, rules);
    return changes;
  }

  private readProperties(typed: Stored, before: Stored, allowed: ItemRules): Stored {
    const read: Stored = {};
    const label = (key: string): Phrase => say(`sheet.property.${key}`);
    for (const key of NUMBER_PROPERTIES) {
      const range = allowed[key];
      if (!range || !(key in typed) || typed[key] === before[key]) continue;
      read[key] = numberWithin(typed[key], label(key), propertyRange(range, this.isNpcs));
    }
    for (const key of ["quantity", "price"] as const) {
      if (key in typed) read[key] = numberWithin(typed[key], label(key), COUNT_RANGE);
    }
    if (typed.range !== undefined && typed.range !== null)
      read.range = numberWithin(typed.range, label("range"), CELLS_RANGE);
    if (allowed.traits && typed.trait) read.trait = oneOf(typed.trait, allowed.traits, label("trait"));
    return read;
  }

  /** A roll, a resistance or a track of the old game means nothing in the new one. */
  private refitUse(changes: Stored, rules: GameBasics): void {
    const choices = useChoices(this.itemType, rules.sheet);
    const use = { ...this.use, ...changes.use };
    const lost = (["roll", "resist", "track"] as const).filter((key) => use[key] && !choices[key].includes(use[key]));
    if (!lost.length) return;
    changes.use = { ...changes.use, ...Object.fromEntries(lost.map((key) => [key, ""])) };
    notify(
      "info",
      t("sheet.refitted", { game: gameName(rules.id), fields: lost.map((key) => say(`sheet.use.${key}`)) }),
    );
  }
}

export function itemModel(type: ItemType): typeof ItemModel {
  return class extends ItemModel {
    static override defineSchema(): FormatSchema {
      return { ...super.defineSchema(), ...itemFields(type) };
    }

    override get itemType(): ItemType {
      return type;
    }
  };
}
