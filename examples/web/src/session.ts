// A sitting in the worker, and the keeping of each of its moves.

import { ask } from "./engine";
import type { Action, Report, Setup, Source, Summary } from "./engine/types";
import * as library from "./library";
import { notify } from "./notices";
import { isSolved, markSolved } from "./progress";
import { go, to } from "./routes";
import { language, say } from "./words";

/** A kept game, a puzzle or a lesson under an id of its own, or a shared hand. */
export type Subject = { id: string } | { id: string; setup: Setup } | { link: string };

/** Tabs tell each other which game they open, so that only one plays it. */
const tabs = new BroadcastChannel("sobremesa.tabs");
let queue: Promise<unknown> = Promise.resolve();

/** A game is opened only when the last move made in this tab has been kept. */
function inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

export class Session {
  readonly #subject: Subject;
  readonly #closing = new AbortController();
  #game: library.KeptGame | undefined;
  #wasOver = false;

  constructor(subject: Subject, onTakenOver: () => void) {
    this.#subject = subject;
    const hear = ({ data }: MessageEvent) => data === this.#game?.id && onTakenOver();
    tabs.addEventListener("message", hear, { signal: this.#closing.signal });
  }

  get isClosed(): boolean {
    return this.#closing.signal.aborted;
  }

  close(): void {
    this.#closing.abort();
  }

  open(bookmark: string[]): Promise<Report> {
    return inTurn(async () => {
      const source = await this.#source();
      const report = await ask((engine) => engine.sitDown(source, bookmark, language()));
      this.#wasOver = report.summary.is_over;
      return report;
    });
  }

  /** The answer comes once its move has been kept. */
  act(action: Action, serial: number): Promise<Report> {
    return inTurn(async () => {
      const report = await ask((engine) => engine.act(action, serial));
      await this.#keep(report);
      return report;
    });
  }

  goTo(bookmark: string[]): Promise<Report> {
    return inTurn(() => ask((engine) => engine.goTo(bookmark)));
  }

  async #source(): Promise<Source> {
    const subject = this.#subject;
    if ("link" in subject) return subject;
    if ("setup" in subject) {
      const outcome = (await library.results()).find(({ id }) => id === subject.id)?.outcome;
      const earlier = outcome && {
        wasSolvedAtOnce: outcome === "won",
        isSolved: isSolved(subject.id),
      };
      return { setup: subject.setup, earlier };
    }
    tabs.postMessage(subject.id);
    this.#game = await library.find(subject.id);
    if (!this.#game) throw say("no_such_game");
    return { save: this.#game.save };
  }

  async #keep({ summary, is_solved: hasBeenSolved }: Report): Promise<void> {
    if (hasBeenSolved && "setup" in this.#subject) markSolved(this.#subject.id);
    const { text: save, origin = null } = (await ask((engine) => engine.save())) ?? {};
    const [before, result] = [this.#game, this.#newResult(summary, origin)];
    if (!before || save === undefined || save === before.save) {
      return result && library.record(result);
    }
    const moved = { ...before, save, summary, updated: Date.now() };
    const kept = await library.keep(moved, before.save, result);
    this.#game = kept;
    if (kept?.id === before.id) return;
    if (kept) notify({ text: say("forked"), isLasting: true });
    else offerToBringBack(moved);
    if (!this.isClosed) go(kept ? to.game(kept.id) : to.games, { replace: true });
  }

  #newResult(
    { pastime, level, outcome }: Summary,
    origin: string | null,
  ): library.Result | undefined {
    if (this.#wasOver || !("id" in this.#subject) || level === null || outcome === null) return;
    this.#wasOver = true;
    const [id, isFromFile] = [this.#game?.id ?? this.#subject.id, this.#game?.isFromFile];
    return { id, pastime, level, outcome, origin: origin ?? id, isFromFile };
  }
}

function offerToBringBack(game: library.KeptGame): void {
  const run = () => void library.keep(game).then((kept) => kept && go(to.game(kept.id)));
  const remedy = { label: say("bring_back"), run };
  notify({ text: say("deleted_elsewhere"), remedy, isLasting: true });
}
