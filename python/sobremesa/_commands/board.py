"""Write a board of snakes and ladders as a page to print, with the names of its jumps.

The names are those of the classic board, of the board's file, or of --name. The page is HTML: open
it in a browser, and print it or save it as PDF.

example: sobremesa board classic --answers --out class.html
"""

import argparse
from html import escape
from pathlib import Path

from .. import _files, snakes
from .._native import Narrator, printable
from .._svg import svg
from .._text import excerpt
from ..snakes._board_files import draft_of
from ._boards import add_board, analysis_of, board_of, files_of, worth_table
from ._shared import say, unused_name

_STYLE = """
@page { margin: 12mm }
body { max-width: 186mm; margin: auto; font: 11pt/1.35 system-ui, sans-serif; color: #000;
  background: #fff; print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { margin: 0 0 3mm; font-size: 18pt; text-align: center }
h2 { margin: 3mm 0 1mm; font-size: 12pt }
svg { display: block; width: 100%; height: auto; max-height: 180mm }
ul { margin: 0; padding: 0; list-style: none; columns: 3 }
.answers { break-before: page }
table { margin-bottom: 4mm; border-collapse: collapse; break-inside: avoid; font-size: 10pt }
td { padding: 0 4mm 0 0 }
"""


def add_options(parser: argparse.ArgumentParser) -> None:
    add_board(parser)
    parser.add_argument("--title", metavar="TEXT", help="the page's heading")
    parser.add_argument(
        "--name",
        dest="names",
        action="append",
        default=[],
        metavar="SQUARE=NAME",
        help="name the jump from a square; it can be repeated",
    )
    parser.add_argument(
        "--answers", action="store_true", help="add a page with the exact answers, under the rules"
    )
    parser.add_argument("--out", metavar="FILE", help="where to write it (default: board.html)")


def _names(board: snakes.Board, options: argparse.Namespace) -> dict[int, str]:
    names = {}
    if board == snakes.Board.preset("classic"):
        narrator = Narrator(snakes.Game(board))
        names = {square: narrator.jump_name(square) or "" for square in board.jumps}
    if files := files_of(options):
        names |= draft_of(files, options.size, options.start).names
    for given in options.names:
        square, _, name = given.partition("=")
        if not (name and square.isascii() and square.isdigit() and len(square) < 10):
            raise ValueError(f"a name is given as SQUARE=NAME, not {excerpt(given)}")
        if int(square) not in board.jumps:
            raise ValueError(f"no jump leaves square {square}")
        names[int(square)] = name
    return names


def _text(text: str) -> str:
    return escape(printable(text))


def _legend(title: str, jumps: dict[int, int], names: dict[int, str]) -> str:
    items = (
        f"<li>{source} → {target} <b>{_text(names.get(source, ''))}</b></li>"
        for source, target in jumps.items()
    )
    return f"<h2>{title}</h2><ul>{''.join(items)}</ul>" if jumps else ""


def _answers(board: snakes.Board, options: argparse.Namespace) -> str:
    analysis = analysis_of(board, options)
    tables = analysis.html() + (worth_table(analysis).html() if board.jumps else "")
    return f'<section class="answers"><h1>{say("Exact answers")}</h1>{tables}</section>'


def _page(board: snakes.Board, options: argparse.Namespace) -> str:
    title, names = _text(options.title or say("Snakes and ladders")), _names(board, options)
    return "\n".join(
        [
            f'<!doctype html><html lang="{say.lang}"><head><meta charset="utf-8">',
            f"<title>{title}</title><style>{_STYLE}</style></head><body><h1>{title}</h1>",
            svg(board),
            _legend(say("Ladders"), board.ladders, names),
            _legend(say("Snakes"), board.snakes, names),
            _answers(board, options) if options.answers else "",
            "</body></html>\n",
        ]
    )


def run(options: argparse.Namespace) -> None:
    path = Path(options.out) if options.out else unused_name(say("board"), ".html")
    _files.check_name_suits(path, "the page is HTML, so name it .html and print it from a browser")
    _files.write_whole(path, _page(board_of(options), options), overwrite=bool(options.out))
    print(say("The page is in {name}. Open it in a browser to print it.", name=printable(path)))
