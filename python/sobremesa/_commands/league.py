"""A league between the domino players in a folder, one in each Python file.

Each file defines choose(view); --template prints one to start from. Files whose names begin with
an underscore are not entered. The files run with your own rights, and can do anything that you
can: enter only code that you trust.

example: sobremesa league class/ --rules partners --bot easy --bot hard
"""

import argparse
from pathlib import Path

from .. import dominoes
from .._files import check_name_suits
from .._native import printable
from ._shared import add_length, add_rules, add_search, say, unused_name

TEMPLATE = '''"""A domino player. Name this file after yourself, and improve `choose`."""


def choose(view):
    """Return one of `view.legal_moves()`, which is never empty.

    view.hand: your tiles. Each has `low`, `high`, `pips` and `is_double`.
    view.ends: the two numbers that are open, or None if you lead.
    view.history, view.movers: the moves so far, and the seat that made each.
    view.seat, view.counts, view.unseen: your seat, the tiles that each seat holds, and the
        tiles that you have not seen.
    Each move has `tiles`, `pips`, `side` and `kind`.
    """
    return max(view.legal_moves(), key=lambda move: move.pips)
'''
TEMPLATE_IN_SPANISH = '''"""Un jugador de dominó. Dé su nombre al archivo, y mejore `choose`."""


def choose(view):
    """Devuelve una de `view.legal_moves()`, que nunca está vacía.

    view.hand: sus fichas. Cada una tiene `low`, `high`, `pips` e `is_double`.
    view.ends: los dos números abiertos, o None si usted sale.
    view.history, view.movers: las jugadas hasta ahora, y el puesto que hizo cada una.
    view.seat, view.counts, view.unseen: su puesto, cuántas fichas tiene cada puesto, y las
        fichas que no ha visto.
    Cada jugada tiene `tiles`, `pips`, `side` y `kind`.
    """
    return max(view.legal_moves(), key=lambda move: move.pips)
'''


def add_options(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("folder", nargs="?", metavar="FOLDER")
    source.add_argument("--template", action="store_true", help="print a file to start from")
    add_rules(parser, dominoes.Rules.PRESETS)
    add_length(parser)
    parser.add_argument(
        "--bot",
        dest="levels",
        action="append",
        default=[],
        choices=dominoes.Bot.LEVELS,
        metavar="LEVEL",
        help="also enter this level; it can be repeated",
    )
    parser.add_argument(
        "--time-limit", type=float, default=2, metavar="SECONDS", help="for a move (default: 2)"
    )
    parser.add_argument(
        "--csv", metavar="FILE", help="where to write the table (default: league.csv)"
    )
    add_search(parser)


def _why_left_out(path: Path) -> str | None:
    if path.is_dir():
        return say("it is a folder")
    if path.suffix.lower() != ".py" or not path.is_file():
        return say("it is not a .py file")
    return say("its name begins with {mark}", mark=path.name[0]) if path.name[0] in "_." else None


def _entries(options: argparse.Namespace) -> dict[str, dominoes.Player | Path]:
    files = []
    for path in sorted(Path(options.folder).iterdir()):
        if (why := _why_left_out(path)) is None:
            files.append(path)
        elif path.name != "__pycache__":
            print(say("{name} is not entered: {why}.", name=printable(path.name), why=why))
    bots = {f"{it} (bot)": dominoes.Bot(it, budget=options.budget) for it in options.levels}
    entries: dict[str, dominoes.Player | Path] = {}
    for path in files:
        name = printable(path.stem)
        while name in entries or name in bots:
            name += "'"
        entries[name] = path
    if not entries:
        raise ValueError(f"{options.folder} has no Python file: --template prints one")
    if len(entries) + len(bots) < 2:
        raise ValueError("a league needs two players: add a file, or --bot easy")
    return entries | bots


def run(options: argparse.Namespace) -> None:
    if options.template:
        print(TEMPLATE if say.lang == "en" else TEMPLATE_IN_SPANISH, end="")
        return
    path = Path(options.csv) if options.csv else unused_name(say("league"), ".csv")
    # A mistake in the name should not come to light only after a long league.
    check_name_suits(path, "the table is CSV, so name it .csv")
    path.parent.stat()
    result = dominoes.league(
        _entries(options),
        dominoes.Rules(options.rules).with_settings(*options.settings),
        options.games,
        options.seed,
        options.threads,
        matches=options.matches,
        time_limit=options.time_limit,
    )
    print(result)
    result.save_csv(path, overwrite=bool(options.csv))
    print("\n" + say("The table is in {name}.", name=printable(path)))
