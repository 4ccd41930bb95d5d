import { USERS } from "./table.ts";

/** The GM makes an actor, which the player may access at `level`. Resolves to its UUID. */
export async function createActor(table, data, level = 3) {
  const ownership = { default: 0, [USERS.player._id]: level };
  const uuid = await table.gm.evaluate(async (actor) => (await Actor.create(actor))?.uuid, {
    name: "Ada",
    ownership,
    ...data,
  });
  await table.idle();
  return uuid;
}

/** Opens the sheet of the document with that UUID, and gives its window. */
export async function openSheet(seat, uuid, position = {}) {
  const id = await seat.evaluate(
    async ([uuid, position]) => (await fromUuidSync(uuid).sheet.render({ force: true, position })).id,
    [uuid, position],
  );
  return seat.locator(`[id="${id}"]`);
}

/** The document's stored data, once the table has come to rest. */
export async function stored(table, uuid) {
  await table.idle();
  return table.gm.evaluate((uuid) => fromUuidSync(uuid).toObject(), uuid);
}

export function update(seat, uuid, changes) {
  return seat.evaluate(([uuid, changes]) => fromUuidSync(uuid).update(changes).then(Boolean), [uuid, changes]);
}

export const pip = (sheet, name, value) =>
  sheet.getByRole("radiogroup", { name, exact: true }).getByRole("radio", { name: String(value) });

export async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

/** A property of the document's prepared `system`: what play sees. */
export async function shown(table, uuid, property) {
  await table.idle();
  return table.gm.evaluate(([uuid, property]) => fromUuidSync(uuid).system[property], [uuid, property]);
}
