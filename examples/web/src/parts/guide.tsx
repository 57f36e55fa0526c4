// The rules and the terms, wherever they are asked for.

import type { JSX } from "preact";
import type { Named, Pastime } from "../engine/types";
import { offering } from "../words";

export function HowToPlay({ pastime }: { pastime: Pastime }): JSX.Element {
  return (
    <>
      {offering(pastime).how_to_play.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}

export function Definitions({ entries }: { entries: Named[] }): JSX.Element {
  return (
    <dl>
      {entries.map(({ name, title, about }) => (
        <div key={name}>
          <dt>{title}</dt>
          <dd>{about}</dd>
        </div>
      ))}
    </dl>
  );
}

export function RulesSheet({ sentences = [] }: { sentences?: string[] }): JSX.Element {
  return (
    <ul class="sheet">
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
