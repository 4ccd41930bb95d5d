import { generation } from "./generation.ts";
import { deprecated, strict } from "./strict.ts";

export const CONST = strict(
  {
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    SORT_INTEGER_DENSITY: 100_000,
    DOCUMENT_OWNERSHIP_LEVELS: { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
    GRID_DIAGONALS: {
      EQUIDISTANT: 0,
      EXACT: 1,
      APPROXIMATE: 2,
      RECTILINEAR: 3,
      ALTERNATING_1: 4,
      ALTERNATING_2: 5,
      ILLEGAL: 6,
    },
    GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    TOKEN_TURN_MARKER_MODES: { DISABLED: 0, DEFAULT: 1, CUSTOM: 2 },
    USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
    WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
    WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
    WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
    get DICE_ROLL_MODES() {
      if (generation > 13) deprecated("CONST.DICE_ROLL_MODES");
      return { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };
    },
  } as const,
  "CONST",
);
