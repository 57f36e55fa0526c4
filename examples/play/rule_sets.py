"""The domino rule sets of `dominoes` and of `fives` as one list, as a player sees them."""

from sobremesa import dominoes, fives

PRESETS = (*dominoes.Rules.PRESETS, *fives.Rules.PRESETS)

Rules = dominoes.Rules | fives.Rules
Game = dominoes.Game | fives.Game
Match = dominoes.Match | fives.Match
View = dominoes.View | fives.View
Move = dominoes.Move | fives.Move
Play = Game | Match
KINDS: list[type[Play]] = [dominoes.Game, dominoes.Match, fives.Game, fives.Match]


def named(preset: str) -> Rules:
    return fives.Rules(preset) if preset in fives.Rules.PRESETS else dominoes.Rules(preset)


def about(preset: str, language: str | None = None) -> str:
    return named(preset).about(preset, language)


def deal(rules: Rules, seed: int | None = None) -> Play:
    """A match if the rules have a target, and else a lone hand."""
    if isinstance(rules, fives.Rules):
        return (fives.Game if rules.target is None else fives.Match)(rules, seed)
    return (dominoes.Game if rules.target is None else dominoes.Match)(rules, seed)


def latest_hand(play: Play) -> Game:
    return play.game if isinstance(play, Match) else play
