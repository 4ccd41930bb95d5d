import { bonusIds, ratingIds } from "../../src/rules/character.ts";
import { CHANGE_MODES, CONDITIONS, DURATIONS } from "../../src/rules/effects/effect.ts";
import { USE_LIMITS, USE_TARGETS } from "../../src/rules/uses/use.ts";
import { movesOf, toolsOf } from "../../src/rules/engine/apply.ts";
import { previewMove } from "../../src/rules/engine/preview.ts";
import { ALL_SEEING } from "../../src/rules/engine/visibility.ts";
import { rowsOf, viewOf } from "../../src/rules/engine/view.ts";
import { entrant, item } from "./fight.ts";

/** Helpers over a generator of numbers in [0, 1). */
export function chanceOf(random) {
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));
  return { between, oneOf: (list) => list[between(0, list.length - 1)], odds: (chance) => random() < chance };
}

export function everySetting(rules) {
  const both = (key) => (settings) => [true, false].map((on) => ({ ...settings, [key]: on }));
  return Object.keys(rules.settings).reduce((all, key) => all.flatMap(both(key)), [{}]);
}

export function randomEffect({ sheet }, id, { between, oneOf, odds }) {
  const change = () => {
    const of = oneOf(["ratings", "bonuses"]);
    const changed = oneOf(of === "ratings" ? ratingIds(sheet.groups) : bonusIds(sheet));
    return {
      of,
      id: changed,
      mode: oneOf(["add", ...CHANGE_MODES]),
      value: between(-4, 6) / 2,
      priority: between(0, 999),
    };
  };
  return {
    id,
    name: `Effect ${between(1, 4)}`,
    changes: Array.from({ length: between(0, 2) }, change),
    conditions: odds(0.5) ? [oneOf(CONDITIONS)] : [],
    lasts: oneOf(["rounds", ...DURATIONS]),
    rounds: between(1, 3),
    tick: odds(0.4) ? { kind: oneOf(["damage", "healing"]), amount: between(1, 3), track: "" } : null,
    item: null,
  };
}

export function randomUse(rules, id, chance) {
  const { between, oneOf, odds } = chance;
  const { uses, tracks } = rules.sheet;
  const amount = () => ({ count: between(0, 2), faces: oneOf([4, 6]), bonus: between(0, 3) });
  const roll = odds(0.7) ? (oneOf(uses.rolls) ?? "") : "";
  const charges = between(1, 3);
  return {
    cost: between(0, 2),
    limit: oneOf(USE_LIMITS),
    left: between(0, charges),
    charges,
    roll,
    resist: roll && odds(0.8) ? oneOf(uses.resists) : "",
    targets: oneOf(USE_TARGETS),
    count: between(1, 4),
    radius: between(0, 2),
    range: oneOf([null, 1, 6]),
    damage: odds(0.5) ? amount() : null,
    healing: odds(0.3) ? amount() : null,
    track: oneOf(["", ...tracks.map((track) => track.id)]),
    gives: odds(0.5) ? [randomEffect(rules, `${id}Gift`, chance)] : [],
    removes: odds(0.2) ? [oneOf([...CONDITIONS, "Effect 1"])] : [],
  };
}

export function randomEntrant(rules, id, chance) {
  const { between, oneOf, odds } = chance;
  const ratings = Object.fromEntries(ratingIds(rules.sheet.groups).map((rating) => [rating, between(1, 5)]));
  const items = Object.entries(rules.sheet.items).flatMap(([type, has]) =>
    Array.from({ length: between(0, 2) }, (_, index) =>
      item(type, `${type}${index}`, {
        name: `${id}'s ${type} ${index}`,
        trait: has.traits ? oneOf(has.traits) : "",
        rating: has.rating ? between(...has.rating) : 0,
        damage: has.damage ? between(...has.damage) : 0,
        ranged: has.ranged === true && odds(0.3),
        style: has.style === true && odds(0.7),
        equipped: odds(0.8),
      }),
    ),
  );
  for (let index = between(0, 2); index > 0; index--) {
    const use = randomUse(rules, `special${index}`, chance);
    items.push(item("special", `power${index}`, { name: `${id}'s power ${index}`, use }));
  }
  const effects = odds(0.3) ? [randomEffect(rules, "own", chance)] : [];
  const side = oneOf(["friendly", "friendly", "hostile", "hostile", "neutral"]);
  return { ...entrant(rules, id, { ratings, items, effects, side }), name: `Name of ${id}` };
}

function randomAnswer(field, { between, oneOf, odds }, words) {
  if (field.kind === "choice") return oneOf(field.options).value;
  if (field.kind === "several") return field.options.map(({ value }) => value).filter(() => odds(0.5));
  if (field.kind === "number") return between(Math.max(field.min, -2), Math.min(field.max, Math.max(field.min, 0) + 8));
  return field.kind === "flag" ? odds(0.5) : words;
}

/** A press of one of the GM's buttons, mostly those of play, with some of its dialog's answers changed. */
export function randomPress(fight, chance) {
  const view = viewOf(fight, ALL_SEEING);
  const all = [...rowsOf(view).flatMap((row) => row.choices), ...view.tools].filter(({ move }) => move !== "reset");
  const ofPlay = all.filter(({ tucked }) => !tucked);
  const { move, actor, input = {}, instant } = chance.oneOf(ofPlay.length && chance.odds(0.8) ? ofPlay : all);
  const command = { move, actor, input };
  if (instant) return { command, offered: true };
  for (let changes = chance.between(0, 3); changes > 0; changes--) {
    const field = chance.oneOf(previewMove(fight, command, ALL_SEEING).fields);
    if (field) command.input = { ...command.input, [field.name]: randomAnswer(field, chance, `Words of ${actor}`) };
  }
  const preview = previewMove(fight, command, ALL_SEEING);
  return { command: { move, actor, input: preview.input }, offered: !preview.refusal };
}

const JUNK = ["", " ", "nobody", "__proto__", "1.5", -1, 0, 1, 2, 1e9, true, null, "x".repeat(2001), [], ["nobody"]];
const FIELDS = [
  "target",
  "modifier",
  "dice",
  "value",
  "weapon",
  "rating",
  "skill",
  "words",
  "item",
  "targets",
  "constructor",
];

/** Any move by anyone at any time, with answers and dice that are often nonsense. */
export function randomGuess(fight, { between, oneOf, odds }) {
  const ids = fight.fighters.map(({ id }) => id);
  const actor = odds(0.8) ? oneOf([...ids, "nobody"]) : undefined;
  const names = (actor ? movesOf : toolsOf)(fight.rules).map(({ name }) => name);
  return {
    move: oneOf([...names.filter((name) => name !== "reset"), "toString"]),
    actor,
    input: odds(0.5) ? { [oneOf(FIELDS)]: oneOf([...JUNK, ...ids]) } : undefined,
    faces: odds(0.3) ? Array.from({ length: between(0, 4) }, () => oneOf([0, 1, 3, 6, 10, 11, 2.5])) : undefined,
  };
}
