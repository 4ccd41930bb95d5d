// The stand-in's ApplicationV2 and dialogs, apart from anything the system does with them.
import { expect, test } from "@playwright/test";
import { openTable } from "../support/table.ts";

const SPECIMEN = {
  "one.hbs": `<div style="height: 40px; overflow: auto"><p style="height: 400px"><input name="word" aria-label="Word"></p></div>`,
  "two-roots.hbs": "<p>One</p><p>Two</p>",
  "shadow.hbs": `<input name="style">`,
  "form.hbs": `<div>
    <input name="a.count" type="number" value="3"><input name="a.blank" type="number"><input name="off" value="x" disabled>
    <input name="tick" type="checkbox" checked><input name="pick" type="radio" value="1" data-dtype="Number" checked>
    <input name="pick" type="radio" value="2"><prose-mirror name="notes" value="<p>Old</p>" toggled></prose-mirror>
  </div>`,
};

/** Opens a GM's seat in which `specimen(template, options)` makes a Handlebars application that logs its lifecycle. */
async function seatWithSpecimen(page, foundry = 14) {
  await page.route("**/specimen/*", (route) =>
    route.fulfill({ body: SPECIMEN[route.request().url().split("/").pop()] }),
  );
  const { gm } = await openTable(page, { foundry, seats: ["gm"] });
  await gm.evaluate(() => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    globalThis.calls = [];
    globalThis.specimen = (template, options = {}) => {
      const Specimen = class extends HandlebarsApplicationMixin(ApplicationV2) {};
      Specimen.DEFAULT_OPTIONS = { id: "specimen", classes: ["first"], window: { title: "Specimen", resizable: true } };
      Specimen.PARTS = { body: { template: `specimen/${template}`, scrollable: [""] } };
      for (const name of [
        "_prepareContext",
        "_preFirstRender",
        "_preRender",
        "_replaceHTML",
        "_onFirstRender",
        "_onRender",
      ]) {
        const inherited = Specimen.prototype[name];
        Specimen.prototype[name] = function (...args) {
          calls.push(name);
          return inherited.apply(this, args);
        };
      }
      return (globalThis.app = new Specimen(options));
    };
  });
  return gm;
}

const show = (seat, template) => seat.evaluate((name) => specimen(name).render(true).then(Boolean), template);

test("an application opens only when forced, merges its options and renders in order", async ({ page }) => {
  const gm = await seatWithSpecimen(page);
  await gm.evaluate(() =>
    specimen("one.hbs", { classes: ["second"] })
      .render()
      .then(() => {}),
  );
  await expect(gm.locator("#specimen")).toHaveCount(0);
  await gm.evaluate(() => Promise.all([app.render(true), app.render()]).then(() => {}));
  await expect(gm.locator("#specimen")).toHaveClass("first second application");
  expect(await gm.evaluate(() => calls.join(" "))).toBe(
    "_prepareContext _preFirstRender _preRender _replaceHTML _onFirstRender _onRender " +
      "_prepareContext _preRender _replaceHTML _onRender",
  );
  await expect(gm.evaluate(() => app.minimized)).rejects.toThrow("not part of the practice table");
  await page.keyboard.press("Escape");
  await expect(gm.locator("#specimen")).toHaveCount(0);
  expect(await gm.evaluate(() => foundry.applications.instances.has("specimen"))).toBe(false);
});

test("a part keeps its focus and scroll across renders, and must have one root", async ({ page }) => {
  const gm = await seatWithSpecimen(page);
  await show(gm, "one.hbs");
  await gm.getByLabel("Word").focus();
  const scroll = await gm.evaluate(async () => {
    app.parts.body.scrollTop = 100;
    return (await app.render()).parts.body.scrollTop;
  });
  expect(scroll).toBe(100);
  await expect(gm.getByLabel("Word")).toBeFocused();
  await expect(gm.evaluate(() => specimen("two-roots.hbs").render(true))).rejects.toThrow("single HTML element");
});

test("a window can be dragged, but not out of the seat", async ({ page }) => {
  const gm = await seatWithSpecimen(page);
  await show(gm, "one.hbs");
  await gm.locator("#specimen .window-title").hover();
  await page.mouse.down();
  await page.mouse.move(0, 0, { steps: 20 });
  await page.mouse.up();
  expect(await gm.evaluate(() => app.position)).toMatchObject({ left: 0, top: 0 });
});

test("a form submits typed values, with the editor's text and without disabled fields", async ({ page }) => {
  const gm = await seatWithSpecimen(page);
  await gm.evaluate(async () => {
    const handler = (_event, _form, data) => (globalThis.submitted = data.object);
    await specimen("form.hbs", { tag: "form", form: { handler, submitOnChange: true } }).render(true);
  });
  await gm.getByRole("button", { name: "Edit text" }).click();
  await gm.locator("#specimen .editor-content p").selectText();
  await page.keyboard.type("New");
  await gm.getByRole("button", { name: "Save text" }).click();
  expect(await gm.evaluate(() => submitted)).toEqual({
    "a.count": 3,
    "a.blank": null,
    tick: true,
    pick: 1,
    notes: "<p>New</p>",
  });
});

test("a control may not hide a member of its form", async ({ page }) => {
  const gm = await seatWithSpecimen(page);
  await expect(gm.evaluate(() => specimen("shadow.hbs", { tag: "form" }).render(true))).rejects.toThrow(
    'named "style"',
  );
});

test("a dialog gives its form's data on Enter, and null when dismissed", async ({ page }) => {
  const { gm } = await openTable(page, { seats: ["gm"] });
  const ask = () =>
    gm.evaluate(() =>
      foundry.applications.api.DialogV2.input({
        content: `<input name="n" type="number" aria-label="Number" autofocus>`,
      }),
    );
  for (const [key, expected] of [
    ["Enter", { n: 7 }],
    ["Escape", null],
  ]) {
    const answer = ask();
    await gm.getByLabel("Number").fill("7");
    await page.keyboard.press(key);
    expect(await answer).toEqual(expected);
    await expect(gm.locator("dialog")).toHaveCount(0);
  }
});
