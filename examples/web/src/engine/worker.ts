// The core, on a thread of its own, so that the page never waits for a bot.

import { expose } from "comlink";
import load, { Sitting, values } from "../../generated/core.js";
import type { Checked, Report, Setup, Source } from "./types";

// Each call waits for this download, or tries it again if it has failed.
load().catch(() => undefined);
/** The page shows one sitting at a time. */
let current: Sitting | undefined;

async function begin(source: Source, language: string): Promise<Sitting> {
  await load();
  if ("setup" in source) return Sitting.start(JSON.stringify(source.setup), language);
  if ("save" in source) return Sitting.open(source.save, language);
  return Sitting.shared(source.link, language);
}

const engine = {
  /** The first report of a sitting, which is then dropped. */
  async preview(source: Source, language: string): Promise<Report> {
    const sitting = await begin(source, language);
    const report = sitting.report();
    sitting.free();
    return JSON.parse(report);
  },

  async sitDown(source: Source, language: string): Promise<Report> {
    const sitting = await begin(source, language);
    current?.free();
    current = sitting;
    return JSON.parse(sitting.report());
  },

  act(action: string, serial: number): Report {
    if (!current) throw new Error("no sitting has begun");
    current.act(action, serial);
    return JSON.parse(current.report());
  },

  async values(setup: Setup, language: string): Promise<Checked> {
    await load();
    return JSON.parse(values(JSON.stringify(setup), language));
  },
};

export type Engine = typeof engine;
expose(engine);
