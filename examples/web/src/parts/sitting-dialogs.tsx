// What the bar above a game opens.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Report, Summary } from "../engine/types";
import { to } from "../routes";
import { exportFile } from "../starting";
import { say, terms } from "../words";
import { Dialog } from "./dialog";
import { Definitions, HowToPlay, rulesInForce } from "./guide";
import { LanguageSwitch, Settings } from "./settings";

interface Closable {
  onClose: () => void;
}

export function RulesDialog({ summary, onClose }: Closable & { summary: Summary }): JSX.Element {
  const { pastime, rules } = summary;
  return (
    <Dialog title={say("how_to_play")} onClose={onClose}>
      <HowToPlay pastime={pastime} />
      <h3>{say("these_rules")}</h3>
      <Definitions entries={rulesInForce(pastime, rules)} />
      {pastime !== "snakes" && pastime !== "sticks" && (
        <>
          <h3>{say("terms")}</h3>
          <Definitions entries={terms()} />
        </>
      )}
    </Dialog>
  );
}

export function MenuDialog({ report, onClose }: Closable & { report: Report }): JSX.Element {
  const { save, summary } = report;
  return (
    <Dialog title={say("menu")} onClose={onClose}>
      <div class="links">
        <a class="button" href={to.options(summary.pastime)}>
          {say("new_game")}
        </a>
        {save !== null && (
          <button type="button" onClick={() => exportFile({ save, summary })}>
            {say("export")}
          </button>
        )}
        <a class="button" href={to.games}>
          {say("my_games")}
        </a>
        <LanguageSwitch kind="" />
      </div>
      <Settings />
    </Dialog>
  );
}

/** The link is shown too, since a browser may refuse both to share it and to copy it. */
export function ShareDialog({ link, onClose }: Closable & { link: string }): JSX.Element {
  const url = new URL(location.pathname + to.hand(link), location.origin).href;
  const [isCopied, setIsCopied] = useState(false);
  const ignore = () => undefined;
  const copy = () => navigator.clipboard?.writeText(url).then(() => setIsCopied(true), ignore);
  return (
    <Dialog title={say("share")} onClose={onClose}>
      <p>{say("link_about")}</p>
      <input
        type="text"
        class="link"
        readOnly
        aria-label={say("link")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="links">
        <button type="button" class="strong" onClick={copy}>
          {say("copy_link")}
        </button>
        {"share" in navigator && (
          <button type="button" onClick={() => navigator.share({ url }).catch(ignore)}>
            {say("send_link")}
          </button>
        )}
      </div>
      <p role="status">{isCopied && say("link_copied")}</p>
    </Dialog>
  );
}
