import { generation } from "./generation.ts";
import { deprecated, strict } from "./strict.ts";

export const CONST = strict(
  {
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    SORT_INTEGER_DENSITY: 100_000,
    DOCUMENT_OWNERSHIP_LEVELS: { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
    get DICE_ROLL_MODES() {
      if (generation > 13) deprecated("CONST.DICE_ROLL_MODES");
      return { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };
    },
  } as const,
  "CONST",
);
