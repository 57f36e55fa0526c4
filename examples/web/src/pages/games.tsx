// The games that this browser keeps.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as library from "../library";
import { Frame } from "../parts/frame";
import { GameCard } from "../parts/game-card";
import { useLoaded } from "../parts/loaded";
import { StorageAdvice } from "../parts/storage-advice";
import { to } from "../routes";
import { exportKept, importFile } from "../starting";
import { say } from "../words";

/** A deleted game keeps its place, with nothing where Delete was, so a second tap does nothing. */
function DeletedCard(props: { game: library.KeptGame; onUndo: () => void }): JSX.Element {
  const undo = useRef<HTMLButtonElement>(null);
  useEffect(() => undo.current?.focus({ preventScroll: true }), []);
  return (
    <GameCard game={props.game} title={say("deleted")} isDeleted>
      <div class="card-buttons halves">
        <button type="button" ref={undo} onClick={props.onUndo}>
          {say("restore")}
        </button>
      </div>
    </GameCard>
  );
}

export function GamesPage(): JSX.Element {
  const [kept, reload] = useLoaded(library.games);
  const [deleted, setDeleted] = useState<library.KeptGame[]>([]);
  const [restored, setRestored] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const besides = (games: library.KeptGame[], id: string) => games.filter((it) => it.id !== id);
  const remove = async (id: string) => {
    const game = await library.remove(id);
    if (game) setDeleted((others) => [...besides(others, id), game]);
    reload();
  };
  const restore = async (game: library.KeptGame) => {
    await library.keep(game);
    await reload();
    setDeleted((others) => besides(others, game.id));
    setRestored(game.id);
  };
  useEffect(() => {
    // The button that had the focus has gone.
    const link = restored && document.querySelector<HTMLElement>(`[href="${to.game(restored)}"]`);
    if (link) link.focus({ preventScroll: true });
    setRestored(undefined);
  }, [restored]);
  const open = async (input: HTMLInputElement) => {
    for (const file of [...(input.files ?? [])]) await importFile(file);
    input.value = "";
  };
  const listed = [...new Map([...(kept ?? []), ...deleted].map((it) => [it.id, it])).values()];
  listed.sort((one, other) => other.updated - one.updated);
  return (
    <Frame title={say("my_games")}>
      <div class="links">
        <button type="button" onClick={() => picker.current?.click()}>
          {say("import")}
        </button>
        <input type="file" hidden ref={picker} onChange={(event) => open(event.currentTarget)} />
      </div>
      <StorageAdvice />
      <ul class="cards">
        {listed.map((game) =>
          deleted.includes(game) ? (
            <DeletedCard key={game.id} game={game} onUndo={() => restore(game)} />
          ) : (
            <GameCard key={game.id} game={game}>
              <div class="card-buttons halves">
                <button type="button" onClick={() => exportKept(game.id)}>
                  {say("export")}
                </button>
                <button type="button" onClick={() => remove(game.id)}>
                  {say("delete")}
                </button>
              </div>
            </GameCard>
          ),
        )}
      </ul>
      {kept?.length === 0 && <p>{say("no_games")}</p>}
    </Frame>
  );
}
