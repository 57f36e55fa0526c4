// The page's side of the worker.

import { type Remote, wrap } from "comlink";
import { simd } from "wasm-feature-detect";
import { say } from "../words";
import type { Engine } from "./worker";

let running: { worker: Worker; remote: Remote<Engine> } | undefined;

/** A worker that could not be loaded is replaced at the next call. */
function started(): NonNullable<typeof running> {
  if (running) return running;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => {
    worker.terminate();
    running = undefined;
  });
  running = { worker, remote: wrap<Engine>(worker) };
  return running;
}

started();

/** Whether this browser can run the core. Some have no WebAssembly at all. */
export const canRun = (): Promise<boolean> => simd().catch(() => false);

/** Makes a call, which fails rather than hangs if the worker could not be loaded. */
export async function ask<Answer>(
  call: (engine: Remote<Engine>) => Promise<Answer>,
): Promise<Answer> {
  if (!(await canRun())) throw say("old_browser");
  const { worker, remote } = started();
  return new Promise((resolve, reject) => {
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
