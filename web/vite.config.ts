import { defineConfig } from "vite";

const server = process.env.NOSO_URL ?? "http://127.0.0.1:8790";

export default defineConfig({
  esbuild: { jsx: "automatic" },
  // The binary embeds exactly index.html, app.js and app.css.
  build: {
    target: "es2022",
    cssCodeSplit: false,
    modulePreload: false,
    rollupOptions: { output: { entryFileNames: "app.js", assetFileNames: "app[extname]" } },
  },
  // The Host header is passed on as it is, so that noso finds it to match the Origin.
  server: { fs: { allow: [".", "../examples"] }, proxy: { "/api": { target: server } } },
});
