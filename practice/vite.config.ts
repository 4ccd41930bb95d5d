import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  build: {
    outDir: "../build/practice",
    emptyOutDir: true,
    sourcemap: true,
    // Hooks and saved rolls go by class name.
    rolldownOptions: { input: ["index.html", "seat.html"], output: { keepNames: true } },
  },
});
