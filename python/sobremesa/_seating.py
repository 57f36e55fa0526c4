"""Who can sit at a `Sitting`."""

from dataclasses import dataclass

from ._native import Bot, Hats


@dataclass(frozen=True)
class Person:
    """A person in a seat. With no `name`, they keep any that the game's metadata has."""

    __module__ = "sobremesa"

    name: str = ""


@dataclass(frozen=True)
class Computer:
    """The computer in a seat; by default, at its strongest.

    `level` is a level or a `Bot` in dominoes, `perfect` or `never` (when it passes) in snakes and
    ladders, and `perfect`, `random`, `learner` or a `Hats` in sticks. A `Hats` learns from the
    game, and a `Bot` brings its budget and its seed.
    """

    __module__ = "sobremesa"

    level: str | Bot | Hats | None = None
    name: str = ""
