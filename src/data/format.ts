import { explainingRefusals } from "../foundry/text.ts";
import { FORMAT } from "../migrations/chain.ts";
import { refuse } from "../rules/text/refusal.ts";
import { wholeField, type WholeField } from "./fields.ts";

export type FormatSchema = { format: WholeField };

type Model = foundry.abstract.TypeDataModel<FormatSchema, foundry.abstract.Document.Any>;

/** The base of all our models. A subclass spreads `super.defineSchema()` into its own schema. */
export abstract class StoredModel<
  Schema extends FormatSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  static override defineSchema(): FormatSchema {
    return { format: wholeField(FORMAT, [1, Number.MAX_SAFE_INTEGER]) };
  }

  get isNewer(): boolean {
    return (this as unknown as Model).format > FORMAT;
  }

  /** Loading has dropped whatever this version does not know, so any write could lose it for good. */
  refuseIfNewer(): void {
    if (this.isNewer) refuse("sheet.refusal.newer");
  }

  /** Checks, and may complete, a document about to be created. A refusal cancels it. */
  protected reviewCreation(_data: object, _user: User.Implementation): void {}

  /** Checks, and may add to, the expanded changes of an update. A refusal cancels it. */
  protected reviewUpdate(_changes: object): void {}

  protected override async _preCreate(data: object, _options: object, user: User.Implementation): Promise<boolean> {
    return this.isNewer || unlessRefused(() => this.reviewCreation(data, user));
  }

  protected override async _preUpdate(changes: object): Promise<boolean> {
    return unlessRefused(() => {
      this.refuseIfNewer();
      this.reviewUpdate(changes);
      // It may now gain fields that an older version would drop. A card's format is that of its JSON, so it stays.
      const { system } = changes as { system?: { format?: number } };
      const isOlder = (this as unknown as Model).format < FORMAT;
      if (system && isOlder && (this.parent instanceof Actor || this.parent instanceof Item)) system.format ??= FORMAT;
    });
  }
}

/** Whether a write may go ahead. If not, the person has been told why. */
export async function unlessRefused(review: () => void): Promise<boolean> {
  const allowed = await explainingRefusals(() => {
    review();
    return true;
  });
  return allowed ?? false;
}
