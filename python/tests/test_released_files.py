"""What the second release dealt, encoded and wrote is still the same, or still opens.

That release ran this file as a script to write the facts in data/version-2, which never change.
It wrote the notes, the views, the boards and the loops' saves there too.
"""

import hashlib
import json
from pathlib import Path

import pytest

import sobremesa
from sobremesa import dominoes, rl, snakes

FOLDER = Path(__file__).parent / "data" / "version-2"
PRESETS = dominoes.Rules.PRESETS[:10]


def named(folder):
    return sorted(path.name for path in (FOLDER / folder).iterdir())


def views_of_two_hands(preset):
    match = dominoes.Match(preset, seed=5)
    while match.hand_number < 3:
        while not match.game.is_over:
            yield match.view()
            match.game.play(match.game.legal_moves()[0])
        if match.is_over:
            return
        match.next_hand()


def dealt(preset):
    """Three seeded hands, and where a match has got to after two."""
    *_, last = views_of_two_hands(preset)
    hands = [dominoes.Game(preset, seed).to_bytes().hex() for seed in (0, 1, 2**64 - 1)]
    return [hands, last.to_json()]


def encoded(preset):
    """The layouts for learning, and a digest of every observation and mask of two hands."""
    digest, layouts = hashlib.sha256(), []
    for version in (1, 2):
        layout = rl.layout(preset, version=version)
        layouts.append({name: [part.start, part.stop] for name, part in layout.items()})
        for view in views_of_two_hands(preset):
            numbers = [rl.observe(view, version=version).tolist(), rl.action_mask(view).tolist()]
            digest.update(json.dumps(numbers).encode())
    return [layouts, digest.hexdigest()]


def noted(name):
    path = FOLDER / "notes" / name
    is_a_save = path.suffix == ".json"
    text = sobremesa.load(path).metadata["notes"] if is_a_save else path.read_text(encoding="utf-8")
    notes = dominoes.Notes(text)
    view, snapshot = notes.view(), notes.snapshot()
    return {
        "table": [notes.rules.to_dict()["target"], notes.seat, notes.names, notes.question],
        "view": view and [view.hand, view.history, view.movers, view.scores, view.hand_number],
        "snapshot": snapshot and [snapshot.hand, snapshot.table, snapshot.ends, snapshot.counts],
        "matches": [[it.scores, [game.history for game in it.games]] for it in notes.matches()],
    }


FACTS = {
    **{f"deals/{preset}": (dealt, preset) for preset in PRESETS},
    **{f"layouts/{preset}": (encoded, preset) for preset in PRESETS},
    **{f"notes/{name}": (noted, name) for name in named("notes")},
}


def fact(name):
    find, subject = FACTS[name]
    return json.dumps(find(subject), default=str)


@pytest.mark.parametrize("name", FACTS)
def test_a_deal_a_layout_or_a_page_of_notes_means_what_it_did(name):
    lines = (FOLDER / "facts.txt").read_text().splitlines()
    assert fact(name) == dict(line.split(" ", 1) for line in lines)[name]


@pytest.mark.parametrize(
    "path",
    [
        path
        for part in ("loops", "notes", "views")
        for path in sorted(FOLDER.glob(f"{part}/*.json"))
    ],
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_a_save_or_a_view_is_written_back_to_the_letter(path):
    assert sobremesa.load(path).to_json() == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", named("boards"))
def test_a_saved_board_loads(name):
    board = snakes.Board({1: 38, 4: 14, 116: 6}, size=120, start=0)
    assert snakes.Board.load(FOLDER / "boards" / name) == board


@pytest.mark.parametrize(
    ("command", "answers", "shown"),
    [
        ("sticks --load={}/loops/sticks-learner.json", ["1"], "La computadora retira"),
        ("snakes --load={}/loops/snakes.json", ["l"], "Turno de Begoña"),
        ("dominoes --load={}/loops/match.json", [], "Sus fichas, Ana"),
        ("dominoes --load={}/loops/two-people.json", [""], "Ana y Pato 0 · Luis y Pata 0"),
        ("advise {}/notes/match.json --follow --budget=999", [], "0-6 1-4 1-6 2-4 2-5 3-6"),
        ("review {}/notes/match.json --budget=999", [], "Ana"),
    ],
)
def test_the_commands_take_up_their_own_saves(piped, command, answers, shown):
    assert shown in piped(command.format(FOLDER), *answers)


if __name__ == "__main__":
    with (FOLDER / "facts.txt").open("x") as file:
        file.writelines(f"{name} {fact(name)}\n" for name in FACTS)
