// The table that the widget shows too, played through a session.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { TableView } from "../../../../core/ui/page/table.js";
import { reasonOf } from "../engine";
import type { Action, Report, Screen } from "../engine/types";
import { PACES, preferences } from "../preferences";
import { Session, type Subject } from "../session";
import { say } from "../words";

interface Props {
  subject: Subject;
  onReport: (report: Report) => void;
  onTakenOver: () => void;
  /** With a whole sentence. */
  onFailure: (sentence: string) => void;
}

/** An answer that takes longer than this is said to be on its way. */
const PATIENCE_MILLISECONDS = 400;

/** What the window leaves for the picture. The style sheet says how much goes under it. */
function heightFor(picture: HTMLElement): number {
  const under = Number.parseFloat(getComputedStyle(picture).getPropertyValue("--under-picture"));
  const top = picture.getBoundingClientRect().top + scrollY;
  // Unlike `innerHeight`, it stays the same when a phone hides its address bar.
  return document.documentElement.clientHeight - top - under;
}

/** On an upright phone the words are under the table. This scrolls to any that were asked for. */
function bringIntoView(table: HTMLElement, { note, summary, panel }: Screen): void {
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  const part = summary.length > 0 ? "summary" : panel ? "panel" : note && "note";
  if (part)
    table.querySelector(`.sobremesa-${part}`)?.scrollIntoView({ block: "nearest", behavior });
  else scrollTo({ top: 0, behavior });
}

export function LiveTable({ subject, onReport, onTakenOver, onFailure }: Props): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const [waiting, setWaiting] = useState<"loading" | "thinking" | undefined>("loading");
  useLayoutEffect(() => {
    const session = new Session(subject, onTakenOver);
    let view: TableView | undefined;
    let words = "";

    async function show(answer: Promise<Report>, failure: "cannot_open" | "cannot_go_on") {
      const patience = setTimeout(() => view && setWaiting("thinking"), PATIENCE_MILLISECONDS);
      try {
        const report = await answer;
        if (session.isClosed || !place.current) return;
        view ??= new TableView(place.current, act, heightFor);
        view.pace = PACES[preferences.value.pace ?? "normal"] ?? PACES.normal;
        view.show(report.screen);
        view.reportSize();
        const { note, summary, panel, history } = report.screen;
        const [wordsBefore, isLookingBack] = [words, history && history.step < history.steps];
        if (!isLookingBack) words = [note, summary, panel?.title].join("");
        if (words !== wordsBefore) bringIntoView(place.current, report.screen);
        onReport(report);
      } catch (error) {
        onFailure(say(failure, { why: reasonOf(error) }));
      } finally {
        clearTimeout(patience);
        setWaiting(undefined);
      }
    }

    const act = (action: Action, serial: number) =>
      show(session.act(action, serial), "cannot_go_on");
    const resize = () => view?.reportSize();
    void show(session.open(), "cannot_open");
    addEventListener("resize", resize);
    return () => {
      removeEventListener("resize", resize);
      session.close();
      view?.close();
    };
  }, []);
  return (
    <>
      <div role="status">{waiting && <p class="waiting">{say(waiting)}</p>}</div>
      <div class="table" ref={place} />
    </>
  );
}
