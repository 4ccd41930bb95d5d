import { BLANK_GEAR, type Gear, type ItemRules, type ItemType } from "../../rules/character.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { findRuleSet } from "../../rules/registry.ts";
import { say, type Slot } from "../../rules/text/phrase.ts";
import { refuse } from "../../rules/text/refusal.ts";
import { wholeNumber } from "../fields.ts";
import { StoredModel, unlessRefused, type FormatSchema } from "../format.ts";
import { lastGame } from "../last-game.ts";
import { fitProperties, gamesWith, itemRules, refuseMisfit, type ItemIdentity, type Properties } from "./fit.ts";
import { itemFields } from "./schema.ts";

type Stored = Partial<Properties & { ruleset: string; quantity: number }>;

export abstract class ItemModel extends StoredModel<FormatSchema, Item.Implementation> {
  declare description: string;
  // Which of these an item has depends on its type. Read the rest through `gear`.
  declare ruleset?: string;
  declare equipped?: boolean;
  declare quantity?: number;

  abstract get itemType(): ItemType;

  get identity(): ItemIdentity {
    return { name: this.parent.name, type: this.itemType, ruleset: this.ruleset ?? "" };
  }

  /** The item's own game, else its holder's, else the first that has its type. */
  get rules(): RuleSet | undefined {
    return this.rulesFor(this.ruleset);
  }

  /** The properties that its game gives it. */
  get allowed(): ItemRules {
    return (this.rules && itemRules(this.rules, this.itemType)) ?? {};
  }

  get gear(): Gear {
    const { id, name } = this.parent;
    const equipped = this.equipped ?? false;
    return {
      ...BLANK_GEAR,
      id: id ?? "",
      name,
      type: this.itemType,
      equipped,
      ...fitProperties(this as Stored, this.allowed),
    };
  }

  override refuseIfNewer(): void {
    super.refuseIfNewer();
    const holder: unknown = this.parent.actor?.system;
    if (holder instanceof StoredModel) holder.refuseIfNewer();
  }

  protected override reviewCreation(): void {
    this.refuseIfNewer();
    const last = this.parent.actor || this.ruleset !== "" ? undefined : lastGame();
    const start = last && itemRules(last, this.itemType) ? { ruleset: last.id } : {};
    this.parent.updateSource({ system: this.corrections(start) });
  }

  protected override reviewUpdate(changes: { system?: Stored }): void {
    const { system } = changes;
    if (!system) return;
    for (const key of ["rating", "damage", "quantity"] as const) {
      if (key in system) system[key] = wholeNumber(system[key], say(`sheet.property.${key}`));
    }
    Object.assign(system, this.corrections(system));
  }

  protected override async _preDelete(): Promise<boolean> {
    return !this.parent.actor || unlessRefused(() => this.refuseIfNewer());
  }

  private rulesFor(ruleset: string | undefined): RuleSet | undefined {
    return findRuleSet(ruleset || this.parent.actor?.type) ?? (ruleset ? undefined : gamesWith(this.itemType)[0]);
  }

  /** What must be stored as well for the changed item to be legal in its game. */
  private corrections(changes: Stored): Stored {
    const stored = this.toObject() as Stored;
    const next = { ...stored, ...changes };
    if (next.ruleset === undefined) return {};
    const games = gamesWith(this.itemType).map(({ id }) => id);
    const holder = findRuleSet(this.parent.actor?.type);
    const ruleset = plain(next.ruleset);
    if (holder) refuseMisfit({ ...this.identity, ruleset }, holder);
    const rules = this.rulesFor(choice(ruleset, games, say("sheet.property.ruleset")));
    const allowed = (rules && itemRules(rules, this.itemType)) ?? {};
    // A change of game may leave the old trait behind; that is no mistake of the person's.
    if (allowed.traits && (changes.trait || !changes.ruleset)) {
      next.trait = choice(next.trait ?? "", allowed.traits, say("sheet.property.trait"));
    }
    const fitted = { ruleset: rules?.id, ...fitProperties(next, allowed) };
    return Object.fromEntries(Object.entries(fitted).filter(([key]) => key in stored));
  }
}

function plain(word: string): string {
  return word.trim().toLowerCase();
}

/** The option that was meant, or "" if none was given. */
function choice(given: string, options: readonly string[], field: Slot): string {
  if (!plain(given)) return "";
  return options.find((option) => plain(option) === plain(given)) ?? refuse("refusal.notAnOption", { field, given });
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
