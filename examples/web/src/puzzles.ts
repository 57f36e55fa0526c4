import { firstSetup } from "./preferences";
import type { Subject } from "./session";

export function puzzle(preset: string, level: string, seed: string): Subject & { id: string } {
  const setup = { ...firstSetup("puzzle"), preset, level, seed };
  return { id: `puzzle/${preset}/${level}/${seed}`, setup };
}

/** Its seed is the person's date, as in 20270131, and it may be of any difficulty. */
export function puzzleOfTheDay(): Subject & { id: string } {
  const today = new Date();
  const seed = today.getFullYear() * 10_000 + (today.getMonth() + 1) * 100 + today.getDate();
  return puzzle("partners", "any", String(seed));
}
