/** The generation of Foundry that this seat plays. */
export const generation: 13 | 14 = new URLSearchParams(location.search).get("foundry") === "13" ? 13 : 14;

/** The core setting, and the option of a new message, that says who sees a roll. */
export const MODE_KEY = generation === 13 ? "rollMode" : "messageMode";
