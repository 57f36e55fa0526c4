// The sentences that stand over every page until they are closed.

import { Watched } from "./watched";

export interface Notice {
  text: string;
  /** One that is not about the page in view outlasts it. */
  isLasting?: boolean;
  remedy?: { label: string; run: () => void };
}

export const notices = new Watched<Notice[]>([]);

export function dismiss(isUnwanted: (notice: Notice) => boolean): void {
  notices.value = notices.value.filter((notice) => !isUnwanted(notice));
}

/** It takes the place of a notice with the same text. */
export function notify(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice];
}
