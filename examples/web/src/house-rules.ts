// A family's changes to each rule set, and the sets that it has given names of its own.

import type { Pastime, Setup, Values } from "./engine/types";
import { prefer, preferences } from "./preferences";

export type Rules = Pick<Setup, "preset" | "changes">;
export interface NamedRules extends Rules {
  name: string;
  game: Pastime;
  /** Every field, to know a game that is played under them. */
  values: Values;
}

/** A real table is followed, and scored, under the rules that dominoes is played by. */
const gameOf = (pastime: Pastime): Pastime =>
  ["real-table", "score-pad"].includes(pastime) ? "dominoes" : pastime;
const keyOf = (pastime: Pastime, preset: string) => `${gameOf(pastime)}/${preset}`;
const allNamed = (): NamedRules[] => preferences.value.namedRules ?? [];

export function namedRules(pastime: Pastime): NamedRules[] {
  return allNamed().filter(({ game }) => game === gameOf(pastime));
}

export function nameOf(pastime: Pastime, values: Values): string | undefined {
  const isThat = (named: NamedRules) =>
    Object.entries(named.values).every(([field, value]) => values[field] === value);
  return namedRules(pastime).find(isThat)?.name;
}

export function changesTo(pastime: Pastime, preset: string): Values {
  return preferences.value.houseRules?.[keyOf(pastime, preset)] ?? {};
}

export function keepChanges(pastime: Pastime, { preset, changes }: Rules): void {
  prefer({ houseRules: { ...preferences.value.houseRules, [keyOf(pastime, preset)]: changes } });
}

export function forgetNamed(pastime: Pastime, name: string): void {
  const isOther = (named: NamedRules) => named.name !== name || named.game !== gameOf(pastime);
  prefer({ namedRules: allNamed().filter(isOther) });
}

/** The changes then belong to the name, and the set that they were made to is plain again. */
export function giveName(pastime: Pastime, named: Omit<NamedRules, "game">): void {
  forgetNamed(pastime, named.name);
  prefer({ namedRules: [...allNamed(), { ...named, game: gameOf(pastime) }] });
  keepChanges(pastime, { preset: named.preset, changes: {} });
}
