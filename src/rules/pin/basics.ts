import type { GameBasics } from "../engine/rule-set.ts";
import { check } from "./check.ts";
import type { Pin } from "./game.ts";
import { sheet } from "./sheet.ts";

export const pinBasics: GameBasics<Pin> = {
  id: "pin",
  icon: "thumbtack",
  sheet,
  check,
  settings: { pinMovesUp: true, pinOneRoll: false },
  statuses: ["pinned"],
};
