// The rules and the terms, wherever they are asked for.

import type { JSX } from "preact";
import type { Field, Named, Pastime, Values } from "../engine/types";
import { offering, say, titleAmong } from "../words";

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

function spoken(field: Field, value: string): string {
  if (value === "yes" || value === "no" || value === "none") return say(value);
  return titleAmong(field.choices, value) ?? value;
}

/** The rules that are in force, each with its value. */
export function rulesInForce(pastime: Pastime, rules: Values): Named[] {
  const isOff = (name: string) =>
    ["no", "0", "none", undefined].includes(rules[name]) ||
    (name === "reserve" && rules.draw === "no");
  return offering(pastime)
    .fields.filter(({ name }) => !isOff(name))
    .map((field) => ({
      ...field,
      title: `${field.title}: ${spoken(field, rules[field.name] ?? "")}`,
    }));
}
