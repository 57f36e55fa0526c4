"""One typed line: what in it is no square, and whether its words and its shape say "jump"."""

import re
from collections.abc import Iterator

from ..._language import Message
from .ledger import HIDDEN_DIGITS, Ledger, problem
from .tables import cells_of, separator_of
from .words import OTHER_THINGS, is_board, kind_of, meanings, role_of, section_of, unknown, words

ARROW = r"[-=]{0,3}>|[→⇒⟶➔➜➡↦↗↘↑↓]\ufe0f?"
FAILED_CELL = r"#[^\W\d]|\b(?i:nan|null|none)\b"
_LONGEST_LINE = 10_000
_HARMLESS = re.compile(
    r"\b\d{4}[-/.]\d\d?[-/.]\d\d?(?:[T ]\d\d?:\d\d(?::\d\d)?)?"  # a date, and its time
    r"|\b\d\d?[-/.]\d\d?[-/.]\d{4}(?: \d\d?:\d\d(?::\d\d)?)?"
    r"|\b\d+(?:\.?[ºª°]|st\b|nd\b|rd\b|th\b)"
    r"|^ *(?:\d+[.)]|(?:ladder|snake|escalera|serpiente) (?:#\d+:?|\d+:)) (?=\D*\d+\D+\d)"
    rf"|\b(?:{OTHER_THINGS}) ?[:=]? ?\d+(?:\.\d+)*(?![-–\d]| ?(?:a|to|->|→)? ?\d)"
    r"|\b(?:ages?|edad(?:es)?|players|jugadores):? \d+(?: ?(?:-|to|a) ?\d+)?"
    r"|(?<![\d,;\t-])(?<!\d )\b(?:\d+ ?(?:-|to|a) ?)?\d+ (?:players|jugadores|años|years)"
    r"|(?<![\d,;\t>-])(?<![\d>] )\b\d+ (?:ladders|snakes|escaleras|serpientes)",
    re.IGNORECASE | re.MULTILINE,
)
# In a cell of its own, but not as a whole line, where it is a pair.
_DECIMAL_COMMA = r'(?m)(?!^[\d,eE+-]+$)(?<![^;\t"\n])(\d+),(0\d?|\d+[eE][-+]\d+)(?![^;\t"\n])'
# A spreadsheet's errors, such as #N/A and #REF!, are cells and not comments.
_COMMENT = re.compile(r"(?:^|\s)(?:#(?!N/[AD]|¡?[A-Z/\d]+[!?]|[\ue000-\ue009])|//).*|$")
_CALL = re.compile(r"\b(?![A-ZÁÉÍÓÚ][a-záéíóúñ]*\()(?<![a-z] )(\w{1,40})\( ?\d")
_NAME = re.compile(r"\D*|[^\d:=]*[^\W\d][ #]*\d+")


def prepared(text: str) -> str:
    """The text with decimal points for decimal commas, and with dates and counts put aside."""
    pointed = re.sub(_DECIMAL_COMMA, r"\1.\2", text)
    hiding = str.maketrans("0123456789", HIDDEN_DIGITS)
    return _HARMLESS.sub(lambda found: found[0].translate(hiding), pointed)


def lines_of(ledger: Ledger) -> Iterator[tuple[str, str]]:
    lines = enumerate(ledger.text.split("\n"), 1)
    for number, line in lines:
        where = ledger.line(number)
        # A spreadsheet quotes a cell that has a line break in it.
        is_open = re.search('(?:^|[,;\t])"[^"]*$', line.replace('""', ""))
        while is_open and line.count('"') % 2 and len(line) <= _LONGEST_LINE:
            if not (following := next(lines, None)):
                raise problem(where, "error_open_quotation")
            line += f" {following[1]}"
        if len(line) > _LONGEST_LINE:
            raise problem(where, "error_long_line", most=Message("number", count=_LONGEST_LINE))
        yield where, re.sub(" +", " ", line.replace("\xa0", " "))


def split_comment(line: str, separator: str | None) -> tuple[str, str]:
    start = next(_COMMENT.finditer(line)).start()
    before, comment = line[:start], line[start:]
    is_a_cell = before.count('"') % 2 or (separator and separator in comment)
    is_no_comment = before.strip() and (is_a_cell or before.rstrip().endswith("|"))
    return (line, "") if is_no_comment else (before, comment)


def squares_of_a_row(line: str) -> list[int]:
    """The two cells that are squares, in a row with no header whose other cells are names."""
    cells = [cell for cell in cells_of(line, separator_of(line) or ",") if cell]
    squares = [int(cell) for cell in cells if cell.isdecimal()]
    if len(squares) != 2 or not all(it.isdecimal() or _NAME.fullmatch(it) for it in cells):
        return []
    is_a_list = section_of(cells[0]) and re.search(r"\d", cells[0])
    return [] if is_a_list or is_board(cells[0]) else squares


def _is_about_something_else(line: str) -> bool:
    """It may be a command, whose numbers are as likely a row and a column."""
    if (call := _CALL.search(line)) and not kind_of(line):
        return not meanings(call[1]) & {"put", "jump"}
    others = {"other"} if kind_of(line) else {"other", "size", "rows", "columns"}
    return is_board(line) or bool(meanings(line) & others)


def says_jump(line: str) -> bool:
    if re.search(rf"{ARROW}|\[\d+\] ?=", line) or (kind_of(line) and "(" in line):
        return True
    names_both_ends = {"from", "to"} <= meanings(line)
    is_said = kind_of(line) or meanings(line) & {"jump", "climb"} or _CALL.search(line)
    return bool(is_said or len(unknown(line)) <= names_both_ends) and (
        not _is_about_something_else(line)
    )


def is_named(line: str) -> bool:
    """As `Good deed 8-21` is. One such line may be a title, but several are a list of jumps."""
    is_a_pair = re.search(r"\d[\W_]+(?:(?:to|a|al) )?\d", line) or "to" in meanings(line)
    return 0 < len(unknown(line)) <= 4 and bool(is_a_pair) and not _is_about_something_else(line)


def may_be_a_span(line: str) -> bool:
    """As "from square 1 to square 30" is, in the rules of a game."""
    is_plainly_a_jump = re.search(ARROW, line) or (kind_of(line) and not unknown(line))
    return bool(meanings(line) & {"from", "to", "size"}) and not is_plainly_a_jump


def is_a_title(line: str) -> bool:
    """Rather than a jump with a slip in it."""
    is_a_row = any(map(str.isdecimal, cells_of(line, separator_of(line) or ",")))
    labels_an_end = any(role_of(label) for label in re.findall(r"(\w+): *\d", line))
    is_about_jumps = (kind_of(line) or role_of(line)) and not is_board(line)
    is_a_slip = is_a_row or labels_an_end or is_about_jumps or re.search(FAILED_CELL, line)
    return bool(words(line)) and not is_a_slip
