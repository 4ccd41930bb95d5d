import { notify, t } from "../../foundry/text.ts";
import { ITEM_TYPES, type Character, type Stats, type Track } from "../../rules/character.ts";
import { applyEffects, maximumOf } from "../../rules/effects/stats.ts";
import type { GameBasics } from "../../rules/engine/rule-set.ts";
import { rulesLoaded, startLoading } from "../../rules/games.ts";
import { say, type Phrase } from "../../rules/text/phrase.ts";
import { clamp } from "../../rules/text/whole-number.ts";
import { effectOf, isMark } from "../effects/convert.ts";
import { byId, COUNT_RANGE, numberWithin, wholeNumber } from "../fields.ts";
import { StoredModel, unlessRefused, type FormatSchema } from "../format.ts";
import { isGameItem, type GameItem } from "../item.ts";
import { fits, refuseMisfit } from "../items/fit.ts";
import { capRatings, characterFields, sheetRanges, trackIds, type Numbers } from "./schema.ts";
import { tokenDefaults } from "./token.ts";
import { followMaximum, NO_MEMORY, readTrack, writeTrack, type StoredTrack, type TrackMemory } from "./tracks.ts";

interface Stored {
  ratings: Numbers;
  bonuses: Numbers;
  trackMemory: Record<string, TrackMemory>;
  money: number;
  experience: number;
}

interface Changes {
  system?: Partial<Stored>;
  items?: { name?: string; type?: string; system?: { ruleset?: string } }[];
}

const { getProperty, mergeObject, setProperty } = foundry.utils;

/** Foundry prepares a model inside its constructor, before class fields exist, so these are only declared. */
export abstract class CharacterModel extends StoredModel<FormatSchema, Actor.Implementation> {
  /** These two and the tracks' own fields show what effects make of them, as modules and token bars expect. */
  declare ratings: Numbers;
  declare bonuses: Numbers;
  declare money: number;
  declare experience: number;
  declare notes: string;
  /** As entered, with the effects that count now. */
  declare character: Character;
  /** With those effects applied. */
  declare played: Character;
  declare stats: Stats;
  declare tracks: Record<string, Track>;

  abstract get rules(): GameBasics;

  /** The actor's items of our types, in the order that the sheet shows them. */
  get items(): GameItem[] {
    return this.parent.items.contents.filter(isGameItem).sort((a, b) => a.sort - b.sort);
  }

  /** As stored, which for a talent may be above its trait. */
  get entered(): Stored {
    return this._source as unknown as Stored;
  }

  override prepareDerivedData(): void {
    if (!this.parent.pack) startLoading(this.rules);
    const { sheet } = this.rules;
    const items = this.items.filter(({ system }) => fits(system.identity, this.rules)).map(({ system }) => system.gear);
    const effects = this.parent.appliedEffects.flatMap((effect) => (isMark(effect) ? [] : effectOf(effect, sheet)));
    this.character = { ...this.baseValues({}), items, effects };
    const played = applyEffects(sheet, this.character);
    this.stats = sheet.derive(played);
    this.played = { ...played, ratings: this.stats.ratings ?? played.ratings };
    this.tracks = byId(trackIds(sheet), (id) => readTrack(this.storedTrack(id), maximumOf(this.stats, id)));
    this.showPlayedValues();
  }

  /** Replaces whatever core's own application of effects has left in these fields. */
  showPlayedValues(): void {
    this.ratings = { ...this.played.ratings };
    this.bonuses = { ...this.played.bonuses };
    for (const [id, { value, max }] of Object.entries(this.tracks)) Object.assign(this, { [id]: { value, max } });
  }

  /** So that whoever makes a character can put them in a fight at once. */
  protected override async _preCreate(data: object, options: object, user: User.Implementation): Promise<boolean> {
    startLoading(this.rules);
    await rulesLoaded();
    return super._preCreate(data, options, user);
  }

  protected override reviewCreation(data: { prototypeToken?: object }, user: User.Implementation): void {
    // An import must open whole, so only the limits that hold for everyone apply.
    for (const { system } of this.items) {
      refuseMisfit(system.identity, this.rules);
      system.refuseIfPastLimits();
    }
    this.reviewNumbers({ ...this.entered }, true, {});
    const tracks = byId(trackIds(this.rules.sheet), (id) => ({
      value: this.storedTrack(id).value ?? this.tracks[id]?.max,
    }));
    const defaults = tokenDefaults(this.rules.sheet, !user.isGM || this.parent.hasPlayerOwner);
    const prototypeToken = mergeObject(defaults, data.prototypeToken ?? {}, { insertKeys: false });
    this.parent.updateSource({ system: tracks, prototypeToken });
  }

  protected override reviewUpdate({ system, items }: Changes): void {
    for (const item of items ?? []) {
      const type = ITEM_TYPES.find((ours) => ours === item.type);
      if (type) refuseMisfit({ name: item.name ?? "", type, ruleset: item.system?.ruleset ?? "" }, this.rules);
    }
    if (system) this.reviewNumbers(system, Boolean(items) || !this.parent.hasPlayerOwner, this.entered);
  }

  protected override async _preUpdate(changes: Changes, options: object = {}): Promise<boolean> {
    const { system, items } = changes;
    const review = (): void => {
      if (!system) return;
      for (const id of trackIds(this.rules.sheet)) this.reviewTrack(system, id, "pkp" in options, Boolean(items));
      if (system.ratings) this.announceCaps(system.ratings);
    };
    return (await super._preUpdate(changes)) && unlessRefused(review);
  }

  private baseValues(changes: Partial<Stored>): Pick<Character, "ratings" | "bonuses"> {
    const entered = { ...this.entered.ratings, ...changes.ratings };
    const ratings = byId(Object.keys(entered), (id) => clamp(entered[id] ?? 0, ...sheetRanges(true).ratings));
    return {
      ratings: capRatings(this.rules.sheet.groups, ratings),
      bonuses: { ...this.entered.bonuses, ...changes.bonuses },
    };
  }

  private storedTrack(id: string): StoredTrack {
    const { value } = getProperty(this._source, id) as { value: number | null };
    return { ...NO_MEMORY, ...this.entered.trackMemory[id], value };
  }

  private labelOf(of: "ratings" | "bonuses", id: string): Phrase {
    const { id: game } = this.rules;
    return of === "ratings"
      ? say(`${game}.rating.${id}`)
      : say("sheet.bonusTo", { name: say(`${game}.derived.${id}`) });
  }

  /** Reads the numbers as typed, and refuses any that is changed to one out of range. */
  private reviewNumbers(system: Partial<Stored>, isNpc: boolean, before: Partial<Stored>): void {
    for (const of of ["ratings", "bonuses"] as const) {
      const typed = system[of];
      if (!typed) continue;
      const known = Object.keys(typed).filter((id) => id in this.entered[of]);
      const read = (id: string): number =>
        numberWithin(typed[id], this.labelOf(of, id), sheetRanges(isNpc || typed[id] === before[of]?.[id])[of]);
      system[of] = byId(known, read);
    }
    for (const key of ["money", "experience"] as const) {
      if (key in system) system[key] = numberWithin(system[key], say(`sheet.${key}`), COUNT_RANGE);
    }
  }

  private reviewTrack(system: Partial<Stored>, id: string, byReferee: boolean, isImport: boolean): void {
    const typed = getProperty(system, `${id}.value`);
    // A saved copy brings its own memory, and an import its own maximum.
    if (typed !== undefined && (isImport || system.trackMemory?.[id])) {
      setProperty(system, `trackMemory.${id}`, { ...NO_MEMORY, ...system.trackMemory?.[id] });
      return;
    }
    const edited = system.ratings ?? system.bonuses;
    if (typed === undefined && !edited) return;
    const { sheet } = this.rules;
    const next = { ...this.character, ...this.baseValues(system) };
    const stored = this.storedTrack(id);
    const baseMaximum = (character: Character): number => maximumOf(sheet.derive({ ...character, effects: [] }), id);
    const { value, ...memory } =
      typed === undefined
        ? followMaximum(stored, baseMaximum(this.character), baseMaximum(next))
        : this.typedTrack(id, typed, maximumOf(sheet.derive(applyEffects(sheet, next)), id), byReferee);
    setProperty(system, `${id}.value`, value);
    setProperty(system, `trackMemory.${id}`, memory);
  }

  /** A person gives the value to show. The referee gives the value to store. */
  private typedTrack(id: string, typed: unknown, max: number, byReferee: boolean): StoredTrack {
    const stored = this.storedTrack(id);
    const { withheld = 0 } = readTrack(stored, max);
    const name = say(`${this.rules.id}.derived.${id}`);
    const given = wholeNumber(typed, name);
    if (byReferee) return writeTrack(given - withheld, given, max);
    if (given > max) notify("info", t("sheet.atMaximum", { name, max }));
    const value = clamp(given, 0, max);
    return writeTrack(value, value + withheld, max);
  }

  private announceCaps(changes: Numbers): void {
    const { ratings } = this.baseValues({ ratings: changes });
    const entered = { ...this.entered.ratings, ...changes };
    const isHeld = (id: string): boolean => ratings[id] !== entered[id];
    const isNews = (id: string): boolean =>
      ratings[id] !== this.character.ratings[id] || entered[id] !== this.entered.ratings[id];
    const held = Object.keys(ratings).filter((id) => isHeld(id) && isNews(id));
    if (held.length) notify("info", t("sheet.held", { ratings: held.map((id) => this.labelOf("ratings", id)) }));
  }
}

export function characterModel(rules: GameBasics): typeof CharacterModel {
  return class extends CharacterModel {
    static override defineSchema(): FormatSchema {
      return { ...super.defineSchema(), ...characterFields(rules.sheet) };
    }

    override get rules(): GameBasics {
      return rules;
    }
  };
}
