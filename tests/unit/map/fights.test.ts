import { describe, expect, test } from "vitest";
import { apply } from "../../../src/rules/engine/apply.ts";
import { outcomeOf } from "../../../src/rules/engine/sides.ts";
import { newFightState, openFight, storedState } from "../../../src/rules/engine/state.ts";
import { BattleMap } from "../../../src/rules/map/battle-map.ts";
import { dragCommand } from "../../../src/rules/movement/walk.ts";
import { RULE_SETS } from "../../../src/rules/registry.ts";
import { attempt, Refusal } from "../../../src/rules/text/refusal.ts";
import { BLANK_USE } from "../../../src/rules/uses/use.ts";
import { english } from "../../support/english.ts";
import { entrant, item, playerOf } from "../../support/fight.ts";
import { chanceOf, randomEntrant, randomPress } from "../../support/random-play.ts";
import { at, chance, mapData, randomMap, randomPlaces, wall } from "./maps.ts";
import { Oracle } from "./oracle.ts";

const FIGHTS = Number(process.env.PROPERTY_RUNS ?? 12);
const COMMANDS = 60;

const saved = (value) => JSON.parse(JSON.stringify(value));

function armed(rules, id, place, { oneOf, next }) {
  const fighter = randomEntrant(rules, id, chanceOf(next));
  const use = {
    ...BLANK_USE,
    cost: rules.sheet.uses?.cost ?? 0,
    targets: oneOf(["one", "several", "burst"]),
    range: oneOf([1, 3, null]),
    damage: { count: 0, faces: 6, bonus: 1 },
  };
  const items = fighter.character.items.map((gear) => ({ ...gear, range: gear.ranged ? 6 : oneOf([1, 1, 2]) }));
  const character = { ...fighter.character, items: [...items, item("gear", "wand", { use })] };
  return { ...fighter, character, stats: entrant(rules, id, character).stats, place };
}

/** A press of a button, the policy's move, or a drag of anyone at any time. Nobody ignores the walls, by `anyDistance` or by a leap. */
function randomCommand(fight, dice) {
  const kind = dice.oneOf(["press", "policy", "policy", "drag"]);
  if (kind === "policy") return { move: outcomeOf(fight) ? "nextTurn" : "playNext" };
  if (kind === "press") {
    const { command } = randomPress(fight, chanceOf(dice.next));
    const leaps = fight.ruleset === "pin" && command.input.difficulty && command.input.column != null;
    return command.input.anyDistance || leaps ? { move: "nextTurn" } : command;
  }
  const { id, place } = dice.oneOf([...fight.rules.awaited(fight), dice.oneOf(fight.fighters)]);
  const hidden = fight.fighters.filter((other) => other.hidden);
  if (hidden.length && dice.below(2)) {
    const { column, row } = dice.oneOf(hidden).place;
    return { move: "walk", actor: id, input: { column, row, shortest: true } };
  }
  const nearby = () => at(place.column + dice.below(9) - 4, place.row + dice.below(9) - 4);
  return dragCommand(id, Array.from({ length: 1 + dice.below(2) }, nearby));
}

/** The same game, checking each payment against what the walker has. */
function audited(rules, payments) {
  const pay = (fight, me, cells, context) => {
    payments.push({ on: me.id, cells, available: rules.movement.available(fight, me) });
    rules.movement.pay(fight, me, cells, context);
  };
  return rules.movement ? { ...rules, movement: { ...rules.movement, pay } } : rules;
}

describe.each(RULE_SETS.filter(({ movement }) => movement).map((rules) => [rules.id, rules]))("%s", (_, game) => {
  test("on random maps, nobody crosses a wall, overspends or ends on another", { timeout: 2000 * FIGHTS }, () => {
    let walks = 0;
    for (let seed = 0; seed < FIGHTS; seed++) {
      const dice = chance(seed);
      const map = new BattleMap(randomMap(dice, 8 + dice.below(10), 6 + dice.below(6)));
      const oracle = new Oracle(map.data);
      const payments = [];
      const rules = audited(game, payments);
      const roster = randomPlaces(dice, map, 6).map((place, index) => armed(rules, `f${index}`, place, dice));
      // In every other fight two are hidden, and the rest are players' characters, who do not know of them.
      const lurking = seed % 2 ? roster.slice(0, 2) : [];
      if (lurking.length) for (const one of roster) one.npc = one.hidden = lurking.includes(one);
      const nextFace = (faces) => 1 + dice.below(faces);
      let fight = openFight(rules, newFightState(rules), roster, map);
      apply(fight, { move: "start" }, nextFace);

      for (let sent = 0; sent < COMMANDS && fight.map; sent++) {
        fight = openFight(rules, saved(storedState(fight)), saved(fight.fighters), map);
        const places = new Map(fight.fighters.map(({ id, place }) => [id, place]));
        const fallen = new Set(fight.fighters.filter(({ out }) => out).map(({ id }) => id));
        const command = randomCommand(fight, dice);
        const what = `seed ${seed}: ${JSON.stringify(command)}`;
        payments.length = 0;
        const result = attempt(() => apply(fight, command, nextFace));
        if (result instanceof Refusal) {
          expect(command.move, `${what}: ${result.message}`).not.toBe("playNext");
          const reader = fight.byId.get(command.actor)?.hidden ? playerOf(fight, command.actor) : playerOf(fight);
          expect(english(reader.reveal(result.reason)), what).not.toBe("");
        }
        for (const { on, path } of result instanceof Refusal ? [] : result.filter(({ kind }) => kind === "moved")) {
          const [from, ...steps] = path;
          expect(from, what).toEqual(places.get(on));
          const others = [...places].filter(([id]) => id !== on && !(fallen.has(id) && command.move !== "walk"));
          expect(
            oracle.overlaps(
              path.at(-1),
              others.map(([, place]) => place),
            ),
            what,
          ).toBe(false);
          places.set(on, path.at(-1));
          const paid = payments.shift();
          expect(paid.on, what).toBe(on);
          const cost = oracle.costOf(from, steps, []);
          // Going round someone hidden keeps the price, and may add one step.
          if (lurking.length) expect(cost, what).toBeLessThan(map.cost(paid.cells + 1) + 1e-3);
          else expect(map.cost(paid.cells), what).toBeCloseTo(cost, 3);
          expect(map.cost(paid.cells - paid.available), what).toBeLessThan(1e-3);
          walks++;
        }
        for (const { id, place, movement } of fight.fighters) {
          expect(place, what).toEqual(places.get(id));
          expect(movement, what).toBeGreaterThanOrEqual(-0.5);
        }
      }
    }
    expect(walks).toBeGreaterThan(FIGHTS);
  });

  test("the policy goes round a wall, and fights to a finish", () => {
    const dice = chance("round");
    const map = new BattleMap(mapData({ walls: [wall(6, 0, 6, 7)] }));
    const roster = [
      entrant(game, "Ada", { place: at(5, 0) }),
      entrant(game, "Orc", { place: at(6, 0), side: "hostile" }),
    ];
    const fight = openFight(game, newFightState(game), roster, map);
    const send = (move) => apply(fight, { move }, (faces) => 1 + dice.below(faces));
    send("start");
    for (let sent = 0; sent < 2000 && !outcomeOf(fight); sent++) {
      const hurt = send("playNext").some(({ kind, track }) => kind === "damage" && track === game.sheet.tracks[0].id);
      const [ada, orc] = fight.fighters.map(({ place }) => place);
      if (hurt) expect(new Oracle(map.data).sees(ada, orc), JSON.stringify([ada, orc])).toBe(true);
    }
    expect(outcomeOf(fight)).toBeDefined();
  });
});
