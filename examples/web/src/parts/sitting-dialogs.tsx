// What the bar above a game opens.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask } from "../engine";
import type { Summary } from "../engine/types";
import { to } from "../routes";
import { say, terms } from "../words";
import { Dialog } from "./dialog";
import { Definitions, HowToPlay, RulesSheet } from "./guide";
import { useLoaded } from "./loaded";
import { LanguageSwitch, Settings } from "./settings";

interface Closable {
  onClose: () => void;
}

export function RulesDialog({ summary, onClose }: Closable & { summary: Summary }): JSX.Element {
  const { pastime } = summary;
  const [sentences] = useLoaded(() => ask((engine) => engine.rulesSheet()));
  return (
    <Dialog title={say("how_to_play")} onClose={onClose}>
      <HowToPlay pastime={pastime} />
      <h3>{say("these_rules")}</h3>
      <RulesSheet sentences={sentences} />
      {pastime !== "snakes" && pastime !== "sticks" && (
        <>
          <h3>{say("terms")}</h3>
          <Definitions entries={terms()} />
        </>
      )}
    </Dialog>
  );
}

interface MenuProps extends Closable {
  summary: Summary;
  /** There is none if there is nothing to save. */
  onSave?: () => void;
}

export function MenuDialog({ summary, onSave, onClose }: MenuProps): JSX.Element {
  return (
    <Dialog title={say("menu")} onClose={onClose}>
      <div class="links">
        <a class="button" href={to.options(summary.pastime)}>
          {say("new_game")}
        </a>
        {onSave && (
          <button type="button" onClick={onSave}>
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
  const [news, setNews] = useState<"link_copied" | "copy_by_hand">();
  const field = useRef<HTMLInputElement>(null);
  const ignore = () => undefined;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setNews("link_copied");
    } catch {
      // A page served over plain HTTP has no clipboard, but may copy what is selected.
      field.current?.focus();
      field.current?.select();
      setNews(document.execCommand("copy") ? "link_copied" : "copy_by_hand");
    }
  };
  return (
    <Dialog title={say("share")} onClose={onClose}>
      <p>{say("link_about")}</p>
      <input
        type="text"
        class="link"
        ref={field}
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
      <p role="status">{news && say(news)}</p>
    </Dialog>
  );
}
