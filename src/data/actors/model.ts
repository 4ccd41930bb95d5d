import { notify, t } from "../../foundry/text.ts";
import { ITEM_TYPES, RATING_RANGE, type Character, type Range, type Stats } from "../../rules/character.ts";
import type { Track } from "../../rules/character.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { say } from "../../rules/text/phrase.ts";
import { clamp } from "../../rules/text/whole-number.ts";
import { byId, wholeNumber } from "../fields.ts";
import { StoredModel, type FormatSchema } from "../format.ts";
import { isGameItem, type GameItem } from "../item.ts";
import { fits, refuseMisfit } from "../items/fit.ts";
import { BONUS_RANGE, capRatings, characterFields, trackIds, type Numbers } from "./schema.ts";
import { tokenDefaults } from "./token.ts";

interface Changes {
  system?: { ratings?: Numbers; bonuses?: Numbers };
  items?: { name?: string; type?: string; system?: { ruleset?: string } }[];
}

const { getProperty, mergeObject, setProperty } = foundry.utils;

/** Foundry prepares a model inside its constructor, before class fields exist, so these are only declared. */
export abstract class CharacterModel extends StoredModel<FormatSchema, Actor.Implementation> {
  declare ratings: Numbers;
  declare bonuses: Numbers;
  declare notes: string;
  declare character: Character;
  declare stats: Stats;
  declare tracks: Record<string, Track>;

  abstract get rules(): RuleSet;

  /** The actor's items of our types, in the order that the sheet shows them. */
  get items(): GameItem[] {
    return this.parent.items.contents.filter(isGameItem).sort((a, b) => a.sort - b.sort);
  }

  override prepareDerivedData(this: CharacterModel): void {
    const { sheet } = this.rules;
    Object.assign(this.ratings, capRatings(sheet.groups, this.ratings));
    const items = this.items.filter(({ system }) => fits(system.identity, this.rules)).map(({ system }) => system.gear);
    this.character = { ratings: { ...this.ratings }, bonuses: { ...this.bonuses }, items, effects: [] };
    this.stats = sheet.derive(this.character);
    this.tracks = byId(trackIds(sheet), (id) => {
      // Token bars read `system.<track>`, so the maximum goes on that very object.
      const track = getProperty(this, id) as { value: number | null };
      const max = maximum(this.stats, id);
      return Object.assign(track, { value: clamp(track.value ?? max, 0, max), max });
    });
  }

  protected override reviewCreation(data: { prototypeToken?: object }, user: User.Implementation): void {
    for (const { system } of this.items) refuseMisfit(system.identity, this.rules);
    const tracks = byId(trackIds(this.rules.sheet), (id) => ({ value: this.tracks[id]?.value }));
    const prototypeToken = mergeObject(tokenDefaults(this.rules.sheet, !user.isGM || this.parent.hasPlayerOwner), data.prototypeToken ?? {}, {
      insertKeys: false,
    });
    this.parent.updateSource({ system: { ratings: this.character.ratings, ...tracks }, prototypeToken });
  }

  protected override reviewUpdate(changes: Changes): void {
    for (const item of changes.items ?? []) {
      const type = ITEM_TYPES.find((ours) => ours === item.type);
      if (type) refuseMisfit({ name: item.name ?? "", type, ruleset: item.system?.ruleset ?? "" }, this.rules);
    }
    const { system } = changes;
    if (!system) return;
    const { groups } = this.rules.sheet;
    const stored = this._source as Changes["system"];
    if (system.bonuses) system.bonuses = this.readAll(system.bonuses, "derived", BONUS_RANGE);
    if (system.ratings) {
      const asked = this.readAll(system.ratings, "rating", RATING_RANGE);
      const capped = Object.entries(capRatings(groups, { ...stored?.ratings, ...asked }));
      system.ratings = Object.fromEntries(capped.filter(([id, to]) => id in asked || to !== stored?.ratings?.[id]));
      const lowered = Object.keys(system.ratings).filter((id) => !(id in asked));
      const ratings = lowered.map((id) => say(`${this.rules.id}.rating.${id}`));
      if (lowered.length) notify("info", t("sheet.lowered", { ratings }));
    }
    this.reviewTracks(changes);
  }

  /** Keeps every track within its new maximum, and a full one full. An import brings its own items, so its own maxima. */
  private reviewTracks({ system = {}, items }: Changes): void {
    const { character, rules } = this;
    const next = rules.sheet.derive({
      ratings: { ...character.ratings, ...system.ratings },
      bonuses: { ...character.bonuses, ...system.bonuses },
      items: character.items,
      effects: [],
    });
    for (const [id, track] of Object.entries(this.tracks)) {
      const path = `${id}.value`;
      const typed = getProperty(system, path);
      const max = maximum(next, id);
      if (typed !== undefined && (typed !== null || !items)) {
        const value = wholeNumber(typed, say(`${rules.id}.derived.${id}`));
        setProperty(system, path, clamp(value, 0, items ? Infinity : max));
      } else if (typed === null || max !== track.max) {
        setProperty(system, path, typed === null || track.value === track.max ? max : Math.min(track.value, max));
      }
    }
  }

  private readAll(typed: Numbers, kind: "rating" | "derived", range: Range): Numbers {
    const known = Object.keys(typed).filter((id) => id in (kind === "rating" ? this.ratings : this.bonuses));
    return byId(known, (id) => clamp(wholeNumber(typed[id], say(`${this.rules.id}.${kind}.${id}`)), ...range));
  }
}

function maximum(stats: Stats, track: string): number {
  return Math.max(0, stats.derived[track] ?? 0);
}

export function characterModel(rules: RuleSet): typeof CharacterModel {
  return class extends CharacterModel {
    static override defineSchema(): FormatSchema {
      return { ...super.defineSchema(), ...characterFields(rules.sheet) };
    }

    override get rules(): RuleSet {
      return rules;
    }
  };
}
