import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Ledger } from "../../../src/combat/ledger.ts";
import { FORMAT, migrated } from "../../../src/migrations/chain.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { STRINGS } from "../../support/english.ts";
import "../../support/loaded-rules.ts";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), "utf8"));

/** Every key that a card or an undo label of format 1 could hold, with the slots that it always filled. */
const KEYS: Record<string, string[]> = fixture("format-1-keys");

test("every sentence that format 1 could store has a string, which asks for no slot that it lacked", () => {
  const faults = Object.entries(KEYS).flatMap(([stored, slots]) => {
    const { key } = migrated("card", { key: stored }, 1);
    if (!STRINGS.has(`PKP.${key}`)) return `${key} is gone`;
    const forms = ["", "One", "Masked"].map((form) => String(STRINGS.get(`PKP.${key}${form}`)));
    const wanted = [...forms.join().matchAll(/{(\w+)}/g)].map(([, slot]) => slot);
    return wanted.filter((slot) => !slots.includes(slot)).map((slot) => `${key} asks for {${slot}}`);
  });
  expect(Object.keys(KEYS).length).toBeGreaterThan(200);
  expect(faults).toEqual([]);
});

test("a user's words are not taken for a key, and today's format is left as it is", () => {
  const line = { text: { key: "table.harmed", slots: { name: "table.harmed" } } };
  expect(migrated("card", line, 1)).toEqual({ text: { key: "shared.harmed", slots: { name: "table.harmed" } } });
  expect(migrated("card", line, FORMAT)).toBe(line);
});

test.each(RULE_SETS.map(({ id }) => id))("%s: a saved encounter opens with its prompt and all its undo", (game) => {
  const [{ system }] = fixture(`worlds/format-1-${game}`).documents.Combat;
  const ledger = new Ledger(system);
  const stored = JSON.parse(system.state);
  expect(ledger.damage).toBeUndefined();
  expect(ledger.state()).toMatchObject({
    round: stored.round,
    sideNames: { hostile: "Raiders" },
    useMap: false,
    prompts: [{ by: "combatantGog0000", reactions: [{ on: "combatantAnn0000", answer: null }] }],
  });

  const entries = Array.from({ length: ledger.head.depth }, (_, stepsBack) => ledger.entry(stepsBack));
  expect(entries).toHaveLength(JSON.parse(system.head).depth);
  expect(entries.at(-1).before).toBeNull();
  const wounds = entries.flatMap(({ changes }) => changes);
  expect(wounds.length).toBeGreaterThan(0);
  for (const { uuid, by } of wounds) {
    expect(uuid).toContain("tokenHob");
    for (const path of Object.keys(by)) expect(path).toMatch(/^system\.\w+\.value$/);
  }
});
