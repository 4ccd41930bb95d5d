/** The generation of Foundry that this seat plays. */
export const generation: 13 | 14 = new URLSearchParams(location.search).get("foundry") === "13" ? 13 : 14;
