// The games and results that this browser keeps. What storage refuses is held in memory instead.

import { type Database, type KeptGame, type Result, withDatabase } from "./database";
import { Watched } from "./watched";

export type { KeptGame, Result };

/** Why some game is only in memory, if one is. */
export const trouble = new Watched<"storage_full" | "storage_blocked" | undefined>(undefined);

/** By id. `stored` is the save that storage had when it first refused the game. */
const held = new Map<string, { game: KeptGame; stored: string | undefined }>();
/** By id. They are written with the next game that storage takes. */
const heldResults = new Map<string, Result>();

function reading<Found>(read: (from: Database) => Promise<Found>): Promise<Found | undefined> {
  return withDatabase(read).catch(() => undefined);
}

export function newId(): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return high.toString(36) + low.toString(36);
}

/** Two games that were begun here are two games, even with one seed. */
function countsAs(one: Result, other: Result): boolean {
  const isACopy = one.origin === other.origin && (one.isFromFile || other.isFromFile);
  return one.id === other.id || Boolean(isACopy);
}

function withNewOnes(counted: Result[], results: Iterable<Result>): Result[] {
  const all = [...counted];
  for (const result of results) if (!all.some((it) => countsAs(it, result))) all.push(result);
  return all;
}

/** Writes the results that are waiting, and any game with them, all or not at all. */
async function write(database: Database, game?: KeptGame, expected?: string) {
  const transaction = database.transaction(["games", "results"], "readwrite");
  const [games, results] = [transaction.objectStore("games"), transaction.objectStore("results")];
  const waiting = [...heldResults.values()];
  const writeAll = async () => {
    const stored = game && (await games.get(game.id))?.save;
    const isGone = expected !== undefined && stored === undefined;
    const isOurs = [undefined, expected, game?.save].includes(stored);
    const kept = !game || isGone ? undefined : isOurs ? game : { ...game, id: newId() };
    if (kept) await games.put(kept);
    const counted = waiting.length > 0 ? await results.getAll() : [];
    for (const it of withNewOnes(counted, waiting).slice(counted.length)) await results.put(it);
    return kept;
  };
  const abort = (error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  const [kept] = await Promise.all([writeAll().catch(abort), transaction.done]);
  for (const { id } of waiting) heldResults.delete(id);
  return kept;
}

/**
 * Keeps a game whose save was `before`, with its result if it has just ended. Returns the game as it
 * was kept. If another tab has changed it since, that is under a new id, so that neither is lost. If
 * another tab has deleted it, it is not kept.
 */
export async function keep(
  game: KeptGame,
  before?: string,
  result?: Result,
): Promise<KeptGame | undefined> {
  const expected = held.has(game.id) ? held.get(game.id)?.stored : before;
  if (result) hold(result);
  try {
    const kept = await withDatabase((database) => write(database, game, expected));
    held.delete(game.id);
    if (held.size === 0) trouble.value = undefined;
    return kept;
  } catch (error) {
    held.set(game.id, { game, stored: expected });
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    trouble.value = isFull ? "storage_full" : "storage_blocked";
    return game;
  }
}

export async function find(id: string): Promise<KeptGame | undefined> {
  return held.get(id)?.game ?? reading((from) => from.get("games", id));
}

/** The latest first. */
export async function games(): Promise<KeptGame[]> {
  const stored = (await reading((from) => from.getAll("games"))) ?? [];
  const unchanged = stored.filter((game) => !held.has(game.id));
  const all = [...unchanged, ...[...held.values()].map(({ game }) => game)];
  return all.sort((one, other) => other.updated - one.updated);
}

/** Returns the game as it last was. The room that this makes goes to any that is only in memory. */
export async function remove(id: string): Promise<KeptGame | undefined> {
  const removed = await find(id);
  held.delete(id);
  await reading((from) => from.delete("games", id));
  if (held.size === 0) trouble.value = undefined;
  for (const { game } of [...held.values()]) await keep(game);
  return removed;
}

function hold(result: Result): void {
  if (!heldResults.has(result.id)) heldResults.set(result.id, result);
}

/** For a puzzle, which has no game to keep. It does nothing if that already has a result. */
export async function record(result: Result): Promise<void> {
  hold(result);
  await reading(write);
}

export async function results(): Promise<Result[]> {
  const stored = (await reading((from) => from.getAll("results"))) ?? [];
  return withNewOnes(stored, heldResults.values());
}

addEventListener("beforeunload", (event) => {
  if ([...held.values()].some(({ game }) => !game.summary.is_over)) event.preventDefault();
});
