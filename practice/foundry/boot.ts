/** Starts a seat in Foundry's order, loading the built system by URL. */
import { fetchJSON } from "../world/fetch.ts";
import { SYSTEM_ID } from "../world/protocol.ts";
import { setQuirks } from "../world/quirks.ts";
import { followTheme } from "../world/theme.ts";
import { configureCore, CORE_STRINGS } from "./config.ts";
import { applications, configureInterface, renderMessage, sheetFor, startInterface } from "./applications/index.ts";
import { connect, listen } from "./connection.ts";
import { createDialog } from "./applications/sidebar/directories.ts";
import { userInterface } from "./documents/interface.ts";
import { loadDocuments, type Manifest, openWorld, startGame } from "./game.ts";
import { exposeGlobals, removeUnreliableApis } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { handleNews } from "./news.ts";
import { loadPacks } from "./packs.ts";
import { allowScriptedDice } from "./scripted-dice.ts";
import { CONFIG, game } from "./seat.ts";
import { registerCoreSettings } from "./settings.ts";
import { escapeHTML } from "./utils.ts";

const systemUrl = (path: string): string => new URL(`systems/${SYSTEM_ID}/${path}`, location.href).href;

function loadStyle(style: Manifest["styles"][number]): Promise<unknown> {
  const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
  const element = document.createElement("style");
  element.textContent = `@import url("${systemUrl(src)}")${layer ? ` layer(${layer})` : ""};`;
  document.head.append(element);
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = (): void => reject(new Error(`The style sheet ${src} could not be loaded.`));
  });
}

async function loadLanguage(): Promise<void> {
  const files = game.system.languages.filter(({ lang }) => lang === game.i18n.lang);
  for (const { path } of files) game.i18n.add(await fetchJSON(systemUrl(path)));
  for (const [name, types] of Object.entries(game.system.documentTypes)) {
    const { typeLabels } = CONFIG[name as keyof Manifest["documentTypes"]];
    for (const type of Object.keys(types)) typeLabels[type] ??= `TYPES.${name}.${type}`;
  }
}

function confirm(title: string, question: string): Promise<unknown> {
  return applications.api.DialogV2.confirm({ window: { title }, content: `<p>${escapeHTML(question)}</p>` });
}

async function boot(): Promise<void> {
  removeUnreliableApis();
  followTheme();
  const [manifest, welcome] = await Promise.all([fetchJSON<Manifest>(systemUrl("system.json")), connect()]);
  setQuirks(welcome.quirks);
  startGame(manifest, welcome);
  game.i18n.add(CORE_STRINGS);
  configureCore();
  allowScriptedDice();
  loadDocuments(welcome.world, ["Setting"]);
  Object.assign(userInterface, { sheetFor, renderMessage, confirm, createDialog });
  exposeGlobals();
  configureInterface();

  const styles = Promise.all(manifest.styles.map(loadStyle));
  for (const path of manifest.esmodules) await import(/* @vite-ignore */ systemUrl(path));
  Hooks.callAll("init");
  registerCoreSettings();
  const [packs] = await Promise.all([loadPacks(), loadLanguage(), styles]);
  Hooks.callAll("i18nInit");
  game.packs = packs;
  openWorld(welcome);
  Hooks.callAll("setup");
  await startInterface();
  game.ready = true;
  listen(handleNews);
  Hooks.callAll("ready");
}

boot().catch((error: unknown) => {
  document.body.textContent = `This seat could not start. ${String(error)}`;
  console.error(error);
});
