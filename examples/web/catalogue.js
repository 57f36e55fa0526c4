// Writes the core's words and emblems into generated/, so that the first screen need not wait for it.

import { readFileSync, writeFileSync } from "node:fs";
import { catalogue, initSync } from "./generated/core.js";

const generated = (name) => new URL(`generated/${name}`, import.meta.url);

initSync({ module: readFileSync(generated("core_bg.wasm")) });
for (const language of ["en", "es"]) {
  writeFileSync(generated(`${language}.json`), catalogue(language));
}
writeFileSync(generated("icon.svg"), JSON.parse(catalogue("en")).pastimes.dominoes.picture);
