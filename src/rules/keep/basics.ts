import type { GameBasics } from "../engine/rule-set.ts";
import { check } from "./check.ts";
import type { Keep } from "./game.ts";
import { sheet } from "./sheet.ts";

export const keepBasics: GameBasics<Keep> = {
  id: "keep",
  icon: "chess-rook",
  sheet,
  check,
  settings: { keepTiesHit: true, keepD6Explodes: true, keepRollsEachRound: true },
  statuses: ["readied"],
};
