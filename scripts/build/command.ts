import { build } from "vite";
import { ROOT } from "../paths.ts";

/** Bundles the `pin-keep-pool` command, so that it runs in plain Node with no toolchain installed. */
export async function bundleCommand(outDir: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { ssr: "cli/main.ts", target: "node20", outDir, emptyOutDir: true },
  });
}
