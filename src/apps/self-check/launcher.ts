import { SYSTEM_ID } from "../../foundry/system.ts";
import { isLeftover, leftovers } from "./mark.ts";

/** A settings menu must be an application. This one only fetches the real window. */
class SelfCheckLauncher extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    const { openSelfCheck } = await import("./window.ts");
    await openSelfCheck();
    return this;
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "PKP.selfCheck.title",
    label: "PKP.selfCheck.open",
    hint: "PKP.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckLauncher,
    restricted: true,
  });
  Hooks.once("ready", async () => {
    if (!game.user.isGM || !leftovers().length) return;
    const { sweep } = await import("./sweep.ts");
    await sweep(isLeftover);
  });
}
