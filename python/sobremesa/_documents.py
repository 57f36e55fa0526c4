"""The JSON form of games, matches and learners, as dicts. docs/formats.md specifies it.

A document holds a start and the moves from there. Loading replays them, so the rules themselves
decide whether it describes a possible game.
"""

import copy
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from ._errors import SaveError
from ._native import (
    Board,
    DominoesGame,
    DominoesRules,
    Hats,
    Match,
    SnakesGame,
    SnakesRules,
    SticksGame,
)
from ._text import excerpt

FORMAT = "sobremesa"
VERSION = 1
MAX_MOVES = 1_000_000
# The rule fields of version 1, which never change.
_SNAKES_FIELDS = {"die", "overshoot", "six_repeats", "three_sixes"}
_DOMINO_FIELDS = {
    *("players", "partners", "max_pips", "hand_size", "opening", "rotate_lead"),
    *("blocked_tie", "scoring", "target", "two_doubles", "free_pass", "draw"),
}

Document: TypeAlias = dict[str, Any]
AnyGame: TypeAlias = SticksGame | SnakesGame | DominoesGame
Saved: TypeAlias = AnyGame | Match | Hats

_T = TypeVar("_T")
_KINDS = {
    dict: "an object",
    list: "a list",
    int: "a whole number",
    str: "a text",
    bool: "true or false",
}


def damaged(why: object) -> SaveError:
    return SaveError(f"the save is damaged: {why}", "damaged")


def _impossible(why: object) -> SaveError:
    return SaveError(f"the save describes an impossible game: {why}", "impossible")


def _field(document: object, key: str, kind: type[_T]) -> _T:
    if not isinstance(document, dict) or key not in document:
        raise damaged(f'"{key}" is missing')
    value = document[key]
    if type(value) is not kind:
        raise damaged(f'"{key}" must be {_KINDS[kind]}')
    return value


def _generator(document: object, key: str) -> bytes:
    text = _field(document, key, str)
    try:
        return bytes.fromhex(text)
    except ValueError:
        raise damaged(f'"{key}" must be 32 hexadecimal digits') from None


def _rules(document: object, fields: set[str]) -> Document:
    """The rules' fields, all of which must be there: a default would be a guess."""
    rules = _field(document, "rules", dict)
    for name in sorted(fields ^ rules.keys()):
        raise damaged(f"the rule {excerpt(name)} is {'missing' if name in fields else 'unknown'}")
    return rules


def _texts(things: Any) -> list[str]:
    return [str(thing) for thing in things]


def _replay(game: AnyGame, document: object) -> None:
    history = _field(document, "history", list)
    if len(history) > MAX_MOVES:
        raise SaveError(f"the save has more than {MAX_MOVES:,} moves", "too_large")
    for number, move in enumerate(history, 1):
        try:
            game.play(move)
        except (TypeError, ValueError) as error:
            raise _impossible(f"move {number} ({excerpt(move)}): {error}") from None


def _check_now(document: Document, now: Document) -> None:
    """`now` is there for people to read. If it is kept, it has to be true."""
    stated = _field(document, "now", dict) if "now" in document else {}
    for key in (key for key in now if stated.get(key, now[key]) != now[key]):
        raise _impossible(f'the moves lead to "{key}" {now[key]}, not {excerpt(stated[key])}')


def _sticks_now(game: SticksGame) -> Document:
    return {"remaining": game.remaining, "player": game.player}


def _write_sticks(game: SticksGame) -> Document:
    remaining, turn = game._start()
    return {
        "pile": game.pile,
        "max_take": game.max_take,
        "now": _sticks_now(game),
        "start": {"remaining": remaining, "turn": turn},
        "history": _texts(game.history),
    }


def _read_sticks(document: Document) -> SticksGame:
    game = SticksGame(_field(document, "pile", int), _field(document, "max_take", int))
    start = _field(document, "start", dict)
    game._restore(_field(start, "remaining", int), _field(start, "turn", int))
    _replay(game, document)
    _check_now(document, _sticks_now(game))
    return game


def board_document(board: Board) -> Document:
    jumps = {str(source): target for source, target in board.jumps.items()}
    return {"size": board.size, "start": board.start, "jumps": jumps}


def _snakes_now(game: SnakesGame) -> Document:
    return {"positions": list(game.positions), "player": game.player}


def _write_snakes(game: SnakesGame) -> Document:
    players, turn, sixes, dice = game._start()
    tokens = [dict(zip(("square", "locked", "throws"), player, strict=True)) for player in players]
    return {
        "board": board_document(game.board),
        "rules": game.rules.to_dict(),
        "now": _snakes_now(game),
        "start": {"players": tokens, "turn": turn, "sixes": sixes, "dice": dice.hex()},
        "history": _texts(game.history),
    }


def _read_snakes(document: Document) -> SnakesGame:
    board, start = _field(document, "board", dict), _field(document, "start", dict)
    jumps = _field(board, "jumps", dict)
    if not all(source.isascii() and source.isdigit() and len(source) < 10 for source in jumps):
        raise damaged('the keys of "jumps" must be squares')
    pairs = [(int(source), target) for source, target in jumps.items()]
    game = SnakesGame(
        Board(pairs, _field(board, "size", int), _field(board, "start", int)),
        SnakesRules(**_rules(document, _SNAKES_FIELDS)),
    )
    players = [
        (
            _field(player, "square", int),
            _field(player, "locked", bool),
            _field(player, "throws", int),
        )
        for player in _field(start, "players", list)
    ]
    turn, sixes = _field(start, "turn", int), _field(start, "sixes", int)
    game._restore(players, turn, sixes, _generator(start, "dice"))
    _replay(game, document)
    _check_now(document, _snakes_now(game))
    return game


def _write_hand(game: DominoesGame) -> Document:
    hands, stock, opener = game._deal()
    deal = {"hands": [_texts(hand) for hand in hands], "stock": _texts(stock), "opener": opener}
    return {"start": deal, "history": _texts(game.history)}


def _read_hand(document: object, rules: DominoesRules) -> DominoesGame:
    start = _field(document, "start", dict)
    opener = None if start.get("opener", 0) is None else _field(start, "opener", int)
    game = DominoesGame.from_hands(
        _field(start, "hands", list), rules, _field(start, "stock", list), opener
    )
    _replay(game, document)
    return game


def _domino_rules(document: Document) -> DominoesRules:
    return DominoesRules(**_rules(document, _DOMINO_FIELDS))


def _write_dominoes(game: DominoesGame) -> Document:
    return {"rules": game.rules.to_dict(), **_write_hand(game)}


def _read_dominoes(document: Document) -> DominoesGame:
    return _read_hand(document, _domino_rules(document))


def _write_match(match: Match) -> Document:
    games = match.games
    before = [
        score - sum(game.points[seat] for game in games) for seat, score in enumerate(match.scores)
    ]
    return {
        "rules": match.rules.to_dict(),
        "now": {"scores": list(match.scores)},
        "start": {"hands_before": match.hand_number - len(games), "scores": before},
        "dealer": match._dealer().hex(),
        "games": [_write_hand(game) for game in games],
    }


def _read_match(document: Document) -> Match:
    rules, start = _domino_rules(document), _field(document, "start", dict)
    games = [_read_hand(hand, rules) for hand in _field(document, "games", list)]
    before, scores = _field(start, "hands_before", int), _field(start, "scores", list)
    match = Match._resume(games, before, scores, _generator(document, "dealer"))
    _check_now(document, {"scores": list(match.scores)})
    return match


def _write_hats(hats: Hats) -> Document:
    return {
        "pile": hats.pile,
        "max_take": hats.max_take,
        "games": hats.games,
        "generator": hats._rng().hex(),
        "hats": [list(hats.hat(pile).values()) for pile in range(1, hats.pile + 1)],
    }


def _read_hats(document: Document) -> Hats:
    hats = Hats(_field(document, "pile", int), _field(document, "max_take", int))
    games = _field(document, "games", int)
    hats._restore(_field(document, "hats", list), games, _generator(document, "generator"))
    return hats


_CODECS: dict[str, tuple[type[Saved], Callable[[Any], Document], Callable[[Document], Saved]]] = {
    "sticks": (SticksGame, _write_sticks, _read_sticks),
    "snakes": (SnakesGame, _write_snakes, _read_snakes),
    "dominoes": (DominoesGame, _write_dominoes, _read_dominoes),
    "match": (Match, _write_match, _read_match),
    "hats": (Hats, _write_hats, _read_hats),
}


def to_document(thing: Saved) -> Document:
    for kind, (cls, write, _) in _CODECS.items():
        if isinstance(thing, cls):
            # From a copy, as another thread may be playing on.
            header = {"format": FORMAT, "version": VERSION, "kind": kind}
            return {**header, "metadata": copy.copy(thing.metadata), **write(thing._clone())}
    raise TypeError(f"a game, a Match or Hats can be saved, not {type(thing).__name__}")


def from_document(document: object) -> Saved:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SaveError("this is not a Sobremesa save", "foreign")
    version = _field(document, "version", int)
    if version > VERSION:
        message = f"the save has format version {excerpt(version)}, which needs a newer Sobremesa"
        raise SaveError(message, "newer")
    if version < 1:
        raise damaged(f"there is no format version {excerpt(version)}")
    kind = _field(document, "kind", str)
    if kind not in _CODECS:
        raise SaveError(f"the save holds an unknown kind of game, {excerpt(kind)}", "foreign")
    try:
        thing = _CODECS[kind][2](document)
    except SaveError:
        raise
    except TypeError as error:
        raise damaged(error) from None
    except ValueError as error:
        raise _impossible(error) from None
    if "metadata" in document:
        thing.metadata = _field(document, "metadata", dict)
    return thing
