"""Three table games. With no command, this shows a menu.

commands (each has its own --help):
  sticks, palitos      play sticks
  snakes, serpientes   play snakes and ladders
  dominoes, domino     play dominoes
  analyze              exact figures for a board of snakes and ladders
  advise               the best domino move, in a save or at a real table
  review               what each move in a saved hand of dominoes cost
  arena                a tournament between domino bots
"""

import argparse
from collections.abc import Sequence

import sobremesa
from sobremesa.examples import dominoes, saves, snakes, sticks
from sobremesa.examples.terminal import Terminal, parser, run


def pick(terminal: Terminal, menu: str, choices: Sequence[str]) -> str:
    terminal.say(menu)
    return choices[terminal.choose("ask_option", len(choices)) - 1]


def resume(terminal: Terminal, folder: str) -> tuple[str, list[str]]:
    """The game of the save that is chosen, with the arguments that resume it."""
    kinds: dict[type[saves.Saved], str] = {
        sobremesa.sticks.Game: "sticks",
        sobremesa.snakes.Game: "snakes",
        sobremesa.dominoes.Game: "dominoes",
        sobremesa.dominoes.Match: "dominoes",
    }
    files = saves.in_folder(folder, *kinds)
    if not files:
        terminal.say("snakes.no_saves", folder=saves.shown(folder))
        return "", []
    saves.show_numbered(terminal, files)
    file = files[terminal.choose("ask_option", len(files)) - 1]
    found = saves.load(terminal, file, *kinds)
    return (kinds[type(found)], [f"--load={file}"]) if found else ("", [])


def loop(terminal: Terminal, options: argparse.Namespace) -> int:
    shared = [
        f"--saves={options.saves}",
        *([] if options.seed is None else [f"--seed={options.seed}"]),
    ]
    while True:
        terminal.show()
        terminal.say("menu.title", "bold")
        game = pick(terminal, "menu.games", ("sticks", "snakes", "dominoes", "resume", "quit"))
        if game == "quit":
            return 0
        if game == "resume":
            game, arguments = resume(terminal, options.saves)
        elif game == "sticks":
            arguments = ["--picture", "--opponent", pick(terminal, "menu.sticks", sticks.OPPONENTS)]
            terminal.say("sticks.keys", "dim")
        elif game == "snakes":
            arguments = ["--computer", pick(terminal, "menu.snakes", "01")]
        else:
            arguments = [
                "--rules",
                pick(terminal, "menu.dominoes", sobremesa.dominoes.Rules.PRESETS),
            ]
        if game:
            module = {"sticks": sticks, "snakes": snakes, "dominoes": dominoes}[game]
            module.loop(terminal, module.options().parse_args(shared + arguments))


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser("", __doc__)
    options.add_argument(
        "--version", action="version", version=f"sobremesa {sobremesa.__version__}"
    )
    return run(loop, options, arguments)


if __name__ == "__main__":
    raise SystemExit(main())
