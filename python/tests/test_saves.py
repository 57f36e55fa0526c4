import errno
import json
import os
import subprocess
import sys

import pytest

import sobremesa
from sobremesa import dominoes, snakes, sticks


def samples():
    """What the files in data/version-1 hold. Those files never change."""
    pile, race, match = (
        sticks.Game(31, 4),
        snakes.Game("milton-bradley", players=3, seed=7),
        dominoes.Match("draw", 7),
    )
    hand, hats, bot = dominoes.Game("duel", 7), sticks.Hats(12, seed=7), dominoes.Bot("easy")
    for take in (4, 1, 3):
        pile.play(take)
    for move in ["roll"] * 9 + ["advance 2", "pass", "roll 6", "roll 6", "roll 6", "roll 6"]:
        race.play(move)
    for _ in range(14):
        hand.play(bot.choose(hand.view()))
    for _ in range(50):
        game = match.next_hand() if match.game.is_over else match.game
        game.play(bot.choose(game.view()))
    hats.train(200)
    race.metadata["names"] = ["Ana", "Begoña", "李"]
    return {"sticks": pile, "snakes": race, "dominoes": hand, "match": match, "hats": hats}


@pytest.mark.parametrize("name", samples())
def test_version_1_files_load_whole_and_seeds_still_give_them(name, data):
    expected, path = samples()[name], data / "version-1" / f"{name}.json"
    assert sobremesa.load(path).to_json() == expected.to_json() == path.read_text(encoding="utf-8")
    if name != "hats":
        assert expected.to_bytes() == path.with_suffix(".bin").read_bytes()
        assert sobremesa.load(path.with_suffix(".bin")) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_save_resaved_by_an_editor_loads(encoding, tmp_path):
    game = samples()["snakes"]
    game.metadata["names"][2] = "José"
    text = json.dumps(json.loads(game.to_json()), sort_keys=True, indent="\t", ensure_ascii=False)
    (tmp_path / "save").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert sobremesa.load(tmp_path / "save").to_json() == game.to_json()


@pytest.mark.parametrize(
    ("name", "old", "new", "reason", "message"),
    [
        ("sticks", '"version": 1', '"version": 4', "newer", "version 4"),
        ("sticks", '"sobremesa"', '"chess"', "foreign", "not a Sobremesa save"),
        ("sticks", '"4", "1"', '"4", "5"', "impossible", "move 2 .* no more than 4"),
        ("sticks", '"remaining": 23', '"remaining": 1', "impossible", "23, not 1"),
        ("sticks", '"pile": 31', '"pile": 31, "pile": 32', "damaged", "twice"),
        ("sticks", '"pile": 31', '"pile": NaN', "damaged", "finite"),
        ("sticks", '"pile": 31', '"pile": true', "damaged", "whole number"),
        ("snakes", '"square": 0', '"square": 101', "impossible", "token of seat 0"),
        ("snakes", '"16": 6', '"16": 16', "impossible", "itself"),
        ("snakes", '"die": 6, ', "", "damaged", "'die' is missing"),
        ("snakes", '"dice": "', '"dice": "x', "damaged", "hexadecimal"),
        ("dominoes", '"0-0"', '"6-6"', "impossible", "6-6 appears twice"),
        ("dominoes", '"opener": null', '"opener": 4', "impossible", "no such seat"),
        ("match", '"scores": [0, 0]', '"scores": [50, 0]', "impossible", "scores"),
        ("match", '"scoring": "net"', '"scoring": 3', "damaged", 'd: "scoring" must be one of los'),
        ("match", '"net"', '"most"', "impossible", '"scoring" must be one of losers, all, net'),
        ("match", '"draw": true', '"draw": "yes"', "damaged", '"draw" must be true or false$'),
        ("match", '"players": 2', '"players": 300', "impossible", '"players" is out of range$'),
        ("match", '"target": 100', '"target": 1.5', "damaged", '"target" must be a whole number$'),
        ("snakes", '"die": 6', '"die": -1', "impossible", '"die" is out of range$'),
        (
            "sticks",
            '"pile": 31',
            '"pile" 31',
            "damaged",
            "line 6 cannot be read from column 10 on$",
        ),
        ("sticks", "]\n}", "", "damaged", "it is cut short at line 11$"),
        ("hats", "[1],", "[0],", "impossible", "hat 1"),
    ],
)
def test_an_edited_save_is_refused_with_the_reason(name, old, new, reason, message):
    with pytest.raises(sobremesa.SaveError, match=message) as refusal:
        sobremesa.from_json(samples()[name].to_json().replace(old, new, 1))
    assert refusal.value.reason == reason


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(min(len(value), 2)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("name", samples())
def test_any_value_in_any_place_loads_or_is_refused(name):
    document, refused = json.loads(samples()[name].to_json()), 0
    for parent, key in list(places(document)):
        kept = parent[key]
        for parent[key] in (None, True, -1, 10**30, 0.5, "", "\ud800", [], [[]], {}, {"a": 1}):
            try:
                loaded = sobremesa.from_json(json.dumps(document))
            except sobremesa.SaveError:
                refused += 1
            else:
                assert sobremesa.from_json(loaded.to_json()) == loaded
        parent[key] = kept
    assert refused > 100


def test_a_file_cut_anywhere_is_refused():
    text = samples()["dominoes"].to_json().rstrip()
    for length in range(len(text)):
        with pytest.raises(sobremesa.SaveError):
            sobremesa.from_json(text[:length])


def test_saving_replaces_only_when_allowed_and_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    sobremesa.save(sticks.Game(5), real, overwrite=False)
    real.chmod(0o600)
    link.symlink_to(real)
    with pytest.raises(FileExistsError):
        sobremesa.save(sticks.Game(6), link, overwrite=False)
    sobremesa.save(sticks.Game(7), link)
    assert (sobremesa.load(real).pile, link.is_symlink(), real.stat().st_mode & 0o777) == (
        7,
        True,
        0o600,
    )
    assert sorted(tmp_path.iterdir()) == [link, real]


def test_what_could_not_be_loaded_is_not_saved():
    game = sticks.Game()
    for game.metadata in (
        {"a": object()},
        {"a": float("inf")},
        json.loads('{"a":' * 40 + "1" + "}" * 40),
    ):
        with pytest.raises(ValueError, match="metadata cannot be saved"):
            game.to_json()


@pytest.mark.parametrize(
    ("sabotage", "outcome"),
    [
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))", f"Errno {errno.EFBIG}"),
        ("os.fsync = lambda _: os.kill(os.getpid(), 9)", ""),
    ],
    ids=["no room", "killed"],
)
def test_a_failed_save_leaves_the_earlier_file(sabotage, outcome, tmp_path):
    sobremesa.save(sticks.Game(5), tmp_path / "save.json")
    code = f"import os, resource, sobremesa as s; {sabotage}; s.save(s.snakes.Game(), 'save.json')"
    done = subprocess.run(
        [sys.executable, "-Bc", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode != 0
    assert outcome in done.stderr
    assert sobremesa.load(tmp_path / "save.json") == sticks.Game(5)
    assert [path.name for path in tmp_path.iterdir()] == ["save.json"]


def test_where_a_killed_save_leaves_a_draft_a_later_save_removes_it(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    old, fresh = (tmp_path / f".sobremesa-{digit * 12}.tmp" for digit in "01")
    for file in (old, fresh, mine := tmp_path / ".sobremesa-mine.tmp"):
        file.touch()
    for file in (old, mine):
        os.utime(file, (0, 0))
    sobremesa.save(sticks.Game(5), tmp_path / "save.json")
    assert set(tmp_path.iterdir()) == {fresh, mine, tmp_path / "save.json"}
