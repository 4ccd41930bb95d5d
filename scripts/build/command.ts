import { build } from "vite";
import { ROOT } from "../paths.ts";

/** Bundles the `pin-keep-pool` command, so that it runs in plain Node with no other package installed. */
export async function bundleCommand(outDir: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    ssr: { noExternal: true },
    build: { ssr: "cli/main.ts", target: "node20", outDir, emptyOutDir: true, license: { fileName: "LICENSES.md" } },
  });
}
