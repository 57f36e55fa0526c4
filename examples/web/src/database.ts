// The connection to the browser's storage.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Outcome, Pastime, Summary } from "./engine/types";

export interface KeptGame {
  id: string;
  /** The text that Python reads too. */
  save: string;
  summary: Summary;
  /** In milliseconds since 1970. */
  updated: number;
  isFromFile?: boolean;
}

export interface Result {
  /** That of the game or the puzzle, which counts once. */
  id: string;
  pastime: Pastime;
  level: string;
  outcome: Outcome;
  /** The same for a game and for every copy of it that has been through a file. */
  origin?: string;
  isFromFile?: boolean;
}

interface Schema extends DBSchema {
  games: { key: string; value: KeptGame };
  results: { key: string; value: Result };
}

export type Database = IDBPDatabase<Schema>;

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  return openDB<Schema>("sobremesa", 1, {
    upgrade(created) {
      created.createObjectStore("games", { keyPath: "id" });
      created.createObjectStore("results", { keyPath: "id" });
    },
    blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
  });
}

/** Phones close the database of an idle page, Safari with no event. So a failure gets a new one. */
export async function withDatabase<Answer>(
  work: (database: Database) => Promise<Answer>,
): Promise<Answer> {
  connection ??= connect();
  const tried = connection;
  try {
    return await work(await tried);
  } catch {
    tried.then((database) => database.close()).catch(() => undefined);
    // Another call may have failed too, and connected already.
    if (connection === tried) connection = connect();
    return work(await connection);
  }
}
