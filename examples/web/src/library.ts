// The games and results that this browser keeps. What storage refuses is held in memory instead.

import { type DBSchema, openDB } from "idb";
import type { Outcome, Pastime, Summary } from "./engine/types";
import { Watched } from "./watched";

export interface KeptGame {
  id: string;
  /** The text that Python reads too. */
  save: string;
  summary: Summary;
  /** In milliseconds since 1970. */
  updated: number;
}

export interface Result {
  /** That of the game or the puzzle, which counts once. */
  id: string;
  pastime: Pastime;
  level: string;
  outcome: Outcome;
}

interface Schema extends DBSchema {
  games: { key: string; value: KeptGame };
  results: { key: string; value: Result };
}

/** Why some game is only in memory, if one is. */
export const trouble = new Watched<"storage_full" | "storage_blocked" | undefined>(undefined);

/** By id. `stored` is the save that storage had when it first refused the game. */
const held = new Map<string, { game: KeptGame; stored: string | undefined }>();
const heldResults = new Map<string, Result>();
let connection: ReturnType<typeof openDB<Schema>> | undefined;

/** It connects again if the browser has closed the database, as phones do to idle pages. */
async function database() {
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB<Schema>("sobremesa", 1, {
    upgrade(created) {
      created.createObjectStore("games", { keyPath: "id" });
      created.createObjectStore("results", { keyPath: "id" });
    },
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

async function reading<Found>(
  read: (from: Awaited<ReturnType<typeof database>>) => Promise<Found>,
): Promise<Found | undefined> {
  try {
    return await read(await database());
  } catch {
    return undefined;
  }
}

export function newId(): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return high.toString(36) + low.toString(36);
}

/**
 * Keeps a game whose save was `before`. If another tab has changed it since, it is kept under a new
 * id, so that neither is lost. Returns the game as it was kept.
 */
export async function keep(game: KeptGame, before?: string): Promise<KeptGame> {
  const expected = held.has(game.id) ? held.get(game.id)?.stored : before;
  try {
    const transaction = (await database()).transaction("games", "readwrite");
    const write = async () => {
      const stored = (await transaction.store.get(game.id))?.save;
      const isOurs = [undefined, expected, game.save].includes(stored);
      const kept = isOurs ? game : { ...game, id: newId() };
      await transaction.store.put(kept);
      return kept;
    };
    const [kept] = await Promise.all([write(), transaction.done]);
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

/** The room that this makes goes to any game that is only in memory. */
export async function remove(id: string): Promise<void> {
  held.delete(id);
  await reading((from) => from.delete("games", id));
  if (held.size === 0) trouble.value = undefined;
  for (const { game } of [...held.values()]) await keep(game);
}

/** It does nothing if that game or puzzle already has a result. */
export async function record(result: Result): Promise<void> {
  if (!heldResults.has(result.id)) heldResults.set(result.id, result);
  await reading((from) => from.add("results", heldResults.get(result.id) ?? result));
}

export async function results(): Promise<Result[]> {
  const stored = (await reading((from) => from.getAll("results"))) ?? [];
  return [...new Map([...heldResults, ...stored.map((it) => [it.id, it] as const)]).values()];
}

addEventListener("beforeunload", (event) => {
  if ([...held.values()].some(({ game }) => !game.summary.is_over)) event.preventDefault();
});
