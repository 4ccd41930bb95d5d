import { applyToDelta, syntheticSource } from "../../world/delta.ts";
import type { DocumentName, Write } from "../../world/kinds.ts";
import type { TokenPlaceable } from "../canvas/token.ts";
import type { Schema } from "../data/container-fields.ts";
import {
  ArrayField,
  BooleanField,
  DocumentIdField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../data/fields.ts";
import { hide } from "../data/model.ts";
import { type Data, getProperty } from "../objects.ts";
import { canvas, CONFIG, CONST, game, generation, strict } from "../seat.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import type { Document, Operation } from "./document.ts";
import { getDocumentClass } from "./registry.ts";
import { DEFAULT_LEVEL_ID } from "./scene.ts";
import { identity, integer, text } from "./schema.ts";
import { MovingToken } from "./token-mover.ts";
import type { User } from "./user.ts";

function bar(attribute: () => string | undefined): SchemaField {
  return new SchemaField({ attribute: new StringField({ nullable: true, initial: () => attribute() ?? null }) });
}

const spaces = (): NumberField => new NumberField({ nullable: false, positive: true, initial: 1 });

/** The fields that a token shares with an actor's prototype token. */
export function tokenAppearance(): Schema {
  return {
    name: text(),
    actorLink: new BooleanField(),
    disposition: integer(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    displayName: integer(),
    displayBars: integer(),
    texture: new SchemaField({ src: text(CONST.DEFAULT_TOKEN) }),
    bar1: bar(() => game.system.primaryTokenAttribute),
    bar2: bar(() => game.system.secondaryTokenAttribute),
    sight: new ObjectField(),
    width: spaces(),
    height: spaces(),
    lockRotation: new BooleanField(),
    turnMarker: new SchemaField({ mode: integer(CONST.TOKEN_TURN_MARKER_MODES.DEFAULT) }),
  };
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();
const placeables = new WeakMap<TokenDocument, TokenPlaceable>();

export class TokenDocument extends MovingToken {
  static override documentName = "Token" as const;

  declare name: string;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare disposition: number;
  declare hidden: boolean;
  declare displayBars: number;
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare texture: { src: string };
  declare turnMarker: { mode: number };
  /** The stand-in has no regions, so a token is in none unless a test puts it there. */
  declare regions: Set<{ _triggerEvent(name: string, data: Data): unknown }>;

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...tokenAppearance(),
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
      hidden: new BooleanField(),
      x: integer(),
      y: integer(),
      elevation: new NumberField({ nullable: false, initial: 0 }),
      _movementHistory: new ArrayField(new ObjectField()),
      ...(generation > 13 && { level: new DocumentIdField({ initial: DEFAULT_LEVEL_ID }) }),
    };
  }

  protected override _configure(options: Data): void {
    super._configure(options);
    hide(this, { regions: new Set() });
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    const known = syntheticActors.get(this);
    if (known) return known;
    const actor = new (getDocumentClass("Actor"))(syntheticSource(this._source, base._source), { parent: this });
    syntheticActors.set(this, actor as Actor);
    base._dependentTokens.add(this);
    return actor as Actor;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this.id)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  /** Only a token on the viewed scene has one. */
  get object(): TokenPlaceable | null {
    if (!canvas.scene || this.parent !== canvas.scene) return null;
    const placeable = placeables.get(this) ?? strict(new CONFIG.Token.objectClass(this), "Token");
    placeables.set(this, placeable);
    return placeable;
  }

  /** Adds the token to the viewed encounter, which is made if need be, or takes it out. */
  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      const combat = game.combat ?? (await getDocumentClass("Combat").create({ scene: this.parent.id, active: true }));
      const combatant = { actorId: this.actorId, tokenId: this.id, sceneId: this.parent.id, hidden: this.hidden };
      await combat?.createEmbeddedDocuments("Combatant", [combatant]);
    }
    return active;
  }

  getBarAttribute(name: "bar1" | "bar2"): { type: "bar"; attribute: string; value: number; max: number } | null {
    const { attribute } = this[name];
    const [value, max] = ["value", "max"].map((key) => getProperty(this.actor?.system, `${attribute}.${key}`));
    if (!attribute || value === undefined || max === undefined) return null;
    return { type: "bar", attribute, value: Number(value), max: Number(max) };
  }

  override getUserLevel(user?: User): number {
    return this.baseActor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override getEmbeddedDocument(name: DocumentName, id: string): Document | undefined {
    return name === "Actor" && !this.actorLink && id === this.actorId ? (this.actor ?? undefined) : undefined;
  }

  changeActor(write: Write): void {
    applyToDelta(this._source, this.baseActor?._source ?? {}, write);
    this.reset();
    this.rebuildActor({ render: false });
  }

  /** The synthetic actor stays the same object, so that its open sheet follows it. */
  rebuildActor({ render }: { render: boolean }): void {
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!actor || !base) return;
    actor._source = getDocumentClass("Actor").cleanData(syntheticSource(this._source, base._source));
    actor.reset();
    if (render) actor.render();
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    if ("delta" in changed || "actorId" in changed) this.rebuildActor({ render: true });
    super._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    this.baseActor?._dependentTokens.delete(this);
    const { object } = this;
    object?._forget();
    if (object) canvas.tokens.turnMarkers.delete(object);
  }

  static override async _onDeleteOperation(tokens: Document[], _operation: Operation, user: User): Promise<void> {
    if (!user.isSelf) return;
    const gone = new Set(tokens.map(({ id }) => id));
    for (const combat of game.combats) {
      const ids = combat.combatants.filter(({ tokenId }) => tokenId && gone.has(tokenId)).map(({ id }) => id);
      await combat.deleteEmbeddedDocuments("Combatant", ids);
    }
  }
}
