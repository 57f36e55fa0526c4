import type { ComponentChildren, JSX } from "preact";
import type { Summary } from "../engine/types";
import type { KeptGame } from "../library";
import { to } from "../routes";
import { describe, language, offering, say, seatName } from "../words";
import { Emblem } from "./emblem";

interface Props {
  game: KeptGame;
  /** In place of the name of the pastime. */
  title?: string;
  isDeleted?: boolean;
  children?: ComponentChildren;
}

/** On a score pad, a side or a player may have no name. */
function unnamed({ sides, rules }: Summary, side: number, place: number): string {
  const isAPair = rules.partners === "yes" && sides[side].names.length === 1;
  if (isAPair) return say(side === 0 ? "us" : "them");
  return say("seat", { number: side + 1 + place * sides.length });
}

export function GameCard({ game, title, isDeleted, children }: Props): JSX.Element {
  const { summary } = game;
  const when = new Date(game.updated).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const state = say(summary.outcome ?? (summary.is_over ? "finished" : "in_progress"));
  return (
    <li class={isDeleted ? "card deleted" : "card"}>
      <a class="card-main" href={isDeleted ? undefined : to.game(game.id)}>
        <Emblem pastime={summary.pastime} />
        <span class="card-words">
          <strong>{title ?? offering(summary.pastime).title}</strong>
          <span>{describe(summary)}</span>
          {summary.sides.map((side, number) => (
            <span class="side" data-won={side.has_won} key={number}>
              {side.names.map((name, place) => [
                place > 0 && " + ",
                <bdi key={name}>{seatName(name) || unnamed(summary, number, place)}</bdi>,
              ])}{" "}
              <b>{side.points}</b>
            </span>
          ))}
          <small>
            {state} · {when}
          </small>
        </span>
      </a>
      {children}
    </li>
  );
}
