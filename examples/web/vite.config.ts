import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import catalogues from "./generated/catalogues.json" with { type: "json" };

const icon = (size: number) => ({
  src: `icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
});

/** With it, a wrong answer, such as a host's own page in place of a file, is never kept. */
function withIntegrity<Entry extends { url: string }>(entry: Entry): Entry {
  const hash = createHash("sha256").update(readFileSync(`dist/${entry.url}`));
  const integrity = `sha256-${hash.digest("base64")}`;
  // A host may add to a page, but it leaves the other files alone.
  return entry.url.startsWith("assets/") ? { ...entry, integrity } : entry;
}

export default defineConfig({
  // Every address is relative, so the app runs under any path.
  base: "./",
  // The content security policy allows no data URL for a script or a style.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Sobremesa",
        short_name: "Sobremesa",
        description: catalogues[0].texts.tagline,
        theme_color: "#164a37",
        background_color: "#164a37",
        icons: [icon(192), icon(512), { ...icon(512), purpose: "maskable" }],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Other pages may share the path.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
