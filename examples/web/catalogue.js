// Writes the core's words and emblems into generated/, so that the first screen need not wait for it.

import { readFileSync, writeFileSync } from "node:fs";
import { catalogues, initSync } from "./generated/core.js";

const generated = (name) => new URL(`generated/${name}`, import.meta.url);

initSync({ module: readFileSync(generated("core_bg.wasm")) });
const [english] = JSON.parse(catalogues());
writeFileSync(generated("catalogues.json"), catalogues());
writeFileSync(generated("icon.svg"), english.pastimes.dominoes.picture);

// With these types, `tsc` refuses a text that is missing or is given the wrong arguments.
const gaps = Object.entries(english.texts).map(([name, text]) => {
  const names = [...text.matchAll(/\{(\w+)\}/g)].map(([, gap]) => `${gap}: string | number`);
  return `  ${name}: [${names.length > 0 ? `gaps: { ${names.join("; ")} }` : ""}];\n`;
});
writeFileSync(generated("gaps.d.ts"), `export interface Gaps {\n${gaps.join("")}}\n`);
