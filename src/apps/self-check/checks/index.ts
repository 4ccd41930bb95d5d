import { t } from "../../../foundry/text.ts";
import { GAMES } from "../../../rules/games.ts";
import type { Check, Group } from "../check.ts";
import { expectSame, NotTried } from "../findings.ts";
import { isLeftover, leftovers } from "../mark.ts";
import { sweep } from "../sweep.ts";
import { actorChecks } from "./actors.ts";
import { DICE_CHECKS } from "./dice.ts";
import { drawingChecks } from "./drawing.ts";
import { effectChecks } from "./effects.ts";
import { encounterChecks } from "./encounters.ts";
import { INSTALLATION_CHECKS } from "./installation.ts";
import { MAP_CHECKS } from "./map.ts";
import { MESSAGE_CHECKS } from "./messages.ts";
import { playChecks } from "./play.ts";
import { sheetChecks } from "./sheets.ts";
import { coreTrackerChecks, trackerCheck } from "./tracker.ts";

/** These need a second person, or would disturb one. Each reason says how to try it by hand. */
const BY_HAND = [
  "playerCommand",
  "playerRoll",
  "physicalDice",
  "focus",
  "worldTime",
  "drag",
  "hud",
  "regions",
  "notes",
].map((id): Check => ({
  id,
  run() {
    throw new NotTried(id);
  },
}));

const NOTHING_LEFT: Check = {
  id: "nothingLeft",
  async run() {
    await sweep(isLeftover);
    const uuids = leftovers().map(({ uuid }) => uuid);
    expectSame(t("selfCheck.leftovers"), uuids, []);
  },
};

export function allChecks(): Group[] {
  const group = (id: string, checks: Check[]): Group => ({ title: t(`selfCheck.group.${id}`), checks });
  // Foundry's own behaviour is the same in every game.
  const anyGame = GAMES.slice(0, 1);
  return [
    group("installation", INSTALLATION_CHECKS),
    group("dice", DICE_CHECKS),
    group("actors", anyGame.flatMap(actorChecks)),
    group("effects", anyGame.flatMap(effectChecks)),
    group("sheets", anyGame.flatMap(sheetChecks)),
    group("messages", MESSAGE_CHECKS),
    group("encounters", [...anyGame.flatMap(encounterChecks), ...anyGame.flatMap(coreTrackerChecks)]),
    group("map", MAP_CHECKS),
    ...GAMES.map((rules) => ({
      title: t(`game.${rules.id}`),
      game: rules.id,
      checks: [...playChecks(rules), ...drawingChecks(rules), trackerCheck(rules)],
    })),
    group("byHand", BY_HAND),
    group("afterwards", [NOTHING_LEFT]),
  ];
}
