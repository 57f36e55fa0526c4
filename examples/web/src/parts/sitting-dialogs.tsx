// What the bar above a game opens.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask } from "../engine";
import type { Report, Summary } from "../engine/types";
import { to } from "../routes";
import { offering, say, terms } from "../words";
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
  const isALesson = summary.pastime === "lesson";
  return (
    <Dialog title={say("menu")} onClose={onClose}>
      <div class="links">
        <a class="button" href={isALesson ? to.learn : to.options(summary.pastime)}>
          {isALesson ? offering("lesson").title : say("new_game")}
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

/** A hand's link, or a pad's result. It is shown too, since a browser may refuse to send or copy it. */
export function ShareDialog({ report, onClose }: Closable & { report: Report }): JSX.Element {
  const url =
    report.link && new URL(location.pathname + to.hand(report.link), location.origin).href;
  const text = url ?? report.result ?? "";
  const [news, setNews] = useState<"link_copied" | "copy_by_hand">();
  const field = useRef<HTMLTextAreaElement>(null);
  const ignore = () => undefined;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setNews("link_copied");
    } catch {
      // A page served over plain HTTP has no clipboard, but may copy what is selected.
      field.current?.focus();
      field.current?.select();
      setNews(document.execCommand("copy") ? "link_copied" : "copy_by_hand");
    }
  };
  return (
    <Dialog title={say(url ? "share" : "share_the_result")} onClose={onClose}>
      {url && <p>{say("link_about")}</p>}
      <textarea
        rows={4}
        class="link"
        ref={field}
        readOnly
        aria-label={say(url ? "link" : "result")}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="links">
        <button type="button" class="strong" onClick={copy}>
          {say(url ? "copy_link" : "copy")}
        </button>
        {"share" in navigator && (
          <button
            type="button"
            onClick={() => navigator.share(url ? { url } : { text }).catch(ignore)}
          >
            {say("send_link")}
          </button>
        )}
      </div>
      <p role="status">{news && say(news)}</p>
    </Dialog>
  );
}
