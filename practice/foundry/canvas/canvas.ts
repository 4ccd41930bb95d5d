/** The `canvas` global: the scene that this seat views, and its tokens. */
import type { TokenHUD } from "../applications/map/token-hud.ts";
import type { Dimensions, Scene } from "../documents/scene.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import type { Grid, Point } from "./grid.ts";
import type { TokenPlaceable } from "./token.ts";

class TokenLayer {
  controlled: TokenPlaceable[] = [];
  readonly turnMarkers = new Set<TokenPlaceable>();
  /** The map puts this here. */
  declare hud: TokenHUD;

  get placeables(): TokenPlaceable[] {
    return canvas.scene?.tokens.contents.flatMap(({ object }) => object ?? []) ?? [];
  }

  get(id: string): TokenPlaceable | undefined {
    return canvas.scene?.tokens.get(id)?.object ?? undefined;
  }

  releaseAll(): void {
    for (const token of this.controlled) token.release();
  }
}

class Canvas {
  scene: Scene | null = null;
  readonly tokens = strict(new TokenLayer(), "canvas.tokens");
  /** The map puts this here. */
  declare canvasCoordinatesFromClient: (client: Point) => Point;

  get ready(): boolean {
    return this.scene !== null;
  }

  get grid(): Grid | null {
    return this.scene?.grid ?? null;
  }

  get dimensions(): Dimensions | null {
    return this.scene?.dimensions ?? null;
  }

  draw(scene: Scene | null): void {
    if (this.scene) Hooks.callAll("canvasTearDown", this);
    for (const token of this.tokens.placeables) token._forget();
    this.tokens.turnMarkers.clear();
    this.scene = scene;
    for (const token of this.tokens.placeables) token.renderFlags.set({ refreshTurnMarker: true });
    if (scene) Hooks.callAll("canvasReady", this);
  }
}

export const canvas = strict(new Canvas(), "canvas");
