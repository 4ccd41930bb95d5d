import type { Frame } from "@playwright/test";

type Cell = [column: number, row: number];

export const token = (seat: Frame, name: string) =>
  seat.locator("#tokens .select", { has: seat.locator(".name").getByText(name, { exact: true }) });
export const hud = (seat: Frame) => seat.locator("#token-hud");

export async function openHud(seat: Frame, name: string): Promise<void> {
  if ((await seat.evaluate(() => canvas.tokens.hud.object?.name)) !== name)
    await token(seat, name).click({ button: "right" });
  await hud(seat).locator(".controls").waitFor();
}

/** Replaces the encounter with one on a new scene of 10 by 8 cells, with these of the world's actors at these cells. */
export async function stageMap(table, places: Record<string, Cell>, sceneData = {}): Promise<void> {
  await table.gm.evaluate(
    async ([cells, data]) => {
      await game.combat?.delete();
      const base = { name: "Yard", active: true, width: 1000, height: 800, padding: 0, grid: { type: 1, size: 100 } };
      const scene = await Scene.create({ ...base, ...data });
      const tokens = Object.entries(cells).map(([name, [j, i]]) => {
        const actor = game.actors.getName(name);
        const { x, y } = scene.grid.getCenterPoint({ i, j });
        const corner = { x: x - scene.grid.sizeX / 2, y: y - scene.grid.sizeY / 2 };
        return { ...actor.toObject().prototypeToken, name, actorId: actor.id, ...corner };
      });
      const placed = await scene.createEmbeddedDocuments("Token", tokens);
      const combatants = placed.map(({ id, actorId }) => ({ sceneId: scene.id, tokenId: id, actorId }));
      await Combat.create({ scene: scene.id, active: true, combatants });
    },
    [places, sceneData],
  );
  await table.idle();
}

export function cellOf(seat: Frame, name: string): Promise<Cell> {
  return seat.evaluate((wanted) => {
    const { i, j } = canvas.grid.getOffset(canvas.scene.tokens.getName(wanted).getCenterPoint());
    return [j, i];
  }, name);
}

/** The middle of a cell, in the page's pixels. */
export async function pointAt(seat: Frame, [j, i]: Cell): Promise<[number, number]> {
  const board = await seat.locator("#board").boundingBox();
  const [x, y] = await seat.evaluate(
    (offset) => {
      const centre = canvas.grid.getCenterPoint(offset);
      return [centre.x / canvas.dimensions.width, centre.y / canvas.dimensions.height];
    },
    { i, j },
  );
  return [board.x + x * board.width, board.y + y * board.height];
}

/** Drags a token to a cell. `whileHeld` runs before it is let go. */
export async function drag(table, seat: Frame, name: string, to: Cell, whileHeld = async () => {}): Promise<void> {
  const { mouse } = table.page;
  await table.idle();
  await token(seat, name).hover();
  await mouse.down();
  await mouse.move(...(await pointAt(seat, to)), { steps: 2 });
  await whileHeld();
  await mouse.up();
  await table.idle();
}
