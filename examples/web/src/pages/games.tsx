// The games that this browser keeps.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import * as library from "../library";
import { notify } from "../notices";
import { Frame } from "../parts/frame";
import { GameCard } from "../parts/game-card";
import { useLoaded } from "../parts/loaded";
import { exportFile, importFile } from "../starting";
import { say } from "../words";

export function GamesPage(): JSX.Element {
  const [games, reload] = useLoaded(library.games);
  const picker = useRef<HTMLInputElement>(null);
  const remove = async (game: library.KeptGame) => {
    await library.remove(game.id);
    const run = () => void library.keep(game).then(reload);
    notify({ text: say("deleted"), remedy: { label: say("restore"), run } });
    reload();
  };
  const open = async (input: HTMLInputElement) => {
    for (const file of [...(input.files ?? [])]) await importFile(file);
    input.value = "";
  };
  return (
    <Frame title={say("my_games")}>
      <div class="links">
        <button type="button" onClick={() => picker.current?.click()}>
          {say("import")}
        </button>
        <input type="file" hidden ref={picker} onChange={(event) => open(event.currentTarget)} />
      </div>
      {games?.length === 0 && <p>{say("no_games")}</p>}
      <ul class="cards">
        {games?.map((game) => (
          <GameCard key={game.id} game={game}>
            <div class="card-buttons">
              <button type="button" onClick={() => exportFile(game)}>
                {say("export")}
              </button>
              <button type="button" onClick={() => remove(game)}>
                {say("delete")}
              </button>
            </div>
          </GameCard>
        ))}
      </ul>
    </Frame>
  );
}
