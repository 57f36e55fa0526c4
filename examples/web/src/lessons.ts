// The order of the lessons, and how far a person has got.

import type { Lesson } from "./engine/types";
import { firstSetup } from "./preferences";
import { isSolved } from "./progress";
import { to } from "./routes";
import type { Subject } from "./session";
import { lessons } from "./words";

export function lesson(name: string, position: string): Subject & { id: string } {
  const setup = { ...firstSetup("lesson"), level: name, seed: position };
  return { id: `lesson/${name}/${position}`, setup };
}

const positionsOf = ({ positions }: Lesson) =>
  Array.from({ length: positions }, (_, index) => String(index + 1));

function unsolvedIn(chosen: Lesson): string[] {
  return positionsOf(chosen).filter((position) => !isSolved(lesson(chosen.name, position).id));
}

export const solvedIn = (chosen: Lesson): number => chosen.positions - unsolvedIn(chosen).length;

/** Its first position that has not been solved, or else its first. */
export const addressOf = (chosen: Lesson): string =>
  to.lesson(chosen.name, unsolvedIn(chosen)[0] ?? "1");

/** The next position of a lesson, or after its last the list. */
export function addressAfter(name: string, position: string): string {
  const count = lessons().find((it) => it.name === name)?.positions ?? 0;
  return Number(position) < count ? to.lesson(name, String(Number(position) + 1)) : to.learn;
}
