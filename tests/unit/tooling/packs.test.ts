import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { compendiumOf, matchOf, sampleOnMap } from "../../../bench/compendium.ts";
import { compilePacks, readPack } from "../../../scripts/build/packs.ts";
import { journalImages, renderPage } from "../../../scripts/packs/journal.ts";
import { lineUp } from "../../../scripts/packs/maps/places.ts";
import { gamePlans, wallsOf } from "../../../scripts/packs/maps/plan.ts";
import { openScenario } from "../../../src/rules/forecast/scenario.ts";
import { pathToReach } from "../../../src/rules/movement/reach.ts";
import { findRuleSet } from "../../../src/rules/registry.ts";
import manifest from "../../../system.json" with { type: "json" };

const KEEP_TRAITS = ["strength", "dexterity", "toughness", "knowledge", "wisdom", "style"];
const POOL_TALENTS = {
  stature: ["agility", "power", "stamina"],
  dexterity: ["coordination", "accuracy", "suppleness"],
  intellect: ["cunning", "analysis", "focus"],
  spirit: ["intuition", "presence", "will"],
};
const PIN_ABILITIES = ["physical", "mental"].flatMap((type) =>
  ["Strength", "Agility", "Endurance"].map((ability) => type + ability),
);
const BUDGETS = {
  pin: [[PIN_ABILITIES, 15]],
  keep: [[KEEP_TRAITS, 15]],
  pool: [
    [Object.keys(POOL_TALENTS), 12],
    [Object.values(POOL_TALENTS).flat(), 24],
  ],
};

const folder = mkdtempSync(path.join(tmpdir(), "packs-"));
const packs = {};
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isCharacter = (actor) => actor.prototypeToken.disposition === 1;
const isSample = (actor) => actor.flags[manifest.id].sample;
const specialsOf = ({ items }) => items.filter(({ type }) => type === "special").map(({ name }) => name);
const textOf = (journal) => journal.pages.map(({ text }) => text.content).join("\n");

beforeAll(async () => {
  await compilePacks(folder);
  for (const pack of manifest.packs) packs[pack.name] = await readPack(path.join(folder, pack.path));
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

test("the manifest names every compiled pack, and ids are Foundry's kind and never repeat", () => {
  expect(new Set(readdirSync(path.join(folder, "packs")))).toEqual(new Set(Object.keys(packs)));
  const ids = Object.values(packs).flatMap((documents) => documents.map(({ _id }) => _id));
  for (const id of ids) expect(id).toMatch(/^[A-Za-z0-9]{16}$/);
  expect(new Set(ids).size).toBe(ids.length);
});

test("players cannot read the foes, the maps or the adventures", () => {
  const closed = manifest.packs.filter(({ ownership }) => ownership?.PLAYER === "NONE").map(({ name }) => name);
  expect(closed).toEqual(["pin-actors", "keep-actors", "pool-actors", "scenes", "adventures"]);
});

describe.each(Object.entries(BUDGETS))("%s", (game, budgets) => {
  const actors = () => packs[`${game}-actors`];
  const foes = () => actors().filter((actor) => !isCharacter(actor));
  const items = () => packs[`${game}-items`];
  const item = (name) => items().find((candidate) => candidate.name === name);
  const scenes = () => packs.scenes.filter(({ flags }) => flags[manifest.id].game === game);
  const adventure = () => packs.adventures.find(({ _id }) => _id.startsWith(game));

  test("has four linked characters and twelve unlinked foes, in format 2, with notes and weapons", () => {
    const tokens = actors().map(({ prototypeToken }) => `${prototypeToken.disposition} ${prototypeToken.actorLink}`);
    expect(tokens.toSorted()).toEqual([...Array(12).fill("-1 false"), ...Array(4).fill("1 true")]);
    for (const { name, type, system, items: owned } of actors()) {
      expect({ type, ...system }, name).toMatchObject({
        type: game,
        format: 2,
        notes: expect.stringMatching(/^<p>.{30}/),
      });
      expect(
        owned.map((one) => one.type),
        name,
      ).toContain("weapon");
    }
    expect(new Set(items().map(({ system }) => system.format))).toEqual(new Set([2]));
  });

  test("characters spend exactly their budgets, and each has a special that no other character has", () => {
    const characters = actors().filter(isCharacter);
    for (const actor of characters) {
      const { ratings } = actor.system;
      for (const rating of Object.values(ratings)) expect([1, 2, 3, 4, 5]).toContain(rating);
      for (const [ids, budget] of budgets) expect(sum(ids.map((id) => ratings[id])), actor.name).toBe(budget);
      const others = characters.filter((other) => other !== actor).flatMap(specialsOf);
      expect(
        specialsOf(actor).filter((name) => !others.includes(name)),
        actor.name,
      ).not.toEqual([]);
    }
  });

  test("most foes have a special, and there are a minion and a boss", () => {
    expect(foes().filter((foe) => specialsOf(foe).length).length).toBeGreaterThan(6);
    for (const role of ["A minion", "A boss"])
      expect(
        foes()
          .map(({ system }) => system.notes)
          .join(),
      ).toContain(role);
  });

  test("has a dozen specials, magic gear, and a price on all gear", () => {
    expect(specialsOf({ items: items() }).length).toBeGreaterThanOrEqual(12);
    const gear = items().filter(({ type }) => type === "gear");
    expect(gear.filter(({ system }) => !(system.price > 0)).map(({ name }) => name)).toEqual([]);
    expect(gear.some(({ effects }) => effects.some(({ transfer }) => transfer))).toBe(true);
  });

  test("has a Healing Draught, a Healer's Kit, Fire Breath and Venom", () => {
    for (const name of ["Healing Draught", "Healer's Kit"]) {
      expect(item(name), name).toMatchObject({ type: "gear", system: { use: { damage: "" } } });
      expect(item(name).system.use.healing, name).toMatch(/\d/);
    }
    expect(item("Fire Breath")).toMatchObject({ effects: [], system: { use: { targets: "several", healing: "" } } });
    expect(item("Fire Breath").system.use.damage).toMatch(/\d/);
    const timing = { lasts: "rounds", rounds: 3, tick: { kind: "damage" } };
    const poison = { transfer: false, statuses: ["poisoned"], flags: { [manifest.id]: timing } };
    expect(item("Venom").effects).toMatchObject([poison]);
    expect(item("Venom").system.use.targets ?? "one").toBe("one");
  });

  test("has four scenes, each with its picture, a door, and tokens for actors of the pack", () => {
    expect(
      scenes()
        .map(({ flags }) => flags[manifest.id].part)
        .toSorted(),
    ).toEqual([0, 1, 2, 3]);
    for (const { name, background, width, height, walls, flags } of scenes()) {
      const picture = readFileSync(path.join(folder, background.src.replace(`systems/${manifest.id}/`, "")), "utf8");
      expect(picture.slice(0, 200), name).toContain(`width="${width}" height="${height}"`);
      expect(picture, name).not.toMatch(/NaN|undefined/);
      expect(walls.filter(({ door }) => door).length, name).toBeGreaterThan(0);
      for (const { actorId } of flags[manifest.id].tokens) expect(actors().map(({ _id }) => _id)).toContain(actorId);
    }
  });

  test("in the adventure everyone begins where the map says, and each foe can get at someone", () => {
    const rules = findRuleSet(game);
    const { characters, foes: recruits } = compendiumOf(rules);
    for (const plan of gamePlans(game).adventure) {
      const met = plan.foes.map(({ name }) => recruits.find((foe) => foe.name === name));
      const sides = lineUp(plan, characters, met);
      const cells = [...plan.party, ...plan.foes].map(({ column, row }) => ({ place: { column, row } }));
      expect(sides.flat(), plan.name).toMatchObject(cells);
      const fight = openScenario(rules, matchOf(rules, ...sides, { plan }));
      const party = fight.fighters.filter(({ npc }) => !npc);
      for (const foe of fight.fighters.filter(({ npc }) => npc)) {
        const reached = party.filter((one) => pathToReach(fight, foe, [one], { range: 1, movement: 30 }) !== null);
        expect(reached.length, `${plan.name}: ${foe.name}`).toBeGreaterThan(0);
      }
    }
  });

  test("its adventure has a page for each scene, with a difficulty and checks, and links that lead somewhere", () => {
    for (const { name } of gamePlans(game).adventure) {
      const { content } = adventure().pages.find((page) => page.name === name).text;
      expect(content, name).toMatch(/<strong>(Easy|Fair|Hard|Deadly)<\/strong> \(the party wins/);
      expect(content, name).toContain("@Check[");
    }
    const text = textOf(adventure());
    expect(text).not.toMatch(/@(Actor|Item|Foes|Difficulty)\[/);
    for (const [, pack, id] of text.matchAll(/@UUID\[Compendium\.[\w-]+\.([\w-]+)\.\w+\.(\w+)\]/g)) {
      expect(packs[pack].map(({ _id }) => _id)).toContain(id);
    }
  });
});

test("a map's walls go round what cannot be walked on, in runs, and only tall things stop sight", () => {
  const terrain = [
    ["rock", "rock", "ground"],
    ["ground", "water", "ground"],
  ];
  expect(wallsOf({ terrain, built: [] })).toEqual([
    { ends: [0, 1, 2, 1], kind: "tall" },
    { ends: [2, 0, 2, 1], kind: "tall" },
    { ends: [1, 1, 1, 2], kind: "low" },
    { ends: [2, 1, 2, 2], kind: "low" },
  ]);
});

test("in Keep's sample fight one Move takes anyone to any foe", () => {
  const rules = findRuleSet("keep");
  const fight = openScenario(rules, sampleOnMap(rules));
  for (const me of fight.fighters) {
    for (const foe of fight.fighters.filter(({ side }) => side !== me.side)) {
      const walk = pathToReach(fight, me, [foe], { range: 1, movement: me.stats.derived.move });
      expect(walk, `${me.name} to ${foe.name}`).not.toBeNull();
    }
  }
});

test("Pin's archer can shoot across the chasm, and nobody can walk straight over it", () => {
  const rules = findRuleSet("pin");
  const fight = openScenario(rules, sampleOnMap(rules));
  const [archer, wizard] = ["Orc Archer", "Quintilius"].map((name) => fight.fighters.find((one) => one.name === name));
  expect(pathToReach(fight, archer, [wizard], { range: 12, movement: 0 })).toBeUndefined();
  expect(fight.map.distance(archer.place, wizard.place)).toBe(5);
  expect(pathToReach(fight, archer, [wizard], { range: 1, movement: 5 })).toBeNull();
});

test("Pool's characters have a combat style, at most 10 skill points and no talent above its trait", () => {
  for (const { name, system, items } of packs["pool-actors"].filter(isCharacter)) {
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
  test("has the manual, with every page and picture that it leads to", () => {
    const [journal, ...others] = packs.rules;
    expect([journal._id, others]).toEqual(["pinKeepPoolRules", []]);
    const docs = [
      "first-fight",
      "pin",
      "reference/pin",
      "keep",
      "reference/keep",
      "pool",
      "reference/pool",
      "gm",
      "map",
    ];
    expect(journal.pages.map(({ flags }) => flags[manifest.id].page)).toEqual(expect.arrayContaining(docs));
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
    ["[the API](api.md)", /^<p>@UUID\[.*\]\{the API\}<\/p>/],
    ["[the licence](../LICENSE)", /^<p>the licence<\/p>/],
    ["[Foundry](https://foundryvtt.com)", /<a href="https:\/\/foundryvtt.com">Foundry<\/a>/],
    ["![A sheet](images/a.png)", /<img src="systems\/pin-keep-pool\/docs\/images\/a.png" alt="A sheet">/],
    ["`[[/r 4k2]]`", /<code><span>\[<\/span><span>\[<\/span>\/r 4k2]]<\/code>/],
  ])("renders %s", (markdown, html) => {
    expect(renderPage("pin", markdown).html).toMatch(html);
  });
});
