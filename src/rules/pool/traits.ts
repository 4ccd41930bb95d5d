export const TRAITS = ["stature", "dexterity", "intellect", "spirit"] as const;
export type Trait = (typeof TRAITS)[number];

/** Each trait's three talents, by the part they play. */
export const TALENTS_OF = {
  stature: { initiative: "agility", effective: "power", defence: "stamina" },
  dexterity: { initiative: "coordination", effective: "accuracy", defence: "suppleness" },
  intellect: { initiative: "cunning", effective: "analysis", defence: "focus" },
  spirit: { initiative: "intuition", effective: "presence", defence: "will" },
} as const;

export type Role = keyof (typeof TALENTS_OF)[Trait];
export type Talent = (typeof TALENTS_OF)[Trait][Role];

export function talentsOf(trait: Trait): Talent[] {
  return Object.values(TALENTS_OF[trait]);
}

export const TALENTS: readonly Talent[] = TRAITS.flatMap(talentsOf);
export const INITIATIVE_TALENTS: readonly Talent[] = TRAITS.map((trait) => TALENTS_OF[trait].initiative);

export const TRAIT_OF = Object.fromEntries(
  TRAITS.flatMap((trait) => talentsOf(trait).map((talent) => [talent, trait])),
) as Record<Talent, Trait>;

export function isTrait(id: string): id is Trait {
  return Object.hasOwn(TALENTS_OF, id);
}

export function isTalent(id: string): id is Talent {
  return Object.hasOwn(TRAIT_OF, id);
}
