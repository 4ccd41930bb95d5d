/** A combatant's name and whether they are hidden, as everything should show them. Both follow the token. */
import { SYSTEM_ID } from "../foundry/system.ts";

type Combatant = globalThis.Combatant.Implementation;

/** Which of several of one name a combatant is. It is stored, so that nobody's changes when others come and go. */
export interface CopyNumber {
  name: string;
  number: number;
}

function ownName({ _source, token, actor, name }: Combatant): string {
  return _source.name || token?.name || actor?.name || (name ?? "");
}

const storedNumber = (combatant: Combatant, name: string): number | undefined => {
  const stored = combatant.getFlag(SYSTEM_ID, "copy");
  return stored?.name === name ? stored.number : undefined;
};

/** Those with no number yet follow the highest. The hidden come last, so that no gap gives them away. */
function numbersOf(copies: Combatant[], name: string, isTaken: (name: string) => boolean): Map<Combatant, number> {
  const numbers = new Map<Combatant, number>();
  const used = new Set<number>();
  copies.sort((a, b) => Number(a.hidden) - Number(b.hidden) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1));
  for (const copy of copies) {
    const number = storedNumber(copy, name);
    if (number === undefined || used.has(number)) continue;
    numbers.set(copy, number);
    used.add(number);
  }
  if (copies.length === 1) return numbers;
  let next = Math.max(0, ...used);
  for (const copy of copies.filter((one) => !numbers.has(one))) {
    do next++;
    while (isTaken(`${name} ${next}`));
    numbers.set(copy, next);
  }
  return numbers;
}

/** Sets each combatant's prepared `name` and `hidden`, and returns the numbers that are still to be stored. */
export function nameCombatants({ combatants }: Combat.Implementation): Map<string, CopyNumber> {
  for (const combatant of combatants) combatant.hidden = combatant._source.hidden || combatant.token?.hidden === true;
  const byName = Map.groupBy(combatants.contents, ownName);
  const unstored = new Map<string, CopyNumber>();
  for (const [name, copies] of byName) {
    const numbers = numbersOf(copies, name, (numbered) => byName.has(numbered));
    // A number on the only one in sight would tell of the others.
    const seemsAlone = copies.length > 1 && copies.filter(({ hidden }) => !hidden).length === 1;
    for (const copy of copies) {
      const number = numbers.get(copy);
      copy.name = !number || (seemsAlone && number === 1 && !copy.hidden) ? name : `${name} ${number}`;
      if (number && number !== storedNumber(copy, name)) unstored.set(copy.id ?? "", { name, number });
    }
  }
  return unstored;
}
