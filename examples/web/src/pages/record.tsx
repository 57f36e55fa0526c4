// One's results, by level.

import type { JSX } from "preact";
import type { Outcome, Pastime } from "../engine/types";
import * as library from "../library";
import { Frame } from "../parts/frame";
import { useLoaded } from "../parts/loaded";
import { offering, say, type TextName } from "../words";

const PASTIMES: Pastime[] = ["dominoes", "puzzle", "snakes", "sticks"];
const OF_GAMES: [Outcome, TextName][] = [
  ["won", "wins"],
  ["lost", "losses"],
  ["tied", "ties"],
];
const OF_PUZZLES: [Outcome, TextName][] = [
  ["won", "solved"],
  ["lost", "missed"],
];

function Tally(props: { pastime: Pastime; results: library.Result[] }): JSX.Element | null {
  const { title, levels } = offering(props.pastime);
  const columns = props.pastime === "puzzle" ? OF_PUZZLES : OF_GAMES;
  const results = props.results.filter((result) => result.pastime === props.pastime);
  if (results.length === 0) return null;
  const rows = levels.map(({ name, title }) => ({
    title,
    counted: results.filter(({ level }) => level === name),
  }));
  if (rows.length === 0) rows.push({ title: say("computer"), counted: results });
  return (
    <table class="tally">
      <caption>{title}</caption>
      <thead>
        <tr>
          <th scope="col">{say("level")}</th>
          {columns.map(([, heading]) => (
            <th scope="col" key={heading}>
              {say(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ title, counted }) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {columns.map(([wanted]) => (
              <td key={wanted}>{counted.filter(({ outcome }) => outcome === wanted).length}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RecordPage(): JSX.Element {
  const [results] = useLoaded(library.results);
  return (
    <Frame title={say("my_record")}>
      <p class="aside">{say(results?.length === 0 ? "no_results" : "record_about")}</p>
      {PASTIMES.map((pastime) => (
        <Tally key={pastime} pastime={pastime} results={results ?? []} />
      ))}
    </Frame>
  );
}
