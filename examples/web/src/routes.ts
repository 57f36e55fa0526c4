// Each page has an address in the fragment, which a browser never sends to the server.

import type { Pastime } from "./engine/types";
import { dismiss } from "./notices";
import { Watched } from "./watched";

export const to = {
  home: "#/",
  games: "#/games",
  record: "#/record",
  help: "#/help",
  daily: "#/daily",
  options: (pastime: Pastime) => `#/options/${pastime}`,
  game: (id: string) => `#/game/${id}`,
  hand: (link: string) => `#/hand/${link}`,
  /** It is the setup of a puzzle that is kept, in place of its moves. */
  puzzle: (preset: string, level: string, seed: string) => `#/puzzle/${preset}/${level}/${seed}`,
};

export const address = new Watched(location.hash);

addEventListener("hashchange", () => {
  dismiss((notice) => !notice.isLasting);
  address.value = location.hash;
});

/** With `replace`, Back skips the page that is left. */
export function go(fragment: string, { replace = false } = {}): void {
  if (replace) location.replace(fragment);
  else location.assign(fragment);
}
