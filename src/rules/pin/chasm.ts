import { fold } from "../engine/form.ts";
import { NOBODY } from "../map/battle-map.ts";
import type { Cell } from "../map/data.ts";
import { placeOf } from "../movement/measure.ts";
import { say } from "../text/phrase.ts";
import { refuse } from "../text/refusal.ts";
import { readyItems } from "../uses/items.ts";
import { typeOf, type Ability } from "./abilities.ts";
import { aimedAt, useDeclaration } from "./declaration.ts";
import { tool, type PinFight, type PinFighter } from "./game.ts";
import { initiativeType } from "./initiative.ts";
import { leapTo } from "./leap.ts";
import { setDeclaration } from "./plans.ts";
import { USUAL_DIFFICULTY } from "./rolls.ts";
import { bestWeapon } from "./sheet.ts";
import { newDeclaration, type Declaration } from "./state.ts";
import { courseOf } from "./targets.ts";
import { whyNotDeclaring } from "./turns.ts";

interface Part {
  words: string;
  abilities: Ability[];
  /** The special that it is, if they still have it. */
  item?: string;
  target?: string;
  /** The column in which they mean to land. */
  column?: number;
  /** The orcs are all faster than the best that the four could roll. */
  initiative?: number;
}

/** The source's example, by the names of the sample's actors. Like those actors, its words are content, in English. */
const SCENE: Record<string, Part> = {
  Larry: { words: "Leap the chasm", abilities: ["physicalAgility"], column: 6 },
  Nimbleknees: { words: "Leap the chasm", abilities: ["physicalAgility"], column: 4 },
  Quintilius: {
    words: "Levitate across the chasm",
    abilities: ["mentalAgility", "mentalStrength"],
    item: "Levitate",
    column: 5,
  },
  Crumb: { words: "Flex my mighty sinews, and leap the chasm", abilities: ["physicalAgility"], column: 7 },
  "Orc Charger": { words: "Charge!", abilities: ["physicalStrength"], target: "Larry", initiative: 15 },
  "Orc Skirmisher": { words: "Rush the thief", abilities: ["physicalAgility"], target: "Nimbleknees", initiative: 14 },
  "Orc Archer": { words: "Shoot the chanter", abilities: ["physicalAgility"], target: "Quintilius", initiative: 13 },
  "Witch Doctor": { words: "Assault his mind", abilities: ["mentalStrength"], target: "Crumb", initiative: 12 },
};

/** The row of the far ledge, on the sample's map. */
const LEDGE = 1;

type Cast = Map<string, PinFighter>;

/** Who plays each part, if all eight are in the fight. */
function castOf({ fighters }: PinFight): Cast | undefined {
  const cast: Cast = new Map();
  for (const name of Object.keys(SCENE)) {
    const fighter = fighters.find((one) => !one.out && one.name.toLowerCase() === name.toLowerCase());
    if (!fighter) return undefined;
    cast.set(name, fighter);
  }
  return cast;
}

/** None on a map that has nothing there to leap over, or for someone who has wandered too far off. */
function landingOf(fight: PinFight, me: PinFighter, { column = 0 }: Part): Cell | null {
  const landing = { column, row: LEDGE };
  return leapTo(fight, me, landing) && fight.map?.follow(placeOf(me), [landing], NOBODY) === "wall" ? landing : null;
}

function declarationOf(fight: PinFight, me: PinFighter, part: Part, cast: Cast): Declaration {
  const { words, abilities } = part;
  const item = readyItems(me.character).find(({ name }) => part.item && fold(name) === fold(part.item));
  if (item) return { ...useDeclaration(words, item), targets: [me.id], landing: landingOf(fight, me, part) };
  const target = cast.get(part.target ?? "");
  if (!target)
    return { ...newDeclaration(words, abilities), difficulty: USUAL_DIFFICULTY, landing: landingOf(fight, me, part) };
  const weapon = bestWeapon(me.stats, typeOf(abilities[0] ?? me.stats.attack))?.id ?? null;
  const attack = aimedAt({ ...newDeclaration(words, abilities), aim: "harm", weapon }, me, target);
  // The scene holds wherever the tokens stand.
  return { ...attack, anyDistance: !courseOf(fight, me, attack) };
}

/** Gives everyone the declarations of the source's example. */
export const chasm = tool({
  icon: "masks-theater",
  prominent: true,
  anytime: true,
  blocked: (fight) => whyNotDeclaring(fight) ?? (castOf(fight) ? undefined : say("pin.refusal.noCast")),
  offers: ({ round, play, fighters }) =>
    round > 1 || play.chase || fighters.every(({ out, state }) => out || state.declaration)
      ? []
      : [{ label: say("pin.move.chasm"), tooltip: say("pin.offer.chasmTip"), instant: true }],
  ask: (_, fight) => ({ cast: castOf(fight) ?? refuse("pin.refusal.noCast") }),
  run(fight, _, { cast }) {
    for (const [name, part] of Object.entries(SCENE)) {
      const me = cast.get(name);
      if (!me) continue;
      setDeclaration(me, declarationOf(fight, me, part, cast));
      if (part.initiative)
        me.state.initiative = { total: part.initiative, die: null, type: initiativeType(me.state), cost: 0 };
    }
  },
});
