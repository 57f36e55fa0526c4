import type { JSX } from "preact";
import { say } from "../words";

/** Only Apple's browsers have `standalone`, and they are the ones that clear a site's storage. */
export function StorageAdvice(): JSX.Element | null {
  if (!("standalone" in navigator)) return null;
  return <p class="aside">{say(navigator.standalone ? "apart_from_safari" : "seven_days")}</p>;
}
