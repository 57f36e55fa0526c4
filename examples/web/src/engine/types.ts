// The shapes of the core's JSON, which `core/ui/src/app` defines.

import type { Screen } from "../../../../core/ui/page/table.js";

export type Pastime = "dominoes" | "snakes" | "sticks" | "real-table" | "puzzle";
export type Outcome = "won" | "tied" | "lost";
/** Each rule field's value, as text. */
export type Values = Record<string, string>;

export interface Setup {
  pastime: Pastime;
  preset: string;
  changes: Values;
  level: string;
  board: string;
  players: number;
  people: number[];
  names: string[];
  seed: string;
}

export interface Summary {
  pastime: Pastime;
  preset: string;
  rules: Values;
  level: string | null;
  sides: { names: string[]; points: number | null; has_won: boolean }[];
  is_over: boolean;
  outcome: Outcome | null;
}

export interface Report {
  screen: Screen;
  summary: Summary;
  save: string | null;
  link: string | null;
  origin: string | null;
}

export interface Checked {
  values: Values;
  warning: string | null;
}

/** What a sitting begins from. */
export type Source = { setup: Setup } | { save: string } | { link: string };

export interface Named {
  name: string;
  title: string;
  about: string;
}

export interface Field extends Named {
  control: string;
  choices: Named[];
}

export interface Offering extends Named {
  picture: string;
  how_to_play: string[];
  presets: (Named & { values: Values })[];
  fields: Field[];
  levels: Named[];
  boards: Named[];
}
