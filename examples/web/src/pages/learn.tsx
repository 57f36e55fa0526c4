// The lessons, with what has been done of each.

import type { JSX } from "preact";
import { addressOf, solvedIn } from "../lessons";
import { Frame } from "../parts/frame";
import { to } from "../routes";
import { lessons, offering, say } from "../words";

export function LearnPage(): JSX.Element {
  const next = lessons().find((lesson) => solvedIn(lesson) < lesson.positions);
  return (
    <Frame title={offering("lesson").title}>
      <ol class="cards lessons">
        {lessons().map((lesson, index) => {
          const [solved, count] = [solvedIn(lesson), lesson.positions];
          const begun = solved > 0 && say("solved_so_far", { solved, count });
          return (
            <li
              class="card"
              key={lesson.name}
              data-done={solved === count}
              data-next={lesson === next}
            >
              <a class="card-main" href={addressOf(lesson)}>
                <span class="badge" aria-hidden="true">
                  {solved === count ? "✓" : index + 1}
                </span>
                <span class="card-words">
                  <strong>{lesson.title}</strong>
                  <span>{lesson.about}</span>
                  <small>{solved === count ? say("lesson_done") : begun}</small>
                </span>
              </a>
            </li>
          );
        })}
      </ol>
      <nav class="links">
        <a class="button" href={to.options("dominoes")}>
          {say("play_game", { game: offering("dominoes").title })}
        </a>
        <a class="button" href={to.help}>
          {say("help")}
        </a>
      </nav>
    </Frame>
  );
}
