import type { JSX } from "preact";
import { Frame } from "../parts/frame";
import { Definitions, HowToPlay } from "../parts/guide";
import { to } from "../routes";
import { OTHER_PASTIMES, offering, say, terms } from "../words";

export function HelpPage(): JSX.Element {
  const dominoes = offering("dominoes");
  return (
    <Frame title={say("help")}>
      <h2>{dominoes.title}</h2>
      <HowToPlay pastime="dominoes" />
      <a class="button strong" href={to.learn}>
        {offering("lesson").title}
      </a>
      <h3>{say("fair_title")}</h3>
      <p>{say("fair_play")}</p>
      <h3>{say("terms")}</h3>
      <Definitions entries={terms()} />
      <details>
        <summary>{say("house_rules")}</summary>
        <Definitions entries={dominoes.fields} />
      </details>
      {["score-pad" as const, ...OTHER_PASTIMES].map((pastime) => (
        <section key={pastime}>
          <h2>{offering(pastime).title}</h2>
          <HowToPlay pastime={pastime} />
        </section>
      ))}
    </Frame>
  );
}
