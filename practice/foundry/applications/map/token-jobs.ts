/** The GM's jobs on the map: placing a token and removing one. */
import type { Point } from "../../canvas/grid.ts";
import type { Actor, Scene, TokenDocument } from "../../documents/index.ts";
import { getDocumentClass } from "../../documents/registry.ts";
import { canvas } from "../../seat.ts";
import { DialogV2 } from "../api/dialog.ts";
import { h } from "../dom.ts";

const MOST_RINGS = 12;

function covers(token: TokenDocument, { x, y }: Point): boolean {
  const { width, height } = token.getSize();
  return x >= token.x && x < token.x + width && y >= token.y && y < token.y + height;
}

/** The free space nearest to a token of the same side, with no wall between, or else to the middle of the scene. */
function freeSpace(scene: Scene, disposition: number): Point {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  const inside = ({ x, y }: Point): boolean =>
    x > sceneX && y > sceneY && x < sceneX + sceneWidth && y < sceneY + sceneHeight;
  const ally = scene.tokens.find((token) => token.disposition === disposition && inside(token.getCenterPoint()));
  const start = ally?.getCenterPoint() ?? { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };
  const shifts = Array.from({ length: 2 * MOST_RINGS + 1 }, (_, index) => (index - MOST_RINGS) * size);
  const isFree = (point: Point): boolean =>
    inside(point) &&
    !scene.tokens.some((token) => covers(token, point)) &&
    !scene.walls.some((wall) => wall._stops(start, point));
  return (
    shifts
      .flatMap((x) => shifts.map((y) => ({ x, y })))
      .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
      .map(({ x, y }) => scene.grid.getCenterPoint({ x: start.x + x, y: start.y + y }))
      .find(isFree) ?? start
  );
}

/** Does what dragging an actor to the canvas does in Foundry. */
export async function placeToken(actor: Actor, at?: Point): Promise<TokenDocument | undefined> {
  const { scene } = canvas;
  if (!scene) throw new Error("There is no scene to place a token on.");
  const data = (await actor.getTokenDocument()).toObject();
  const token = new (getDocumentClass("Token"))(data, { parent: scene }) as TokenDocument;
  // Where nobody has a position yet, the map lays the tokens out in rows, and this one joins them.
  const joinsRows = !at && scene.tokens.size > 1 && scene.tokens.contents.every(({ x, y }) => x === 0 && y === 0);
  const position = joinsRows ? {} : token._positionAt(scene.grid.getOffset(at ?? freeSpace(scene, token.disposition)));
  const [placed] = await scene.createEmbeddedDocuments("Token", [{ ...data, ...position }]);
  return placed as TokenDocument | undefined;
}

export async function removeToken(token: TokenDocument): Promise<void> {
  const question = `Remove ${token.name} from the map${token.inCombat ? " and from the encounter" : ""}?`;
  const content = h("div", {}, h("p", {}, question));
  if (await DialogV2.confirm({ window: { title: "Remove token" }, content })) await token.delete();
}
