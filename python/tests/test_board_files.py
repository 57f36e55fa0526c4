from pathlib import Path

import pytest

from sobremesa import BoardError, snakes

SAMPLES = sorted((Path(__file__).parent / "data" / "boards").iterdir())
BOARD = snakes.Board({4: 14, 9: 31, 17: 7, 54: 34})


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_an_ordinary_file_gives_the_same_board(sample, tmp_path):
    text = sample.read_text(encoding="utf-8")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"):
        for ending in ("\n", "\r\n", "\r"):
            narrow = text.replace("→", "->") if encoding == "cp1252" else text
            (tmp_path / "board").write_bytes(narrow.replace("\n", ending).encode(encoding))
            assert snakes.Board.load(tmp_path / "board") == BOARD


@pytest.mark.parametrize(
    "text",
    [
        '{"start": 1, "end": 100, "jumps": {"4": 14, "17": 7}}',
        '{"ladders": [{"top": 14, "bottom": 4}], "snakes": [{"top": 17, "bottom": 7}]}',
        '{"0": {"from": 4, "to": 14}, "1": {"from": 17, "to": 7}}',
        '{"columns": ["to", "from"], "index": [0, 1], "data": [[14, 4], [7, 17]]}',
        "top,bottom\n14,4\nSnakes\n17,7",
        "End Position,Start Position,Length\n14,4,10\n7,17,10",
        "Posición final;Posición inicial\n14;4\n7;17",
        "to_field,from_field\n14,4\n7,17",
        "Ziel,Start\n14,4\n7,17",
        "2 a 6 jugadores\ndesde,hasta\n4,14\n17,7",
        "2 escaleras y 3 serpientes\ndesde,hasta\n4,14\n17,7",
        "La escalera a la salvación\ndesde,hasta\n4,14\n17,7",
        "Snakes board\n4 14\n17 7",
        "Board 10 x 10\nfrom,to\n4,14\n17,7",
        "Snakes and ladders for ages 5 to 8\nLadder from 4 to 14.\nSnake 17 7",
        "Fe: 4 -> 14\nPereza: 17 -> 7",
        "Jumps (all): 4→14 17→7",
        "Ladders (up): 4-14\nVicios: 17-7",
        "Ladders,Snakes\n4-14,17-7",
        "Ladders,,Snakes,\nFrom,To,From,To\n4,14,17,7",
        "4.000e+00 1.400e+01\n1.7E+01 7",
        ",0\n4,14\n17,7",
        ",0,1\n0,4,14\n1,17,7",
        "4,14,a note\n17,7,",
    ],
    ids=ascii,
)
def test_other_ways_of_writing_two_jumps(text, tmp_path):
    (tmp_path / "board").write_text(text, encoding="utf-8")
    assert snakes.Board.load(tmp_path / "board") == snakes.Board({4: 14, 17: 7})


@pytest.mark.parametrize(
    "text",
    ["size: 8x8\n4,14", "Meta: 64\n4,14", "# size 64\n4,14", "from,to,size\n4,14,64"],
    ids=ascii,
)
def test_a_stated_size_is_used(text, tmp_path):
    (tmp_path / "board").write_text(text)
    assert snakes.Board.load(tmp_path / "board") == snakes.Board({4: 14}, 64)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4,14\n\n4,15", "line 3: two jumps leave square 4: to 15 here, and to 14 in line 1"),
        ('{"4": 14,\n "4": 15}', "line 2: two jumps leave square 4"),
        ("4,14\n90,120", "line 2: .* off the board.* give its size"),
        ("4,14\n-3,9", "line 2: .* off the board"),
        ("4,14\n100,9", "line 2: no jump may leave square 100"),
        ("Snakes\n17 7\n4 14", "line 3: the snake from 4 to 14 climbs"),
        ("type,from,to\nladder,17,7", "line 2: the ladder from 17 to 7 goes down"),
        (
            '{"ladders": [],\n"snakes": [\n[17, 7],\n[4, 14]]}',
            "line 4: the snake from 4 to 14 climbs",
        ),
        ("4,14.5", "line 1: '14.5' is not the number of a square"),
        ("from,to\n4,\n", "line 2: a square is missing"),
        ("from,to\nfour,fourteen\n", "line 2: 'four' is not"),
        ("4,14\n9,3l\n", "line 2: expected two squares"),
        ("l7,7\n4,14\n", "line 1: expected two squares"),
        ("4,14,20\n9,31,22", "line 1: there are three numbers"),
        ("Unit 2-3\n4,14", "line 1: this could be a title or a jump"),
        ("A board of 50 squares\n4,64", "line 2: .* squares are 1 to 50"),
        ("from,to\n4,14\nAges 5-8", "line 3: this could be a title or a jump"),
        ("Ladders,,Snakes,\nFrom,To,From,To\n4,14,7,17", "line 3: the snake from 7 to 17 climbs"),
        ("# Snakes\n7 17", "line 2: the snake from 7 to 17 climbs"),
        ("type,from,to\nS,7,17", "line 2: the snake from 7 to 17 climbs"),
        ("from,4,17\nto,14,7", "line 1: write each jump in a row"),
        ("size 8 by 8\n4,14", "line 1: '8 by 8' is not"),
        ("from,to\n#N/A,14\n9,31", "line 2: '#N/A' is not"),
        ("#REF!,14\n9,31", "line 1: this could be a title or a jump"),
        ("NaN,14\n9,31", "line 1: this could be a title or a jump"),
        ('// mine\n{"4": 14}', "line 1: this is not valid JSON"),
        ("from,to\n4,14,20", "line 2: this row has more columns"),
        ("from,source,to\n1,2,3", "line 1: it is not clear which columns"),
        ("7 <- 17", "line 1: write the arrow from left to right"),
        ('{"lader": {"4": 14}}', "line 1: unknown key 'lader'"),
        ('{"4": 14,\n}', "line [12]: this is not valid JSON"),
        ("[[4, true]]", "True is not the number"),
        ("Just a title", "no jumps found"),
        ("PK\3\4\0\0", "not a text file"),
        (snakes.Game().to_json(), "a saved game, not a board"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_wrong_file_gets_the_line_and_the_cause(text, message, tmp_path):
    (tmp_path / "board").write_text(text)
    with pytest.raises(BoardError, match=message):
        snakes.Board.load(tmp_path / "board")


@pytest.mark.parametrize("name", ["board.json", "board.csv", "board.tsv", "board.txt"])
@pytest.mark.parametrize(
    "board", [snakes.Board({}, 30, 0), snakes.Board({1: 999}, 1000, 5), BOARD], ids=repr
)
def test_a_saved_board_loads(name, board, tmp_path):
    board.save(tmp_path / name)
    assert snakes.Board.load(tmp_path / name) == board
    with pytest.raises(BoardError, match="size argument"):
        snakes.Board.load(tmp_path / name, size=77)
