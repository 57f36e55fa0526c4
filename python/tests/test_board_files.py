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
        "ladders = [(4, 14)]\nsnakes = {17: 7}",
        "ladders = [(4, 14)]  # 1 so far\nSnakes: 17 -> 7",
        "4,14  # climbs 10 squares\n17,7",
        "# climbs 10 squares\n4,14\n17,7",
        "name,from,to\nFe,4,14\nIra,17,7\nTotal,21,21",
        "4,14\n17,7\nTotal,13,45",
        "from,to\n4,14\n17,7\nAges 5-8",
        "{4: 14,\n 17: 7,}",
        "players = 2\n[[ladders]]\nfrom = 4\nto = 14\n[snakes]\n17 = 7",
        "int[][] jumps = {{4, 14}, {17, 7}};",
        "ladders:\n  - start: 4\n    name: Fe\n    end: 14\nsnakes:\n  - {head: 17, tail: 7}",
        "- Ladders:\n  - Start: 4, End: 14\n- Snakes:\n  - Start: 17, End: 7",
        "start: 1\nend: 100\n4 14\n17 7",
        "1\n17 7\n1\n4 14\n2\nRed\nBlue",
        "100\n\n4 14\n17 7",
        "| To | From | # |\n|---|---|---|\n| 14 | 4 | 1 |\n| 7 | 17 | 2 |",
        "Virtud 1,4,14\nVicio 1,17,7",
        "1. 4 -> 14\n2. 17 -> 7",
        "Fe 4 14\nPereza 17 7",
        "From 4 climb to 14\nFrom 17 slide to 7",
        "Square,Kind,Steps\n4,Ladder,10\n17,Snake,10",
        "a,b\n4,14\n17,7",
        "Column 1,Column 2\n4,14\n17,7",
        "Snakes and Ladders\nhead,tail\n17,7\nfoot,top\n4,14",
        '{"name": "a\u200db \\u00e1", "4": 14, "17": 7}',
        "note,to,from,\nFe 1,14,4,0\nIra,7,17,1",
        "Mi tablero 2, 25/12/2026\n4,14\n17,7",
    ],
    ids=ascii,
)
def test_other_ways_of_writing_two_jumps(text, tmp_path):
    (tmp_path / "board").write_text(text, encoding="utf-8")
    assert snakes.Board.load(tmp_path / "board") == snakes.Board({4: 14, 17: 7})


@pytest.mark.parametrize(
    "text",
    [
        "rows=8\ncolumns=8\nladders=(4,14);",
        "Board 8 x 8\n4,14",
        "64\n4 14",
        "size: 8x8\n4,14",
        "Meta: 64\n4,14",
        "# size 64\n4,14",
        "from,to,size\n4,14,64",
    ],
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
        ("4,14\n9,3l\n", "line 2: '3l' is not the number of a square"),
        ("l7,7\n4,14\n", "line 1: 'l7' is not the number of a square"),
        ("4,14,20\n9,31,22", "line 1: the 4 in .* name any further columns in a header"),
        ("Unit 2-3\n4,14", "line 1: the 2 in .* put # before a note"),
        ("A board of 50 squares\n4,64", "line 2: .* squares are 1 to 50"),
        ("from,to\n4,14\nRoom 5-8", "line 3: the 5 in 'Room 5-8' is no part"),
        ("Ladders,,Snakes,\nFrom,To,From,To\n4,14,7,17", "line 3: the snake from 7 to 17 climbs"),
        ("# Snakes\n7 17", "line 2: the snake from 7 to 17 climbs"),
        ("type,from,to\nS,7,17", "line 2: the snake from 7 to 17 climbs"),
        ("from,4,17\nto,14,7", "line 1: write each jump in a row"),
        ("size 8 by 8\n4,14", "line 1: the 8 in 'size 8 by 8' is no part"),
        ("from,to\n#N/A,14\n9,31", "line 2: '#N/A' is not"),
        ("#REF!,14\n9,31", "line 1: the 14 in '#REF!,14' is no part"),
        ("NaN,14\n9,31", "line 1: the 14 in 'NaN,14' is no part"),
        ('// mine\n{"4": 14}', "line 1: this is not valid JSON"),
        ("from,to\n4,14,20", "line 2: the 20 in '4,14,20' is no part"),
        ("from,source,to\n1,2,3", "line 1: it is not clear which columns"),
        ("7 <- 17", "line 1: write the arrow from left to right"),
        ('{"lader": {"4": 14}}', "line 1: unknown key 'lader'"),
        ('{"4": 14,\n"9"', "line 2: this is not valid JSON"),
        ("[[4, true]]", "'True' is not the number"),
        ("Escaleras: 4-14, 9-31, 20", "line 1: the 20 in"),
        ("Snakes: 54, 17, 7", "line 1: the 54 in"),
        ("Fe,#REF!,14\nfrom,to\n9,31", "line 1: the 14 in"),
        ("ladder starts: 4, 9\nladder ends: 14, 31", "line 1: the 4 in"),
        ("ladder_starts = [4, 9]\nladder_ends = [14, 31]\nsnakes = {}", "line 1: .* as a pair"),
        ("ladders = [(4, 14)]\nladders = [(9, 31)]\nextra = 7", "line 3: unknown key"),
        ('{"ladders": [[4, 14]],\n"ladders": [[9, 31]]}', "line 1: the 4 in"),
        ("- start: 4\n- start: 9\n  end: 31", "line 1: the 4 in"),
        ("Quien cae en 4 pasa por 14\n9,31", "line 1: the 4 in"),
        ("Side 40\n4,14", "line 1: 40 could be the board's size"),
        ("3\n4 14\n9 31", "line 1: the 3 in"),
        ("4-14\n2026-09-30", "line 2: this is a date"),
        ("from,to,Snakes\n4,14,17-7", "line 2: the 17 in"),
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


def test_several_files_make_one_board(tmp_path):
    ladders, vices = tmp_path / "ladders.csv", tmp_path / "snakes.json"
    ladders.write_text("from,to\n4,14\n9,31")
    vices.write_text('{"17": 7, "54": 34}')
    assert snakes.Board.load([ladders, vices]) == BOARD
    vices.write_text('{"17": 7,\n"9": 2}')
    with pytest.raises(BoardError, match=r"snakes.json: line 2: .* 31 in .*ladders.csv: line 3"):
        snakes.Board.load([ladders, vices])


def test_a_row_for_each_square_gives_the_size_too(tmp_path):
    targets = {3: 12, 19: 4}
    rows = (f"{square},{targets.get(square, '')}\n" for square in range(1, 31))
    (tmp_path / "board").write_text("square,to\n" + "".join(rows))
    assert snakes.Board.load(tmp_path / "board") == snakes.Board(targets, 30)


def test_text_is_not_saved_under_the_name_of_a_spreadsheet(tmp_path):
    with pytest.raises(ValueError, match=r"\.xlsx file cannot be written"):
        BOARD.save(tmp_path / "board.xlsx")
