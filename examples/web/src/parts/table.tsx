// The table that the widget shows too, played through a session.

import { type ComponentChildren, createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Control } from "../../../../core/ui/page/controls.js";
import { TablePreferences } from "../../../../core/ui/page/preferences.js";
import { TableView } from "../../../../core/ui/page/table.js";
import { reasonOf } from "../engine";
import type { Action, Report } from "../engine/types";
import { prefer, preferences } from "../preferences";
import { address, bookmarkOf, keepBookmark, pageOf } from "../routes";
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
    const page = pageOf(location.hash);
    let view: TableView | undefined;
    let bookmark = bookmarkOf(location.hash);

    async function show(answer: Promise<Report>, failure: "cannot_open" | "cannot_go_on") {
      const patience = setTimeout(() => view && setWaiting("thinking"), PATIENCE_MILLISECONDS);
      try {
        const report = await answer;
        if (session.isClosed || !place.current) return;
        view ??= new TableView(place.current, act, new TablePreferences(preferences.value, prefer));
        view.show(report.screen, extrasFor(report));
        bookmark = report.bookmark;
        if (pageOf(location.hash) === page) keepBookmark(bookmark);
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
    void show(session.open(bookmark), "cannot_open");
    const stopFollowing = address.watch((fragment) => {
      const isElsewhere =
        pageOf(fragment) === page && bookmarkOf(fragment).join() !== bookmark.join();
      if (isElsewhere) void show(session.goTo(bookmarkOf(fragment)), "cannot_go_on");
    });
    return () => {
      stopFollowing();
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
