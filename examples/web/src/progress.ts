// The lessons' positions and the puzzles that have been solved, at any try.

import { prefer, preferences } from "./preferences";

/** An older puzzle is still known by its result. */
const MOST_PUZZLES = 500;

function solved(): string[] {
  const kept = preferences.value.solved;
  return Array.isArray(kept) ? kept.map(String) : [];
}

export const isSolved = (id: string): boolean => solved().includes(id);

export function markSolved(id: string): void {
  if (isSolved(id)) return;
  const isAPuzzle = (it: string) => it.startsWith("puzzle/");
  const all = [...solved(), id];
  prefer({
    solved: [...all.filter((it) => !isAPuzzle(it)), ...all.filter(isAPuzzle).slice(-MOST_PUZZLES)],
  });
}
