import itertools
from xml.etree import ElementTree

import pytest
from matplotlib import pyplot

import sobremesa
from sobremesa import dominoes, plots, snakes, sticks

HOSTILE = '<script>alert(1)</script>"\x00&$x$'


def test_everything_draws_itself_with_a_text_alternative(play, tmp_path):
    large = snakes.Board.random(size=1000, seed=1)
    things = [
        dominoes.Tile("3-5"),
        dominoes.Match("draw", 1),
        large,
        snakes.Board({}, 2),
        sticks.Game(10**9),
    ]
    for moves in (0, 9, 10_000):
        games = [
            sticks.Game(),
            snakes.Game("milton-bradley", players=6, seed=1),
            dominoes.Game("cuban", 1),
        ]
        things += [*(play(game, moves) for game in games), games[2].view(1)]
    for thing in things:
        sobremesa.save_svg(thing, tmp_path / "picture.svg", lang="es")
        for picture in (
            ElementTree.parse(tmp_path / "picture.svg").getroot(),
            ElementTree.XML(thing._repr_svg_()),
        ):
            assert picture.get("role") == "img"
            assert picture.findtext("{*}title")
            assert picture.findtext("{*}desc") in picture.get("aria-label")


@pytest.mark.parametrize("game", [sticks.Game(), snakes.Game(), dominoes.Game("block")], ids=type)
def test_names_stay_text(game):
    game.metadata["names"] = [HOSTILE, HOSTILE]
    picture = ElementTree.XML(sobremesa.svg(game))
    assert picture.find(".//{*}script") is None
    assert "<script>alert(1)" in picture.findtext("{*}desc")


@pytest.mark.parametrize("width", [220, 360, 1280])
def test_at_any_width_a_pictures_text_keeps_its_size(play, width):
    large = snakes.Board.random(size=1000, seed=1)
    games = [
        sticks.Game(100),
        snakes.Game(seed=1),
        snakes.Game(large, seed=1),
        dominoes.Game("cuban", 1),
    ]
    for game in games:
        picture = ElementTree.XML(sobremesa.svg(play(game, 8), width=width))
        assert float(picture.get("width")) <= width
        assert min(float(it.get("font-size")) for it in picture.findall(".//{*}text")) >= 12


def test_results_show_as_tables_in_which_names_stay_text(play):
    def player(view):
        return view.legal_moves()[0]

    player.__name__, game = HOSTILE, play(dominoes.Game("draw", 1), 8)
    choice = play(dominoes.Game("duel", 1), 1)
    results = [
        dominoes.arena([player] * 4, games=4),
        dominoes.odds(game.view()),
        dominoes.advise(choice.view(), budget=99),
        dominoes.review(game, budget=99),
        snakes.analyze(passing="best"),
        snakes.simulate(games=1),
        sticks.Hats(5),
    ]
    for result in results:
        page = ElementTree.XML(f"<div>{result._repr_html_()}</div>")
        assert page.find(".//script") is None
        assert all(cell.text in str(result) for cell in page.iter("td") if cell.text)
        assert page.find(".//td") is not None


def test_hidden_tiles_do_not_reach_a_picture_or_the_page(play):
    game = play(dominoes.Game("cuban", 1), 8)
    twins = [game, *dominoes.sample_games(game.view(), seed=1)]
    assert len({sobremesa.svg(twin.view()) for twin in twins}) == 1
    widgets = [sobremesa.widget(twin, seats=[game.player], seed=1) for twin in twins]
    for action in ("hint", {"look": 3}, {"play": "9-9"}, {"look": 0}):
        for widget in widgets:
            click(widget, action)
        assert widgets[0]._screen == widgets[1]._screen


def test_svg_is_not_written_under_another_formats_name(tmp_path):
    for name in ("t.pdf", "t.PNG"):
        with pytest.raises(ValueError, match="file cannot be written: the picture is SVG"):
            sobremesa.save_svg(snakes.Game(), tmp_path / name)
    assert not list(tmp_path.iterdir())


def click(widget, action):
    widget._receive(widget, {"action": action, "serial": widget._screen["serial"]}, [])


def test_a_tile_that_fits_both_ends_asks_which_and_tapicu_has_a_button():
    hands = [
        ["3-5", "3-3", "5-5"],
        ["3-6", "1-1", "1-2"],
        ["5-6", "4-4", "4-6"],
        ["6-6", "0-0", "2-2"],
    ]
    game = dominoes.Game.from_hands(hands, dominoes.Rules(hand_size=3), opener=3)
    for move in ("6-6", "pass", "3-6 R", "5-6 L", "pass"):
        game.play(move)
    widget = sobremesa.widget(game, lang="es", opponent="easy")
    assert ("Tapicú", {"play": "3-3+5-5"}) in [
        (it["label"], it["action"]) for it in widget._screen["moves"]
    ]
    click(widget, {"pick": "3-5"})
    offered = [end["action"] for end in widget._screen["frames"][-1]["stage"]["ends"]]
    assert offered == [{"play": "3-5 L"}, {"play": "3-5 R"}]


def test_a_widget_moves_the_match_and_its_hands_and_its_names_are_saved():
    match, names = dominoes.Match("block", 1), ["Ana", "Luis"]
    widget, first = sobremesa.widget(match, opponent="easy", names=names), match.game
    while not first.is_over:
        click(widget, {"play": str(first.legal_moves()[0])})
    click(widget, "next_hand")
    assert (match.hand_number, match.games[0]) == (2, first)
    assert [side["points"] for side in widget._screen["score"]["sides"]] == list(match.scores)
    loaded = sobremesa.widget(sobremesa.from_json(match.to_json()))
    assert [side["name"] for side in loaded._screen["score"]["sides"]] == ["You", "Luis"]
    assert [seat["name"] for seat in loaded._screen["frames"][-1]["seats"]] == names


def test_a_save_for_two_people_keeps_both_in_the_widget_unless_it_is_told_otherwise():
    game = dominoes.Game("partners", seed=1)
    game.metadata = {"names": ["Ana", "Luis", "Pato", "Pata"], "people": [0, 1], "level": "easy"}
    assert sobremesa.widget(game)._screen["cover"]["action"] == "reveal"
    assert (game.metadata["people"], game.metadata["level"]) == ([0, 1], "easy")
    sobremesa.widget(game, seats=(0,), opponent=dominoes.Bot("medium", budget=500))
    loaded = sobremesa.from_json(game.to_json())
    sobremesa.widget(loaded)
    assert sobremesa.Sitting.seating_of(loaded)[:2] == (
        sobremesa.Person("Ana"),
        sobremesa.Computer("medium budget=500", "Luis"),
    )


def test_a_learner_learns_from_a_game_in_the_widget():
    hats, game = sticks.Hats(5, seed=1), sticks.Game(5)
    widget = sobremesa.widget(game, opponent=hats)
    hats.train(10)
    while not game.is_over:
        click(widget, {"play": "1"})
    assert hats.games == 11


def test_one_of_a_thing_is_singular_and_lists_have_commas():
    hats, game = sticks.Hats(1), dominoes.Game()
    hats.train(1)
    assert repr(hats) == "<sticks.Hats: 1 hat, after 1 game>"
    assert "after 1 game\n" in str(hats)
    assert str(snakes.simulate(games=1)).startswith("1 game of")
    narrator = sobremesa.Narrator(game, names=list("ABCD"), lang="es")
    assert narrator.together([0, 1, 2]) == "A, B y C"
    assert narrator.refusal("pass") == "Hay que salir con una ficha, sin indicar lado."
    assert (narrator.refusal("6-6"), narrator.last_move(), narrator.score()) == (None, None, None)


@pytest.mark.parametrize("size", [None, (6, 4)])
def test_the_labels_of_many_bars_do_not_overlap(size):
    crowded = snakes.analyze(snakes.Board.random(size=200, snakes=25, ladders=25, seed=1), "plain")
    odds = dominoes.odds(dominoes.Game("cuban", 1).view(0))
    for plot, subject, axis in [
        (plots.jump_worth, crowded, "yaxis"),
        (plots.tile_odds, odds, "xaxis"),
    ]:
        ax = plot(subject, size and pyplot.subplots(figsize=size)[1])
        ax.figure.canvas.draw()
        boxes = [label.get_window_extent() for label in getattr(ax, axis).get_ticklabels()]
        pyplot.close("all")
        assert len(boxes) >= (12 if size else 45)
        assert not any(one.overlaps(other) for one, other in itertools.pairwise(boxes))


def test_a_stale_click_moves_nothing():
    game = sticks.Game()
    widget = sobremesa.widget(game, seats=[0, 1])
    widget._receive(widget, {"action": {"play": "1"}, "serial": 0}, [])
    game.play(2)
    click(widget, {"play": "1"})
    assert (game.history, widget._screen["note"]) == ([2], "The game was changed from a cell.")


def test_each_plot_draws_its_data_on_the_axes_given(play):
    analysis, game, hats = (
        snakes.analyze(),
        play(dominoes.Game("partners", 1)),
        sticks.Hats(9, seed=1),
    )
    review, odds = (
        dominoes.review(game, seat=0, budget=99),
        dominoes.odds(dominoes.Game(seed=1).view(0)),
    )

    def drawn(plot, subject, **options):
        figure, ax = pyplot.subplots()
        assert plot(subject, ax, **options) is ax
        figure.canvas.draw()
        pyplot.close(figure)
        return ax

    assert (
        drawn(plots.game_length, analysis, simulation=snakes.simulate()).lines[0].get_ydata()[20]
        == analysis.pmf(20)[20]
    )
    heat = drawn(plots.visits, analysis).images[0].get_array()
    assert (heat[-1, 0], heat[0, 0]) == (analysis.visits[1], 0)
    assert sorted(bar.get_width() for bar in drawn(plots.jump_worth, analysis).patches) == sorted(
        analysis.jump_worth.values()
    )
    assert sum(bar.get_height() for bar in drawn(plots.hats, hats).patches) == pytest.approx(9)
    assert drawn(plots.learning_curve, hats, games=5000).lines[0].get_ydata()[-1] > 0.8
    assert hats.games == 0
    assert sum(bar.get_height() for bar in drawn(plots.tile_odds, odds).patches) == pytest.approx(
        21
    )
    assert sorted(drawn(plots.win_chance, review).lines[0].get_xdata()) == sorted(
        it.number for it in review
    )
