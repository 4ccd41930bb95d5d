/** The globals of one seat. This module imports no classes, so any other may import it while loading. */
import type { Config } from "./config.ts";
import type { Game } from "./game.ts";
import { strict } from "./strict.ts";

export { canvas } from "./canvas/canvas.ts";
export { CONST } from "./constants.ts";
export { generation } from "./generation.ts";
export { deprecated, strict } from "./strict.ts";

/** The members of `ui`. `applications/` declares them by augmenting this interface. */
export interface Ui {}

// The boot sequence fills these three before the system's first line runs.
export const game = strict({} as Game, "game");
export const CONFIG = strict({} as Config, "CONFIG");
export const ui = strict({} as Ui, "ui");
