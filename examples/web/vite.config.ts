import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import english from "./generated/en.json" with { type: "json" };

const icon = (size: number) => ({
  src: `icon-${size}.png`,
  sizes: `${size}x${size}`,
  type: "image/png",
});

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
        description: english.texts.tagline,
        theme_color: "#164a37",
        background_color: "#164a37",
        icons: [icon(192), icon(512), { ...icon(512), purpose: "maskable" }],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Other pages may share the path.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
