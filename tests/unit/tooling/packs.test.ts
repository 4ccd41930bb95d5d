import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { compilePacks, readPack } from "../../../scripts/build/packs.ts";
import { journalImages, renderPage } from "../../../scripts/packs/journal.ts";
import manifest from "../../../system.json" with { type: "json" };

const KEEP_TRAITS = ["strength", "dexterity", "toughness", "knowledge", "wisdom", "style"];
const POOL_TALENTS = {
  stature: ["agility", "power", "stamina"],
  dexterity: ["coordination", "accuracy", "suppleness"],
  intellect: ["cunning", "analysis", "focus"],
  spirit: ["intuition", "presence", "will"],
};
const POOL_TRAITS = Object.keys(POOL_TALENTS);
const PIN_ABILITIES = ["physical", "mental"].flatMap((type) =>
  ["Strength", "Agility", "Endurance"].map((ability) => type + ability),
);

const GAMES = {
  pin: {
    budgets: [[PIN_ABILITIES, 15]],
    tracks: (r) => ({ physical: { value: 3 * r.physicalEndurance }, mental: { value: 3 * r.mentalEndurance } }),
    items: { weapon: { trait: ["physical", "mental"], damage: [0, 1, 2], rating: [0] }, gear: {} },
  },
  keep: {
    budgets: [[KEEP_TRAITS, 15]],
    tracks: (r) => ({ health: { value: 5 * r.toughness } }),
    items: {
      skill: { trait: KEEP_TRAITS, style: [false] },
      weapon: { trait: ["strength", "dexterity"], damage: [1, 2, 3], rating: [0, 1, 2] },
      armour: { rating: [1, 2, 3] },
      shield: {},
      gear: {},
    },
  },
  pool: {
    budgets: [
      [POOL_TRAITS, 12],
      [Object.values(POOL_TALENTS).flat(), 24],
    ],
    tracks: (r) => ({ health: { value: r.stamina + r.will }, dodge: { value: r.suppleness + r.focus } }),
    items: { skill: { trait: POOL_TRAITS }, weapon: { trait: [""], damage: [0, 1, 2], rating: [0] }, gear: {} },
  },
};
const FIELDS = {
  skill: ["ruleset", "trait", "rating", "style"],
  weapon: ["ruleset", "trait", "rating", "damage", "ranged", "equipped"],
  armour: ["ruleset", "rating", "equipped"],
  shield: ["ruleset", "equipped"],
  gear: ["quantity"],
};

const folder = mkdtempSync(path.join(tmpdir(), "packs-"));
const packs = {};
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isCharacter = (actor) => actor.prototypeToken.disposition === 1;
const isSample = (actor) => actor.flags[manifest.id].sample;

beforeAll(async () => {
  await compilePacks(folder);
  for (const pack of manifest.packs) packs[pack.name] = await readPack(path.join(folder, pack.path));
});
afterAll(() => rmSync(folder, { recursive: true }));

test("the manifest names every compiled pack, and ids are Foundry's kind and never repeat", () => {
  expect(new Set(readdirSync(path.join(folder, "packs")))).toEqual(new Set(Object.keys(packs)));
  const ids = Object.values(packs).flatMap((documents) => documents.map(({ _id }) => _id));
  for (const id of ids) expect(id).toMatch(/^[A-Za-z0-9]{16}$/);
  expect(new Set(ids).size).toBe(ids.length);
});

describe.each(Object.entries(GAMES))("%s", (game, { budgets, tracks, items }) => {
  const actors = () => packs[`${game}-actors`];

  test("has four linked characters and six unlinked foes, with notes, weapons and full tracks", () => {
    const tokens = actors().map(({ prototypeToken }) => `${prototypeToken.disposition} ${prototypeToken.actorLink}`);
    expect(tokens.toSorted()).toEqual([...Array(6).fill("-1 false"), ...Array(4).fill("1 true")]);
    for (const { type, system, items: owned } of actors()) {
      const { ratings } = system;
      expect(type).toBe(game);
      expect(system).toEqual({ format: 1, ratings, notes: expect.stringMatching(/^<p>.{30}/), ...tracks(ratings) });
      expect(owned.map((item) => item.type)).toContain("weapon");
    }
  });

  test("characters spend their whole budgets and foes less", () => {
    for (const actor of actors()) {
      const { ratings } = actor.system;
      expect(new Set(Object.keys(ratings))).toEqual(new Set(budgets.flatMap(([ids]) => ids)));
      for (const rating of Object.values(ratings)) expect([1, 2, 3, 4, 5]).toContain(rating);
      for (const [ids, budget] of budgets) {
        expect(Math.sign(sum(ids.map((id) => ratings[id])) - budget), actor.name).toBe(isCharacter(actor) ? 0 : -1);
      }
    }
  });

  test("items are of the game's types, with their stored fields in range", () => {
    const catalogue = packs[`${game}-items`];
    expect(new Set(catalogue.map(({ type }) => type))).toEqual(new Set(Object.keys(items)));
    for (const { name, type, system } of [...catalogue, ...actors().flatMap((actor) => actor.items)]) {
      expect(new Set(Object.keys(system)), name).toEqual(new Set(["format", "description", ...FIELDS[type]]));
      expect(system.ruleset).toBe(type === "gear" ? undefined : game);
      for (const [field, allowed] of Object.entries(items[type])) expect(allowed, name).toContain(system[field]);
    }
  });
});

test("Pool's actors have a combat style, at most 10 skill points and no talent above its trait", () => {
  for (const { name, system, items } of packs["pool-actors"]) {
    const skills = items.filter(({ type }) => type === "skill").map((item) => item.system);
    expect(
      skills.map(({ style }) => style),
      name,
    ).toContain(true);
    expect(sum(skills.map(({ rating }) => rating)), name).toBeLessThanOrEqual(10);
    for (const [trait, talents] of Object.entries(POOL_TALENTS)) {
      for (const talent of talents) expect(system.ratings[talent], name).toBeLessThanOrEqual(system.ratings[trait]);
    }
  }
});

test("the sample fights are the chasm scene, and two against two", () => {
  const sides = (game) =>
    [true, false].map((side) =>
      packs[`${game}-actors`]
        .filter((actor) => isSample(actor) && isCharacter(actor) === side)
        .map(({ name }) => name)
        .toSorted(),
    );
  expect(sides("pin")).toEqual([
    ["Crumb", "Larry", "Nimbleknees", "Quintilius"],
    ["Orc Archer", "Orc Charger", "Orc Skirmisher", "Witch Doctor"],
  ]);
  for (const game of ["keep", "pool"]) expect(sides(game).map(({ length }) => length)).toEqual([2, 2]);
});

test("every picture states its size, as Foundry's canvas needs", () => {
  const pictures = readdirSync("assets", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".svg"));
  expect(pictures.length).toBeGreaterThan(30);
  for (const file of pictures)
    expect(readFileSync(`assets/${file}`, "utf8"), file).toMatch(/^<svg [^>]*width="\d+" height="\d+"/);
});

describe("the rules journal", () => {
  test("has a page for each doc, and its links and pictures lead somewhere", () => {
    const [journal, ...others] = packs.rules;
    expect([journal._id, others]).toEqual(["pinKeepPoolRules", []]);
    const docs = ["first-fight", "pin", "keep", "pool", "gm"];
    expect(journal.pages.map(({ flags }) => flags[manifest.id].page)).toEqual(docs);
    for (const [, id] of JSON.stringify(journal).matchAll(/JournalEntryPage\.(\w+)/g)) {
      expect(journal.pages.map(({ _id }) => _id)).toContain(id);
    }
    expect(journalImages().filter((image) => !existsSync(image))).toEqual([]);
  });

  test("takes a page's name from its heading", () => {
    expect(renderPage("pin", "# Pin\n\n## Rounds")).toMatchObject({ title: "Pin", html: "<h2>Rounds</h2>\n" });
  });

  test.each([
    [
      "[the **dice**](./keep.md#dice)",
      /^<p>@UUID\[Compendium\.pin-keep-pool\.rules\.JournalEntry\.pinKeepPoolRules\.JournalEntryPage\.\w{16}#dice\]\{the dice\}<\/p>/,
    ],
    ["[above](#rounds)", /^<p>@UUID\[.*#rounds\]\{above\}<\/p>/],
    ["[the API](api.md)", /^<p>the API<\/p>/],
    ["[Foundry](https://foundryvtt.com)", /<a href="https:\/\/foundryvtt.com">Foundry<\/a>/],
    ["![A sheet](images/a.png)", /<img src="systems\/pin-keep-pool\/docs\/images\/a.png" alt="A sheet">/],
    ["`[[/r 4k2]]`", /<code><span>\[<\/span><span>\[<\/span>\/r 4k2]]<\/code>/],
  ])("renders %s", (markdown, html) => {
    expect(renderPage("pin", markdown).html).toMatch(html);
  });
});
