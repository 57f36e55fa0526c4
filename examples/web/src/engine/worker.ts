// The core, on a thread of its own, so that the page never waits for a bot.

import { expose } from "comlink";
import load, { OpenGame, values } from "../../generated/core.js";
import type { Action, Checked, Report, Save, Setup, Source, Summary } from "./types";

// Each call waits for this download, or tries it again if it has failed.
load().catch(() => undefined);
/** The page shows one game at a time. */
let current: OpenGame | undefined;

function open(): OpenGame {
  if (!current) throw new Error("no game has begun");
  return current;
}

async function begin(source: Source, language: string): Promise<OpenGame> {
  await load();
  if ("setup" in source) return OpenGame.start(JSON.stringify(source.setup), language);
  if ("save" in source) return OpenGame.open(source.save, language);
  if ("again" in source) return open().again(source.again, language);
  return OpenGame.shared(source.link, language);
}

const engine = {
  /** A game in brief and as a save. It is then dropped. */
  async preview(source: Source, language: string): Promise<{ summary: Summary; save: string }> {
    const game = await begin(source, language);
    const [report, save]: [Report, Save] = [JSON.parse(game.report()), JSON.parse(game.save())];
    game.free();
    return { summary: report.summary, save: save.text };
  },

  async sitDown(source: Source, bookmark: string[], language: string): Promise<Report> {
    const game = await begin(source, language);
    const earlier = "earlier" in source && source.earlier;
    if (earlier) game.recall(earlier.wasSolvedAtOnce, earlier.isSolved);
    game.go_to(bookmark);
    current?.free();
    current = game;
    return JSON.parse(game.report());
  },

  act(action: Action, serial: number): Report {
    open().act(JSON.stringify(action), serial);
    return JSON.parse(open().report());
  },

  goTo(bookmark: string[]): Report {
    open().go_to(bookmark);
    return JSON.parse(open().report());
  },

  rulesSheet: (): string[] => open().rules_sheet(),

  /** It has every hand, so it is only for storage and files. A puzzle or a lesson has none. */
  save(): Save | null {
    return current ? JSON.parse(current.save()) : null;
  },

  async values(setup: Setup, language: string): Promise<Checked> {
    await load();
    return JSON.parse(values(JSON.stringify(setup), language));
  },
};

export type Engine = typeof engine;
expose(engine);
