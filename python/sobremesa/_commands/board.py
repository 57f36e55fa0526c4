"""A board of snakes and ladders as a page to print."""

import argparse
import re
from html import escape
from pathlib import Path

from .. import _files, snakes
from .._language import Message
from .._native import Narrator, printable
from .._svg import svg
from .._text import excerpt
from ..snakes._board_files import draft_of
from ..snakes._board_files.words import unknown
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


def _name_in(line: str) -> str:
    """The first phrase that is more than words such as "ladder from", without any at its ends."""
    for phrase in map(str.split, re.findall(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", line[:200])):
        if own := [place for place, word in enumerate(phrase) if unknown(word)]:
            return " ".join(phrase[own[0] : own[-1] + 1])[:40]
    return ""


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.description = say("about_board")
    add_board(parser)
    parser.add_argument("--title", metavar=say("placeholder_text"), help=say("help_board_title"))
    parser.add_argument(
        "--name",
        dest="names",
        action="append",
        default=[],
        metavar=say("placeholder_square_name"),
        help=say("help_board_name"),
    )
    parser.add_argument("--answers", action="store_true", help=say("help_board_answers"))
    parser.add_argument("--out", metavar=say("placeholder_file"), help=say("help_board_out"))


def _names(board: snakes.Board, options: argparse.Namespace) -> dict[int, str]:
    names = {}
    if board == snakes.Board.preset("classic"):
        narrator = Narrator(snakes.Game(board))
        names = {square: narrator.jump_name(square) or "" for square in board.jumps}
    if files := files_of(options):
        beside = draft_of(files, options.size, options.start).words_beside
        names |= {square: name for square, words in beside if (name := _name_in(words))}
    for given in options.names:
        square, _, name = given.partition("=")
        if not (name and square.isascii() and square.isdigit() and len(square) < 10):
            raise ValueError(Message("error_name_form", found=excerpt(given)))
        if int(square) not in board.jumps:
            raise ValueError(Message("error_no_jump", square=square))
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
    return f'<section class="answers"><h1>{say("exact_answers")}</h1>{tables}</section>'


def _page(board: snakes.Board, options: argparse.Namespace) -> str:
    title, names = _text(options.title or say("snakes_title")), _names(board, options)
    return "\n".join(
        [
            f'<!doctype html><html lang="{say.lang}"><head><meta charset="utf-8">',
            f"<title>{title}</title><style>{_STYLE}</style></head><body><h1>{title}</h1>",
            svg(board),
            _legend(say("ladders_heading"), board.ladders, names),
            _legend(say("snakes_heading"), board.snakes, names),
            _answers(board, options) if options.answers else "",
            "</body></html>\n",
        ]
    )


def run(options: argparse.Namespace) -> None:
    path = Path(options.out) if options.out else unused_name(say("board_label"), ".html")
    _files.check_name_suits(path, Message("error_page_is_html"))
    _files.write_whole(path, _page(board_of(options), options), overwrite=bool(options.out))
    print(say("page_written", name=printable(path)))
