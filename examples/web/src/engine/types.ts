// The shapes of the core's JSON.

import type { Setup } from "../../../../core/ui/page/types";

export type * from "../../../../core/ui/page/types";

/** Each rule field's value, as text. */
export type Values = Setup["changes"];

/** How a puzzle went on an earlier visit. */
export interface EarlierTry {
  wasSolvedAtOnce: boolean;
  isSolved: boolean;
}

/** What a game begins from. `again` is the seed of another game like the one that is open. */
export type Source =
  { setup: Setup; earlier?: EarlierTry } | { save: string } | { link: string } | { again: number };
