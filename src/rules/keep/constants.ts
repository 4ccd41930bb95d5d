export const TRAITS = ["strength", "dexterity", "toughness", "knowledge", "wisdom", "style"] as const;
export type Trait = (typeof TRAITS)[number];

/** Parry answers a melee attack, Dodge a ranged one. */
export const DEFENCES = ["parry", "dodge"] as const;
export type Defence = (typeof DEFENCES)[number];

export const ACTION_POINTS = 3;
/** The passive dodge that a lost manoeuvre costs. */
export const OFF_BALANCE = 2;
export const ORDINARY_TARGET_NUMBER = 15;

export const asTrait = (id: string): Trait | undefined => TRAITS.find((trait) => trait === id);
export const asDefence = (id: string): Defence | undefined => (id === "parry" || id === "dodge" ? id : undefined);
