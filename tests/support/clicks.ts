import type { Frame, Locator } from "@playwright/test";

export const GAMES = ["pin", "keep", "pool"] as const;

export const tracker = (seat: Frame) => seat.locator("#combat");
export const dialog = (seat: Frame) => seat.locator(".pkp-dialog");
export const cards = (seat: Frame) => seat.locator(".pkp-card");
export const button = (within: Frame | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const row = (seat: Frame, name: string) =>
  tracker(seat).locator(".pkp-row", { has: seat.locator(".name").getByText(name, { exact: true }) });

export const namesInTracker = (seat: Frame) => tracker(seat).locator(".pkp-row .name").allTextContents();

/** The button that this seat would most likely press next, if the table is waiting on it. */
async function likeliestButton(seat: Frame): Promise<Locator | undefined> {
  if (!(await tracker(seat).locator(".pkp-status.mine").count())) return undefined;
  const candidates = [
    tracker(seat).locator(".pkp-status .primary"),
    button(tracker(seat), "Play NPCs"),
    tracker(seat).locator(".awaited .pkp-choice.primary"),
    tracker(seat).locator(".awaited .pkp-choice"),
  ];
  for (const candidate of candidates) if (await candidate.count()) return candidate.first();
  return undefined;
}

/** Plays the sample fight to its end from both seats. `press` works one control. */
export async function playOut(table, press: (control: Locator) => Promise<void>, afterEach = async () => {}) {
  const { gm, player } = table;
  /** Presses, and waits for the dialog to open or for the command to land. */
  const pressAndWait = async (seat: Frame, control: Locator) => {
    const opensDialog = JSON.parse((await control.getAttribute("data-order")) ?? "{}").instant === false;
    const head = await gm.evaluate(() => game.combat.system.head);
    await press(control);
    if (!opensDialog) await gm.waitForFunction((before) => game.combat.system.head !== before, head);
    await dialog(seat).waitFor({ state: opensDialog ? "visible" : "detached" });
  };
  await pressAndWait(gm, button(tracker(gm), "Begin Combat"));
  for (let presses = 0; presses < 400; presses++) {
    await table.idle();
    await afterEach();
    if (await tracker(gm).locator("[name=end].primary").count()) return;
    for (const seat of [player, gm]) {
      const next = (await dialog(seat).count()) ? dialog(seat).locator("[type=submit]") : await likeliestButton(seat);
      if (!next) continue;
      await pressAndWait(seat, next);
      break;
    }
  }
  throw new Error("The fight did not end.");
}

/** Replaces the world's encounter with one of these characters, all linked and without tokens. The player owns the friendly. */
export async function stageFight(table, gameId: string, roster: object[]): Promise<void> {
  await table.gm.evaluate(
    async ([type, people]) => {
      await game.combat?.delete();
      const item = ({ type: itemType, id, ...system }) => ({
        type: itemType,
        name: id,
        system: { ruleset: type, equipped: true, ...system },
      });
      const actors = await Actor.createDocuments(
        people.map(({ id, side, ratings, items = [] }) => ({
          type,
          name: id,
          system: { ratings },
          items: items.map(item),
          ownership: { default: side === "friendly" ? 3 : 0 },
        })),
      );
      const combat = await Combat.create({ scene: null, combatants: actors.map(({ id }) => ({ actorId: id })) });
      await combat.activate();
    },
    [gameId, roster],
  );
  await table.idle();
}

/** Sends a command whose `actor` is a name, and fails if it is refused. */
export async function command(
  seat: Frame,
  move: string,
  actor?: string,
  input?: object,
  faces?: number[],
): Promise<void> {
  const sent = await seat.evaluate(
    (order) =>
      game.system.api.send({
        ...order,
        actor: order.actor && game.combat.combatants.find(({ name }) => name === order.actor).id,
      }),
    { move, actor, input, faces },
  );
  if (!sent.ok) throw new Error(`${move} was refused: ${sent.reason}`);
}

/** Everyone's tracks and statuses, by name. */
export function standings(seat: Frame) {
  return seat.evaluate(() => {
    const of = ({ system, statuses }) => ({
      ...Object.fromEntries(Object.entries(system.tracks).map(([id, { value }]) => [id, value])),
      statuses: [...statuses].toSorted((a, b) => a.localeCompare(b)),
    });
    return Object.fromEntries(game.combat.combatants.map(({ name, actor }) => [name, of(actor)]));
  });
}
