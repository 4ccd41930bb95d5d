import { BLANK_GEAR } from "../../src/rules/character.ts";
import type { Character, Gear } from "../../src/rules/character.ts";
import { type Recruit } from "../compendium.ts";

/** Two ways to spend the same points. */
interface Rivals {
  name: string;
  one: Recruit;
  other: Recruit;
}

/** Any rating that is not given is an ordinary 2. */
function build(ratings: Character["ratings"], ...gear: Partial<Gear>[]): Recruit {
  const items = gear.map((item, place): Gear => {
    return { ...BLANK_GEAR, id: `item${place}`, name: "", type: "weapon", equipped: true, ...item };
  });
  return { name: "Fighter", sample: false, character: { ratings, bonuses: {}, effects: [], items } };
}

function keepBuilds(armour: number): Rivals[] {
  const worn = { type: "armour", rating: armour } as const;
  const sword = { trait: "strength", rating: 1, damage: 2 };
  const deft = build({ dexterity: 4 }, { ...sword, trait: "dexterity" }, worn);
  const others = {
    "Strength 4": build({ strength: 4 }, sword, worn),
    "Strength 4 with a great axe": build({ strength: 4 }, { trait: "strength", damage: 3 }, worn),
    "Toughness 4": build({ toughness: 4 }, sword, worn),
  };
  return Object.entries(others).map(([name, other]) => {
    return { name: `Dexterity 4 against ${name}, armour ${armour}`, one: deft, other };
  });
}

const spear = { trait: "physical", damage: 1 };
const strong = build({ physicalStrength: 4 }, spear);
const sabre = { damage: 1 };
const brawn = { stature: 4, dexterity: 3 };
const powerful = build({ ...brawn, power: 4, stamina: 3 }, sabre);

export const BUILDS: Record<string, Rivals[]> = {
  pin: [
    { name: "Agility 4 against Strength 4", one: build({ physicalAgility: 4 }, spear), other: strong },
    { name: "Endurance 4 against Strength 4", one: build({ physicalEndurance: 4 }, spear), other: strong },
  ],
  keep: [0, 2].flatMap(keepBuilds),
  pool: [
    { name: "Agility 4 against Power 4", one: build({ ...brawn, agility: 4, stamina: 3 }, sabre), other: powerful },
    { name: "Ranged against melee", one: build({}, { ...sabre, ranged: true }), other: build({}, sabre) },
  ],
};
