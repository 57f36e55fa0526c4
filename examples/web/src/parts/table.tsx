// The table that the widget shows too, played through a session.

import { type ComponentChildren, createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Control } from "../../../../core/ui/page/controls.js";
import { TablePreferences } from "../../../../core/ui/page/preferences.js";
import { TableView } from "../../../../core/ui/page/table.js";
import { reasonOf } from "../engine";
import type { Action, Report } from "../engine/types";
import { prefer, preferences } from "../preferences";
import { Session, type Subject } from "../session";
import { say } from "../words";

interface Props {
  subject: Subject;
  /** The page's title and tools, which share the table's bar with the score. */
  bar: ComponentChildren;
  /** The page's own buttons, to go with the table's. */
  extrasFor: (report: Report) => Control[];
  onReport: (report: Report) => void;
  onTakenOver: () => void;
  /** With a whole sentence. */
  onFailure: (sentence: string) => void;
}

/** An answer that takes longer than this is said to be on its way. */
const PATIENCE_MILLISECONDS = 700;

export function LiveTable(props: Props): JSX.Element {
  const { subject, bar, extrasFor, onReport, onTakenOver, onFailure } = props;
  const place = useRef<HTMLDivElement>(null);
  const [host, setHost] = useState<HTMLElement>();
  const [waiting, setWaiting] = useState<"loading" | "thinking" | undefined>("loading");
  useLayoutEffect(() => {
    const session = new Session(subject, onTakenOver);
    let view: TableView | undefined;

    async function show(answer: Promise<Report>, failure: "cannot_open" | "cannot_go_on") {
      const patience = setTimeout(() => view && setWaiting("thinking"), PATIENCE_MILLISECONDS);
      try {
        const report = await answer;
        if (session.isClosed || !place.current) return;
        view ??= new TableView(place.current, act, new TablePreferences(preferences.value, prefer));
        view.show(report.screen, extrasFor(report));
        setHost(view.host);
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
    void show(session.open(), "cannot_open");
    return () => {
      session.close();
      view?.close();
    };
  }, []);
  return (
    <>
      {host ? createPortal(bar, host) : <div class="bar">{bar}</div>}
      <div role="status">{waiting && <p class="waiting">{say(waiting)}</p>}</div>
      <div class="table" ref={place} />
    </>
  );
}
