import { type Grid, type GridConfig, makeGrid } from "../canvas/grid.ts";
import { type EmbeddedCollection, WorldCollection } from "../document-collections.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, DocumentIdField, NumberField, SchemaField, StringField } from "../data/fields.ts";
import { type Data, getProperty, isPlainObject } from "../objects.ts";
import { canvas, CONST, deprecated, game, generation, strict } from "../seat.ts";
import { Document, type Operation } from "./document.ts";
import { directoryEntry, EmbeddedCollectionField, identity, integer, requiredName, text } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import type { WallDocument } from "./wall.ts";

export const DEFAULT_LEVEL_ID = "defaultLevel0000";
const GREY = "#999999";

export interface Dimensions {
  /** The size with the padding. */
  width: number;
  height: number;
  size: number;
  distance: number;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
  rows: number;
  columns: number;
}

const picture = (): StringField => new StringField({ required: true, nullable: true, initial: null });
const pixels = (initial: number): NumberField => new NumberField({ integer: true, positive: true, initial });

class GridField extends SchemaField {
  constructor() {
    const { GRID_TYPES } = CONST;
    super({
      type: new NumberField({
        choices: Object.values(GRID_TYPES),
        initial: () => game.system.grid?.type ?? GRID_TYPES.SQUARE,
      }),
      size: new NumberField({ nullable: false, integer: true, min: 20, initial: 100 }),
      color: text("#000000"),
      alpha: new NumberField({ nullable: false, min: 0, max: 1, initial: 0.2 }),
      distance: new NumberField({ nullable: false, positive: true, initial: () => game.system.grid?.distance ?? 1 }),
      units: new StringField({ required: true, initial: () => game.system.grid?.units ?? "" }),
    });
  }

  override initialize(config: GridConfig): Grid {
    return strict(makeGrid(config), "Scene#grid");
  }
}

/** From v14, a scene's picture belongs to one of its levels. */
export class Level extends Document {
  static override documentName = "Level" as const;

  static override defineSchema(): Schema {
    return { ...identity(), name: requiredName(), background: new SchemaField({ src: picture(), color: text(GREY) }) };
  }
}

export class Scene extends Document {
  static override documentName = "Scene" as const;

  declare name: string;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare dimensions: Dimensions;
  declare tokens: EmbeddedCollection<TokenDocument>;
  declare walls: EmbeddedCollection<WallDocument>;

  static override defineSchema(): Schema {
    const backdrop: Schema =
      generation === 13
        ? { background: new SchemaField({ src: picture() }), backgroundColor: text(GREY) }
        : { levels: new EmbeddedCollectionField("Level"), initialLevel: new DocumentIdField() };
    return {
      ...directoryEntry(),
      active: new BooleanField(),
      navigation: new BooleanField({ initial: true }),
      navOrder: integer(),
      thumb: picture(),
      width: pixels(4000),
      height: pixels(3000),
      padding: new NumberField({ nullable: false, min: 0, max: 0.5, initial: 0.25 }),
      grid: new GridField(),
      tokenVision: new BooleanField({ initial: true }),
      ...backdrop,
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
    };
  }

  /** v14 turns a v13 scene's background into a level. v13 knows nothing of levels. */
  static override migrateData(source: Data): Data {
    if (generation === 13 || getProperty(source, "levels.0")) return source;
    const background = { ...(isPlainObject(source.background) && source.background), color: source.backgroundColor };
    return { ...source, levels: [{ _id: DEFAULT_LEVEL_ID, name: "Level", background }] };
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  /** Not in Foundry. The picture and colour, wherever this generation keeps them. */
  get _backdrop(): { src: string | null; color: string } {
    const paths =
      generation === 13
        ? ["background.src", "backgroundColor"]
        : ["levels.0.background.src", "levels.0.background.color"];
    const [src, color] = paths.map((path) => getProperty(this._source, path) as string | null);
    return { src: src ?? null, color: color ?? GREY };
  }

  override prepareBaseData(): void {
    const { grid, padding, width: sceneWidth, height: sceneHeight } = this;
    const pad = (length: number, step: number): number => Math.ceil((length * padding) / step - 1e-9) * step;
    const [sceneX, sceneY] = [pad(sceneWidth, grid._period.x), pad(sceneHeight, grid._period.y)];
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    const last = grid.getOffset({ x: width - 1, y: height - 1 });
    const inner = { sceneX, sceneY, sceneWidth, sceneHeight, size: grid.size, distance: grid.distance };
    this.dimensions = strict({ ...inner, width, height, rows: last.i + 1, columns: last.j + 1 }, "Scene#dimensions");
  }

  async view(): Promise<this> {
    canvas.draw(this);
    return this;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  /** Foundry's server sees to it that only one scene is active. */
  async #deactivateOthers(): Promise<void> {
    const others = game.scenes.filter((scene) => scene.active && scene !== this);
    await Scene.updateDocuments(others.map(({ id }) => ({ _id: id, active: false })));
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if (!game.scenes.active && !("active" in data)) this.updateSource({ active: true });
    if (this.active) await this.#deactivateOthers();
    return super._preCreate(data, options, user);
  }

  override async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    if (changes.active === true) await this.#deactivateOthers();
    return super._preUpdate(changes, options, user);
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) canvas.draw(this);
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active === true) canvas.draw(this);
    else if (changed.active === false && this.isView) canvas.draw(null);
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) canvas.draw(null);
  }
}

if (generation > 13)
  Object.defineProperty(Scene.prototype, "background", { get: () => deprecated("Scene#background") });

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  get viewed(): Scene | undefined {
    return canvas.scene ?? undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}
