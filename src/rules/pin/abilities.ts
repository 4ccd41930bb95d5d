import { say, type Phrase } from "../text/phrase.ts";

/** Also the ids of the two tracks. */
export const TYPES = ["physical", "mental"] as const;
export type AbilityType = (typeof TYPES)[number];
export type Ability = `${AbilityType}${"Strength" | "Agility" | "Endurance"}`;

export const ABILITIES_OF = {
  physical: ["physicalStrength", "physicalAgility", "physicalEndurance"],
  mental: ["mentalStrength", "mentalAgility", "mentalEndurance"],
} as const;

export const ABILITIES: readonly Ability[] = [...ABILITIES_OF.physical, ...ABILITIES_OF.mental];

export const AGILITY_OF = { physical: "physicalAgility", mental: "mentalAgility" } as const;

export function typeOf(ability: Ability): AbilityType {
  return ability[0] === "p" ? "physical" : "mental";
}

export function otherType(type: AbilityType): AbilityType {
  return type === "physical" ? "mental" : "physical";
}

export function isEndurance(ability: Ability): boolean {
  return ability === "physicalEndurance" || ability === "mentalEndurance";
}

export function abilityName(ability: Ability): Phrase {
  return say(`pin.rating.${ability}`);
}

export function typeName(type: AbilityType): Phrase {
  return say(`pin.group.${type}`);
}
