/** What the welcome card offers. The imports themselves are loaded on demand. */
import { postWelcome } from "../../actions/welcome.ts";
import { adventureId } from "../../foundry/packs.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { notify, t } from "../../foundry/text.ts";
import { GAMES } from "../../rules/games.ts";
import { refuse } from "../../rules/text/refusal.ts";

export interface WelcomeOffer {
  id: string;
  icon: string;
  name: string;
  pitch: string;
  adventure: string;
}

/** A settings menu must be an application. This one only posts the card again, for a world that has lost it. */
export function registerWelcome(): void {
  class WelcomeLauncher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await postWelcome();
      notify("info", t("welcome.posted"));
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "PKP.welcome.menu.name",
    label: "PKP.welcome.menu.label",
    hint: "PKP.welcome.menu.hint",
    icon: "fa-solid fa-map",
    type: WelcomeLauncher,
    restricted: true,
  });
}

/** The games that have compendia. */
export function welcomeOffers(): WelcomeOffer[] {
  return GAMES.flatMap(({ id, icon }) => {
    const adventure = game.packs.get(`${SYSTEM_ID}.adventures`)?.index.get(adventureId(id))?.name;
    return adventure ? { id, icon, name: t(`game.${id}`), pitch: t(`${id}.pitch`), adventure } : [];
  });
}

let lastImport: Promise<unknown> = Promise.resolve();

/** Imports take turns, so that each sees what the one before has made. */
function queueImport(work: () => Promise<void>): Promise<void> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const done = lastImport.then(work);
  lastImport = Promise.allSettled([done]);
  return done;
}

export function chooseSample(gameId: string): Promise<void> {
  return queueImport(async () => (await import("./sample-fight.ts")).setUpSampleFight(gameId));
}

export function chooseAdventure(gameId: string): Promise<void> {
  return queueImport(async () => (await import("./adventure.ts")).importAdventure(gameId));
}
