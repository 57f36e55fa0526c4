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
  learn: "#/learn",
  lesson: (name: string, position: string) => `#/lesson/${name}/${position}`,
  options: (pastime: Pastime) => `#/options/${pastime}`,
  game: (id: string) => `#/game/${id}`,
  hand: (link: string) => `#/hand/${link}`,
  /** It is the setup of a puzzle that is kept, in place of its moves. */
  puzzle: (preset: string, level: string, seed: string) => `#/puzzle/${preset}/${level}/${seed}`,
};

/** A page's address is followed by this, and then by where a review has got to. */
const AT = "/at/";

export const address = new Watched(location.hash);
export const pageOf = (fragment: string): string => fragment.split(AT)[0];
export const bookmarkOf = (fragment: string): string[] => fragment.split(AT)[1]?.split("/") ?? [];

/** Going back takes a moment, in which quick taps may lead to another bookmark. */
let afterGoingBack: string[] | undefined;

/** Each step into a review is an entry of the history, so that Back takes one step out of it. */
export function keepBookmark(bookmark: string[]): void {
  const [shown, page] = [bookmarkOf(location.hash), pageOf(location.hash)];
  if (afterGoingBack) {
    afterGoingBack = bookmark;
    return;
  }
  if (shown.join() === bookmark.join()) return;
  const fragment = bookmark.length > 0 ? page + AT + bookmark.join("/") : page;
  if (bookmark.length > shown.length) history.pushState({ from: location.hash }, "", fragment);
  else if (history.state?.from !== fragment) history.replaceState(history.state, "", fragment);
  else {
    afterGoingBack = bookmark;
    history.back();
  }
}

addEventListener("hashchange", () => {
  dismiss((notice) => !notice.isLasting);
  const wanted = afterGoingBack;
  afterGoingBack = undefined;
  if (wanted && pageOf(location.hash) === pageOf(address.value)) keepBookmark(wanted);
  else address.value = location.hash;
});

/** With `replace`, Back skips the page that is left. */
export function go(fragment: string, { replace = false } = {}): void {
  if (replace) location.replace(fragment);
  else location.assign(fragment);
}
