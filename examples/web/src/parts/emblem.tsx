import type { JSX } from "preact";
import type { Pastime } from "../engine/types";
import { offering } from "../words";

export function Emblem({ pastime }: { pastime: Pastime }): JSX.Element {
  const source = `data:image/svg+xml,${encodeURIComponent(offering(pastime).picture)}`;
  return <img class="emblem" src={source} alt="" width={96} height={96} />;
}
