import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string {
  const chosen = process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = (chosen ? [chosen] : [...onPath, chromium.executablePath()]).find((file) => existsSync(file));
  if (found) return found;
  throw new Error(
    `${chosen ? `CHROMIUM_PATH names ${chosen}, which does not exist` : "No Chromium was found"}. ` +
      "Run `npx playwright install chromium`, or install it with your package manager (`apt install chromium`), " +
      "or set CHROMIUM_PATH to a Chrome or Chromium program.",
  );
}

/** How the browser tests and the scripts start Chromium. */
export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };
}
