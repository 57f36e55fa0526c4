"""Plots, with the `notebook` extra. Each draws on `ax`, or on a new `Axes`, and returns it.

`lang` is `en` or `es`; by default, the language that `sobremesa.set_language` chose.
"""

import math

import numpy as np

from . import dominoes, snakes, sticks
from ._errors import missing_extra
from ._language import Words
from ._native import SEAT_COLOURS, checked_int, columns_for

try:
    from matplotlib import pyplot
    from matplotlib.axes import Axes
    from matplotlib.ticker import MaxNLocator, PercentFormatter
except ModuleNotFoundError as error:
    raise missing_extra("notebook", error) from None

__all__ = [
    "game_length",
    "hats",
    "jump_worth",
    "league",
    "learning_curve",
    "tile_odds",
    "visits",
    "win_chance",
]

_BLUE, _ORANGE = SEAT_COLOURS[:2]
_MOST_TURNS = 5_000
_INCHES_PER_LABEL = 0.2
_MOST_INCHES = 40
_POINTS_PER_INCH = 72
_LONGEST_NAME = 30


def _axes(
    ax: Axes | None, subject: object, kind: type, size: tuple[float, float] = (7, 3.6)
) -> Axes:
    if not isinstance(subject, kind):
        raise TypeError(f"this plots a {kind.__name__}, not a {type(subject).__name__}")
    if not isinstance(ax, Axes | None):
        raise TypeError(f"ax must be an Axes, not {type(ax).__name__}")
    if ax is None:
        _, ax = pyplot.subplots(figsize=size, layout="constrained")
        ax.spines[["top", "right"]].set_visible(False)
    return ax


def _label_without_overlap(ax: Axes, along: str, labels: list[str]) -> None:
    """Label a bar at each whole number. On a small `Axes` the text shrinks, then skips bars."""
    box, axis = ax.get_window_extent(), ax.xaxis if along == "x" else ax.yaxis
    pixels = box.width if along == "x" else box.height
    fitting = 0.7 * _POINTS_PER_INCH * pixels / ax.figure.dpi / (len(labels) + 1)
    size = min(max(fitting, 6), 10)
    every = math.ceil(size / fitting)
    axis.set_ticks(range(0, len(labels), every), labels[::every], size=size)
    (ax.set_xmargin if along == "x" else ax.set_ymargin)(0.01)


def game_length(
    analysis: snakes.Analysis,
    ax: Axes | None = None,
    *,
    simulation: snakes.Simulation | None = None,
    lang: str | None = None,
) -> Axes:
    """The exact chance of finishing on each turn, over a simulation's histogram if one is given."""
    say = Words(lang)
    ax = _axes(ax, analysis, snakes.Analysis)
    last = min(analysis.quantile(0.995 * analysis.finish_probability) or 10, _MOST_TURNS) + 1
    if not isinstance(simulation, snakes.Simulation | None):
        raise TypeError(f"simulation must be a Simulation, not {type(simulation).__name__}")
    if simulation is not None:
        shares = simulation.histogram[: last + 1] / simulation.games
        ax.bar(
            range(len(shares)),
            shares,
            width=1,
            color=_BLUE,
            alpha=0.35,
            label=say("games", count=simulation.games),
        )
    ax.plot(analysis.pmf(last), color=_BLUE, label=say("exact_label"))
    if analysis.expected_turns <= last:
        ax.axvline(
            analysis.expected_turns,
            color=_ORANGE,
            linestyle="--",
            label=say("mean_marker", mean=f"{analysis.expected_turns:.2f}"),
        )
    ax.set(
        title=say("when_one_token_finishes"),
        xlabel=say("turn_label"),
        ylabel=say("chance_label"),
        xlim=(0, last),
        ylim=(0, None),
    )
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.legend(frameon=False)
    return ax


def visits(analysis: snakes.Analysis, ax: Axes | None = None, *, lang: str | None = None) -> Axes:
    """A heat map of the board: the mean number of throws made from each square. Traps are red."""
    say = Words(lang)
    ax = _axes(ax, analysis, snakes.Analysis, (6, 5))
    rows, counts = analysis.board.rows(columns_for(analysis.board)), analysis.visits
    # Its last item is the chance of finishing, but no throw is made from the finish.
    counts[-1] = 0
    grid = np.array([[counts[square] if square else np.nan for square in row] for row in rows])
    image = ax.imshow(np.where(np.isinf(grid), np.nan, grid), cmap="cividis", vmin=0)
    for (row, column), count in np.ndenumerate(grid):
        if math.isinf(count):
            ax.plot(column, row, "s", color="#c1121f", markersize=240 / len(rows))
        if rows[row][column] and len(rows) <= 20:
            ink = (
                "black" if math.isfinite(count) and count > 0.55 * image.get_clim()[1] else "white"
            )
            ax.text(
                column,
                row,
                str(rows[row][column]),
                color=ink,
                ha="center",
                va="center",
                size=min(9, 90 / len(rows)),
            )
    ax.figure.colorbar(image, ax=ax, label=say("throws_in_a_game"))
    ax.set(title=say("where_a_token_spends_its_throws"), xticks=[], yticks=[], frame_on=False)
    return ax


def jump_worth(
    analysis: snakes.Analysis, ax: Axes | None = None, *, lang: str | None = None
) -> Axes:
    """The turns that each snake and ladder saves or costs. Infinite ones are left out."""
    say = Words(lang)
    bars_needed = len(analysis.board.jumps) if isinstance(analysis, snakes.Analysis) else 0
    height = min(max(5, 1 + _INCHES_PER_LABEL * bars_needed), _MOST_INCHES)
    ax = _axes(ax, analysis, snakes.Analysis, (7, height))
    jumps = analysis.board.jumps
    ranked = sorted(
        (worth, square) for square, worth in analysis.jump_worth.items() if math.isfinite(worth)
    )
    for label, climbs, colour, hatch in (
        (say("ladder_label"), True, _BLUE, None),
        (say("snake_label"), False, _ORANGE, "//"),
    ):
        bars = {
            place: worth for place, (worth, at) in enumerate(ranked) if (jumps[at] > at) == climbs
        }
        ax.barh(
            list(bars),
            list(bars.values()),
            color=colour,
            hatch=hatch,
            edgecolor="white",
            label=label,
        )
    _label_without_overlap(ax, "y", [f"{at} → {jumps[at]}" for _, at in ranked])
    ax.axvline(0, color="grey", linewidth=1)
    ax.set(title=say("what_each_jump_is_worth"), xlabel=say("turns_that_it_saves"))
    ax.legend(frameon=False, loc="lower right")
    return ax


def hats(learner: sticks.Hats, ax: Axes | None = None, *, lang: str | None = None) -> Axes:
    """The share of each take among the balls of each hat."""
    say = Words(lang)
    ax = _axes(ax, learner, sticks.Hats)
    piles = range(1, learner.pile + 1)
    contents, below = [learner.hat(pile) for pile in piles], np.zeros(learner.pile)
    for take in contents[-1]:
        shares = np.array([hat.get(take, 0) / sum(hat.values()) for hat in contents])
        colour = SEAT_COLOURS[(take - 1) % len(SEAT_COLOURS)]
        ax.bar(piles, shares, bottom=below, color=colour, label=say("take_label", count=take))
        below += shares
    ax.set(
        title=say("the_hats_after", games=say("games", count=learner.games)),
        xlabel=say("pile_label"),
        ylabel=say("balls_label"),
        ylim=(0, 1),
    )
    ax.xaxis.set_major_locator(MaxNLocator(21, integer=True, steps=[1, 2, 5, 10]))
    ax.set_xlim(0.4, learner.pile + 0.6)
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    return ax


def _chance_of_best_move(learner: sticks.Hats) -> float:
    max_take, last_wins = learner.max_take, learner.last_wins
    best = {
        pile: sticks.best_move(sticks.Game(pile, max_take, last_wins=last_wins))
        for pile in sticks.winning_piles(learner.pile, max_take, last_wins=last_wins)
    }
    chances = [
        learner.hat(pile)[take] / sum(learner.hat(pile).values()) for pile, take in best.items()
    ]
    return sum(chances) / len(chances) if chances else math.nan


def learning_curve(
    learner: sticks.Hats, ax: Axes | None = None, *, games: int = 100_000, lang: str | None = None
) -> Axes:
    """How often a copy of the learner draws the winning ball, as it trains for `games` more."""
    say = Words(lang)
    ax = _axes(ax, learner, sticks.Hats)
    learner, start = learner.copy(), learner.games
    marks = sorted(
        {round(mark) for mark in np.geomspace(1, checked_int("games", games, 1, 10**12), 60)}
    )
    chances = []
    for mark in marks:
        learner.train(start + mark - learner.games)
        chances.append(_chance_of_best_move(learner))
    ax.semilogx(marks, chances, color=_BLUE)
    ax.set(title=say("learning_curve_title"), xlabel=say("training_games"), ylim=(0, 1.02))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    return ax


def tile_odds(odds: dominoes.Odds, ax: Axes | None = None, *, lang: str | None = None) -> Axes:
    """The chance that each unseen tile is in each hand. What a bar lacks is the stock's."""
    say = Words(lang)
    bars_needed = len(odds) if isinstance(odds, dominoes.Odds) else 0
    ax = _axes(ax, odds, dominoes.Odds, (max(7, 2.2 + _INCHES_PER_LABEL * bars_needed), 3.6))
    tiles, below = [str(tile) for tile in odds], np.zeros(len(odds))
    for seat, chances in enumerate(zip(*odds.values(), strict=True)):
        if seat != odds.seat:
            ax.bar(
                tiles,
                chances,
                bottom=below,
                color=SEAT_COLOURS[seat],
                edgecolor="white",
                label=say("numbered_player", number=seat + 1),
            )
            below += chances
    ax.set(title=say("unseen_tiles"), ylabel=say("chance_label"), ylim=(0, 1))
    _label_without_overlap(ax, "x", tiles)
    ax.tick_params(axis="x", labelrotation=90)
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    if odds:
        ax.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    return ax


def win_chance(review: dominoes.Review, ax: Axes | None = None, *, lang: str | None = None) -> Axes:
    """Each seat's chance at its choices, as it could judge it. A stalk rises to the best move."""
    say = Words(lang)
    ax = _axes(ax, review, dominoes.Review)
    # The hands of a match lie end to end, each as long as its last choice.
    lengths = {it.hand_number: it.number for it in sorted(review, key=lambda it: it.number)}
    starts = {hand: sum(lengths[it] for it in lengths if it < hand) for hand in lengths}
    for start in sorted(starts.values())[1:]:
        ax.axvline(start + 0.5, color="grey", linewidth=0.5)
    for seat in sorted({decision.seat for decision in review}):
        own = sorted(
            (starts[it.hand_number] + it.number, it.win_chance, it.best_chance)
            for it in review
            if it.seat == seat
        )
        numbers, played, best = zip(*own, strict=True)
        ax.plot(
            numbers,
            played,
            marker="os^D"[seat],
            color=SEAT_COLOURS[seat],
            label=say("numbered_player", number=seat + 1),
        )
        ax.vlines(numbers, played, best, color=SEAT_COLOURS[seat], linewidth=5, alpha=0.35)
    title = (
        say("chance_of_winning_through_the_match")
        if len(starts) > 1
        else say("chance_of_winning_through_the_hand")
    )
    ax.set(title=title, xlabel=say("move_label"), ylim=(-0.03, 1.03))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    if review:
        ax.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    return ax


def league(
    result: dominoes.LeagueResult, ax: Axes | None = None, *, lang: str | None = None
) -> Axes:
    """Each entry's rating with its 95% interval, the best at the top."""
    say = Words(lang)
    rows = len(result) if isinstance(result, dominoes.LeagueResult) else 0
    height = min(1.6 + 1.5 * _INCHES_PER_LABEL * rows, _MOST_INCHES)
    ax = _axes(ax, result, dominoes.LeagueResult, (7, height))
    upwards = result.standings[::-1]
    ax.errorbar(
        [it.rating for it in upwards],
        range(rows),
        xerr=[it.rating - it.rating_interval[0] for it in upwards],
        fmt="o",
        color=_BLUE,
        capsize=3,
    )
    # A dollar sign would begin a formula.
    labels = [it.name[:_LONGEST_NAME].replace("$", r"\$") for it in upwards]
    _label_without_overlap(ax, "y", labels)
    ax.set(title=say("ratings_title"), xlabel=say("rating_label"), ylim=(-0.6, rows - 0.4))
    ax.grid(axis="x", alpha=0.3)
    return ax
