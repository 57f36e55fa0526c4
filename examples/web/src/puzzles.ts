import { firstSetup } from "./preferences";
import type { Subject } from "./session";
import { today } from "./today";

export function puzzle(preset: string, level: string, seed: string): Subject & { id: string } {
  const setup = { ...firstSetup("puzzle"), preset, level, seed };
  return { id: `puzzle/${preset}/${level}/${seed}`, setup };
}

/** Its seed is the person's date, as in 20270131, and it may be of any difficulty. */
export function puzzleOfTheDay(): Subject & { id: string } {
  return puzzle("partners", "any", today().replaceAll("-", ""));
}
