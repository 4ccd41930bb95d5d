/** Stated limits, far above real use. Past one, we refuse at once. */
export const LIMITS = {
  dice: 100,
  /** Replacement dice in one roll: a die that always explodes ends in an error. */
  explosions: 500,
  /** Parentheses and braces within one another in a formula. */
  nesting: 12,
  combatants: 500,
  declaration: 2000,
  name: 100,
  modifier: 100,
  amount: 1000,
  /** An NPC's rating, or anyone's under effects. Two of them together stay within the limit on dice. */
  rating: 50,
} as const;
