"""Every name, argument, command and flag of the second release is still there.

That release ran this file as a script to write data/version-2/names.txt, which never changes.
"""

import ast
import contextlib
import importlib
import inspect
import io
import re
from functools import cache
from pathlib import Path

import gymnasium
import pytest
from test_documentation import described, public

import sobremesa
from sobremesa import rl, sticks
from sobremesa._cli import main

NAMES = Path(__file__).parent / "data" / "version-2" / "names.txt"
COMMANDS = """
    sticks palitos snakes serpientes dominoes domino dominó puzzle problema advise aconsejar
    analyze analizar arena torneo board tablero league liga review repasar
"""


def returned():
    """The members of what functions return without naming its class."""
    things = {
        "rl.env": rl.env("sticks"),
        "rl.single_env": rl.single_env("sticks"),
        "widget": sobremesa.widget(sticks.Game()),
    }
    for maker, thing in things.items():
        bases = [base for base in type(thing).__mro__ if base.__module__.startswith("sobremesa")]
        own = {name for base in bases for name in [*vars(base), *inspect.get_annotations(base)]}
        for member in sorted(name for name in own if not name.startswith("_")):
            yield described(f"{maker}->{member}", getattr(thing, member))


def flags(command):
    """Each flag in a command's help, and each of its choices."""
    with contextlib.redirect_stdout(io.StringIO()) as shown, contextlib.suppress(SystemExit):
        main([*command.split(), "--lang", "en", "--help"])
    for flag, choices in re.findall(
        r"(?m)^  (?:-\w, )?(--[\w-]+)(?: \{(.*?)\})?", shown.getvalue()
    ):
        for choice in choices.split(","):
            yield " ".join(["$ sobremesa", *command.split(), flag, *choice.split()])


@cache
def names():
    loops = ("dominoes", "menu", "puzzles", "snakes", "sticks")
    modules = [importlib.import_module(f"sobremesa.examples.{loop}") for loop in loops]
    return [
        *(described(name, thing) for name, thing in public()),
        described("sobremesa.__version__", sobremesa.__version__),
        *(described(f"{module.__name__}.main", module.main) for module in modules),
        *returned(),
        *(f"gymnasium {name}" for name in gymnasium.registry if name.startswith("sobremesa/")),
        *(flag for command in ["", *COMMANDS.split()] for flag in flags(command)),
    ]


def arguments(line):
    """Those that can be given by place, and those given by name only, each with its default."""
    found = ast.parse(f"def f({line.partition('(')[2] or ')'}: pass").body[0].args
    placed = [argument.arg for argument in found.posonlyargs + found.args]
    defaults = [None] * (len(placed) - len(found.defaults)) + [*map(ast.unparse, found.defaults)]
    named = {
        argument.arg: default and ast.unparse(default)
        for argument, default in zip(found.kwonlyargs, found.kw_defaults, strict=True)
    }
    rest = {f"*{argument.arg}": "" for argument in (found.vararg, found.kwarg) if argument}
    return list(zip(placed, defaults, strict=True)), named | rest


def takes_every_call_of(now, released):
    (placed, named), (placed_then, named_then) = arguments(now), arguments(released)
    later = dict(placed[len(placed_then) :]) | named
    return (
        placed[: len(placed_then)] == placed_then
        and named_then.items() <= later.items()
        and all(later[name] is not None for name in later.keys() - named_then.keys())
    )


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        ("f(a, b=1, c=2, *, d=3, e=4)", True),
        ("f(a, b=1, d=3)", True),
        ("f(a, b=2, *, d=3)", False),
        ("f(a, c=1, *, d=3)", False),
        ("f(a, b=1)", False),
        ("f(a, b=1, *, d=3, e)", False),
        ("f", False),
    ],
)
def test_the_guard_allows_only_new_optional_arguments(now, is_kept):
    assert takes_every_call_of(now, "f(a, b=1, *, d=3)") == is_kept


def test_a_program_for_the_second_release_finds_all_that_it_uses():
    now = {line.partition("(")[0]: line for line in names()}
    broken = [
        line
        for line in NAMES.read_text(encoding="utf-8").splitlines()
        if not (found := now.get(line.partition("(")[0])) or not takes_every_call_of(found, line)
    ]
    assert broken == []


if __name__ == "__main__":
    with NAMES.open("x", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in names())
