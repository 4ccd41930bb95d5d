import "./actions/errands.ts";
import { allHeldDice } from "./actions/held-dice.ts";
import { welcomeOnce } from "./actions/welcome.ts";
import { api } from "./api.ts";
import { alertAwaitedUsers } from "./apps/banner.ts";
import { registerWelcome } from "./apps/ready-made/offers.ts";
import { registerApps } from "./apps/register.ts";
import { registerCards } from "./cards/chat/message.ts";
import { listen, onRefereeChange } from "./combat/referee/listen.ts";
import { registerCombat } from "./combat/register.ts";
import { watchDocuments } from "./combat/watch.ts";
import { registerActors } from "./data/actor.ts";
import { registerEffects } from "./data/effect.ts";
import { registerItems } from "./data/item.ts";
import { registerSettings } from "./data/settings.ts";
import { registerDice } from "./dice/register.ts";
import { rulesLoaded } from "./rules/games.ts";

Hooks.once("init", () => {
  registerSettings(onRefereeChange);
  registerActors();
  registerItems();
  registerEffects();
  registerDice();
  registerCombat();
  registerApps();
  registerCards();
  registerWelcome();
  Object.assign(game.system, { api });
});

Hooks.once("ready", async () => {
  listen();
  await rulesLoaded();
  watchDocuments();
  alertAwaitedUsers();
  if (allHeldDice().length) void import("./actions/resume.ts").then(({ resumeChoosing }) => resumeChoosing());
  void welcomeOnce();
});
