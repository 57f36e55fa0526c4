"""The one rule of board files: every number that could be a square is accounted for."""

import json
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sobremesa import BoardError, snakes


def each(form, joint="\n", head="", tail=""):
    def write(name, jumps):
        pairs = (form.format(*jump, kind=name[:-1]) for jump in jumps.items())
        return head.format(name=name) + joint.join(pairs) + tail

    return write


# Ways to write the ladders or the snakes. None has a number besides the squares.
FORMS = [
    each("{},{}"),
    each("{} {}", head="{name}\n"),
    each("{} -> {}"),
    each("{};{}", head="desde;hasta\n"),
    each("| {} | {} |", head="| from | to |\n|---|---|\n"),
    each("{kind},{},{}"),
    each("{kind} from {} to {}"),
    each("{}-{}", ", ", "{name}: "),
    each("({}, {})", ", ", "{name} = [", "]"),
    each("({},{})", ";", "{name}="),
    each("{}: {}", ",\n  ", "{name} = {{", "}"),
    each("{} = {}", head="[{name}]\n"),
    each("  - start: {}\n    end: {}", head="{name}:\n"),
    each("- From: {}, To: {}"),
    lambda name, jumps: json.dumps({name: list(jumps.items())}),
    lambda _, jumps: json.dumps([{"from": at, "to": to} for at, to in jumps.items()], indent=1),
]
boards = st.builds(
    snakes.Board.random,
    snakes=st.integers(1, 4),
    ladders=st.integers(1, 4),
    seed=st.integers(0, 10**6),
)
forms = st.sampled_from(FORMS)


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    """Gives the board, or None if the text is refused with a line."""
    path = tmp_path_factory.mktemp("boards") / "board"

    def load(text):
        path.write_text(text)
        try:
            return snakes.Board.load(path)
        except BoardError as error:
            if re.search(r"board: line \d+: ", str(error)):
                return None
            raise

    return load


def written(board, one, other):
    return f"{one('ladders', board.ladders)}\n{other('snakes', board.snakes)}\n"


@given(boards, forms)
def test_each_form_is_read(load, board, form):
    assert load(written(board, form, form)) == board or form is FORMS[-1]
    assert load(form("ladders", board.ladders)) == snakes.Board(board.ladders)


@settings(max_examples=600)
@given(boards, forms, forms)
def test_a_mix_of_forms_is_read_rightly_or_refused(load, board, one, other):
    assert load(written(board, one, other)) in (board, None)


@settings(max_examples=1500)
@given(boards, forms, forms, st.data())
def test_a_square_that_is_spoilt_is_never_passed_over(load, board, one, other, data):
    text = written(board, one, other)
    square = data.draw(st.sampled_from(list(re.finditer(r"\d+", text))))
    spoilt = data.draw(st.sampled_from(["", "?", "#REF!", "NaN", "four", "1O", "2.5"]))
    assert load(text[: square.start()] + spoilt + text[square.end() :]) is None


@settings(max_examples=1500)
@given(boards, forms, forms, st.data())
def test_a_stray_number_is_never_passed_over(load, board, one, other, data):
    text = written(board, one, other)
    stray = data.draw(st.integers(9, 99))
    assume(stray not in {*board.jumps, *board.jumps.values()})
    place = data.draw(st.sampled_from([found.end() for found in re.finditer(r"\d+", text)]))
    joint = data.draw(st.sampled_from([" ", ",", ", ", ";", "-", "\n", " -> "]))
    assert load(f"{text[:place]}{joint}{stray}{text[place:]}") is None
