// The page's side of the worker.

import { type Remote, wrap } from "comlink";
import { say } from "../words";
import type { Engine } from "./worker";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const remote = wrap<Engine>(worker);
let hasFailed = false;
worker.addEventListener("error", () => {
  hasFailed = true;
});

/** Makes a call, which fails rather than hangs if the worker could not be loaded. */
export function ask<Answer>(call: (engine: Remote<Engine>) => Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    if (hasFailed) return reject(new Error("the worker could not be loaded"));
    worker.addEventListener("error", reject);
    call(remote)
      .then(resolve, reject)
      .finally(() => worker.removeEventListener("error", reject));
  });
}

/** Why something failed, for a sentence. A refusal is thrown as its reason; the rest are faults. */
export function reasonOf(error: unknown): string {
  if (typeof error === "string") return error;
  console.error(error);
  return say("broken");
}
