// Import it where the code under test expects the page to have loaded the games.
import { GAMES, rulesLoaded, startLoading } from "../../src/rules/games.ts";

GAMES.forEach(startLoading);
await rulesLoaded();
