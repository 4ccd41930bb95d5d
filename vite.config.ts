import { defineConfig, type Plugin } from "vite";

// Foundry finds saved rolls and sheet choices by class name, so those must survive minifying.
const keepNames = { class: true, function: false };
const output = {
  minify: { compress: { keepNames }, mangle: { keepNames } },
  chunkFileNames: "chunks/[name]-[hash].js",
};

/** Vite wraps every `import()` in a preloader, even with `modulePreload` off and no stylesheet to preload. */
const plainImports: Plugin = {
  name: "plain-imports",
  configResolved(config) {
    Object.assign(config, { plugins: config.plugins.filter(({ name }) => !name.includes("import-analysis")) });
  },
};

export default defineConfig({
  // Foundry may sit under a route prefix, so every URL is relative to the file that holds it.
  base: "./",
  publicDir: false,
  plugins: [plainImports],
  build: {
    target: ["chrome132", "firefox146", "safari18"],
    modulePreload: false,
    rolldownOptions: {
      input: { "pin-keep-pool": "src/main.ts", styles: "styles/main.css" },
      // Lazy chunks then never import the entry file, which would run twice if a host added a query to its URL.
      preserveEntrySignatures: "strict",
      output: {
        ...output,
        entryFileNames: "[name].js",
        // All that start-up needs is one file, since each split costs a request and two lists of names.
        codeSplitting: { groups: [{ name: "start-up", test: /\.[tm]?[jt]s$/, tags: ["$initial"] }] },
        assetFileNames: ({ names }) =>
          names[0]?.endsWith(".css") ? "styles/pin-keep-pool.css" : "chunks/[name]-[hash][extname]",
      },
    },
  },
  worker: { format: "es", rolldownOptions: { output: { ...output, entryFileNames: output.chunkFileNames } } },
});
