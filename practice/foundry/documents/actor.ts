import type { EmbeddedCollection } from "../document-collections.ts";
import { type Schema, SchemaField } from "../data/container-fields.ts";
import { hide } from "../data/model.ts";
import type { Data } from "../objects.ts";
import { CONFIG, CONST, generation } from "../seat.ts";
import { type ActiveEffect, applyChange, priorityOf } from "./active-effect.ts";
import { type DescendantEvent, Document, type Operation } from "./document.ts";
import { userInterface } from "./interface.ts";
import type { Item } from "./item.ts";
import { getDocumentClass } from "./registry.ts";
import { type Artwork, artwork, directoryEntry, EmbeddedCollectionField, typeData } from "./schema.ts";
import { tokenAppearance, TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override documentName = "Actor" as const;

  declare name: string;
  declare img: string;
  declare type: string;
  declare system: Data;
  declare sort: number;
  declare ownership: Record<string, number>;
  declare prototypeToken: Pick<TokenDocument, "name" | "actorLink" | "disposition" | "texture">;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;
  /** The unlinked tokens whose actors are built on this one. */
  declare _dependentTokens: Set<TokenDocument>;

  static override defineSchema(): Schema {
    return {
      ...directoryEntry(),
      ...typeData("Actor", []),
      img: artwork("Actor"),
      prototypeToken: new SchemaField(tokenAppearance()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static createDialog(data: Data = {}): Promise<Document | undefined> {
    return userInterface.createDialog("Actor", data);
  }

  static getDefaultArtwork(_data: Data): Artwork {
    return { img: CONST.DEFAULT_TOKEN, texture: { src: CONST.DEFAULT_TOKEN } };
  }

  protected override _configure(options: Data): void {
    super._configure(options);
    hide(this, { _dependentTokens: new Set() });
  }

  get token(): TokenDocument | null {
    return this.parent instanceof TokenDocument ? this.parent : null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  override prepareData(): void {
    super.prepareData();
    if (generation > 13) this.applyActiveEffects("final");
  }

  /** v13 leaves out the items' effects until a system turns `legacyTransferral` off. */
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (generation === 13 && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  /** v13 has no phases, and applies everything before the derived data. */
  applyActiveEffects(phase: string): void {
    const effects = this.appliedEffects;
    if (phase === "initial") this.statuses = new Set(effects.flatMap(({ statuses }) => [...statuses]));
    // v14 asks in each phase, even with no effects, so the first time is before any derived data (its issue 14311).
    if (generation > 13) this.getRollData();
    const due = effects.flatMap(({ _changes }) => _changes).filter((change) => (change.phase ?? "initial") === phase);
    for (const change of due.sort((a, b) => priorityOf(a) - priorityOf(b))) applyChange(this, change);
  }

  getRollData(): Data {
    return this.system;
  }

  async getTokenDocument(data: Data = {}): Promise<Document> {
    const prototype = this.toObject().prototypeToken as Data;
    return new (getDocumentClass("Token"))({ ...prototype, actorId: this.id, ...data });
  }

  /** Resolves to the effect it created, `true` if one was left in place, or `false` if it removed one. */
  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const effect = await (getDocumentClass("ActiveEffect") as typeof ActiveEffect).fromStatusEffect(id);
    // A status with a fixed id is looked for by that id alone.
    const isIt = ({ id: own, statuses }: ActiveEffect): boolean =>
      effect.id ? own === effect.id : statuses.size === 1 && statuses.has(id);
    const ids = this.effects.filter(isIt).map(({ id }) => id);
    if (ids.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return active ?? false;
    }
    if (active === false) return undefined;
    effect.updateSource({ "flags.core.overlay": overlay });
    return getDocumentClass("ActiveEffect").create(effect, { parent: this, keepId: true });
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.prototypeToken.name) this.updateSource({ "prototypeToken.name": this.name });
    if (this.prototypeToken.texture.src !== CONST.DEFAULT_TOKEN) return;
    const { img, texture } = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    this.updateSource({ "prototypeToken.texture.src": this.img === img ? (texture?.src ?? img) : this.img });
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    for (const token of this._dependentTokens) token.rebuildActor({ render: true });
  }

  protected override _onDescendantWrite(action: string, event: DescendantEvent): void {
    super._onDescendantWrite(action, event);
    for (const token of this._dependentTokens) token.rebuildActor({ render: true });
  }
}
