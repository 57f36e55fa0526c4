// The core's catalogue, in the person's language.

import english from "../generated/en.json";
import spanish from "../generated/es.json";
import type { Language, Named, Offering, Pastime, Summary } from "./engine/types";
import { preferences } from "./preferences";

export type TextName = keyof typeof english.texts;
export const MAX_BYTES = english.max_bytes;
/** Those that are listed after dominoes, in order. */
export const OTHER_PASTIMES: Pastime[] = ["real-table", "puzzle", "snakes", "sticks"];

const isLanguage = (code: unknown): code is Language => code === "en" || code === "es";

export function language(): Language {
  const ofTheBrowser = navigator.languages.map((tag) => tag.split("-")[0]);
  return [preferences.value.language, ...ofTheBrowser].find(isLanguage) ?? "en";
}

const catalogue = () => (language() === "es" ? spanish : english);

export function say(name: TextName, gaps: Record<string, string | number> = {}): string {
  return catalogue().texts[name].replace(/\{(\w+)\}/g, (_, gap) => String(gaps[gap]));
}

export const offering = (pastime: Pastime): Offering => catalogue().pastimes[pastime];
export const terms = (): Named[] => catalogue().terms;

export function isPastime(name: string): name is Pastime {
  return Object.hasOwn(english.pastimes, name);
}

export function titleAmong(choices: Named[], name: string | null): string | undefined {
  return choices.find((choice) => choice.name === name)?.title;
}

/** "Dominican with house rules · Expert". */
export function describe(game: Pick<Summary, "pastime" | "preset" | "rules" | "level">): string {
  const { presets, levels } = offering(game.pastime);
  const preset = presets.find(({ name }) => name === game.preset);
  const isChanged = Object.entries(game.rules).some(([name, it]) => preset?.values[name] !== it);
  const rules = preset && isChanged ? `${preset.title} ${say("with_house_rules")}` : preset?.title;
  const level = game.level === "learner" ? say("learner") : titleAmong(levels, game.level);
  return [rules, level].filter(Boolean).join(" · ");
}
