// A game, a puzzle, a real table or a shared hand.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Report } from "../engine/types";
import { Frame } from "../parts/frame";
import { MenuDialog, RulesDialog, ShareDialog } from "../parts/sitting-dialogs";
import { LiveTable } from "../parts/table";
import { to } from "../routes";
import type { Subject } from "../session";
import { exportKept, exportOpen, playAgain } from "../starting";
import { describe, language, offering, say } from "../words";

type DialogName = "rules" | "menu" | "share";

function WhatNext(props: { report: Report; onShare: () => void }): JSX.Element {
  const { summary, link } = props.report;
  return (
    <div class="links what-next">
      {summary.is_over && (
        <button type="button" class="main" onClick={() => playAgain(summary)}>
          {say(summary.pastime === "puzzle" ? "another_puzzle" : "play_again")}
        </button>
      )}
      {link !== null && (
        <button type="button" onClick={props.onShare}>
          {say("share")}
        </button>
      )}
    </div>
  );
}

export function SittingPage({ subject }: { subject: Subject }): JSX.Element {
  const [report, setReport] = useState<Report>();
  const [failure, setFailure] = useState<string>();
  const [isTakenOver, setIsTakenOver] = useState(false);
  const [dialog, setDialog] = useState<DialogName>();
  const closeDialog = () => setDialog(undefined);
  const tool = (name: DialogName, label: string, glyph: string) => (
    <button type="button" class="tool glyph" aria-label={label} onClick={() => setDialog(name)}>
      {glyph}
    </button>
  );
  const saving = ({ summary }: Report) => {
    if (isTakenOver && "id" in subject) return () => exportKept(subject.id);
    return summary.pastime === "puzzle" ? undefined : () => exportOpen(summary);
  };
  const pastime = report ? offering(report.summary.pastime).title : "Sobremesa";
  return (
    <Frame
      isWide
      title={"link" in subject ? say("shared_hand") : pastime}
      subtitle={
        report && describe({ ...report.summary, ...("link" in subject && { level: null }) })
      }
      tools={report && [tool("rules", say("help"), "?"), tool("menu", say("menu"), "⋯")]}
    >
      {failure ? (
        <div class="halt" role="alert">
          <p>{failure}</p>
          <button type="button" class="main" onClick={() => setFailure(undefined)}>
            {say("retry")}
          </button>
          <a class="button" href={to.home}>
            {say("home")}
          </a>
        </div>
      ) : isTakenOver ? (
        <div class="halt" role="alert">
          <p>{say("other_tab")}</p>
          <button type="button" class="main" onClick={() => setIsTakenOver(false)}>
            {say("play_here")}
          </button>
        </div>
      ) : (
        <>
          <LiveTable
            key={language()}
            subject={subject}
            onReport={setReport}
            onTakenOver={() => setIsTakenOver(true)}
            onFailure={setFailure}
          />
          {report && <WhatNext report={report} onShare={() => setDialog("share")} />}
        </>
      )}
      {report && dialog === "rules" && (
        <RulesDialog summary={report.summary} onClose={closeDialog} />
      )}
      {report && dialog === "menu" && (
        <MenuDialog summary={report.summary} onSave={saving(report)} onClose={closeDialog} />
      )}
      {report?.link && dialog === "share" && (
        <ShareDialog link={report.link} onClose={closeDialog} />
      )}
    </Frame>
  );
}
