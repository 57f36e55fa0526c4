import io
from pathlib import Path

import pytest

import sobremesa
from sobremesa import BoardError, snakes
from sobremesa._cli import main

SAMPLES = sorted((Path(__file__).parent / "data" / "boards").iterdir())
OF_30 = sorted((Path(__file__).parent / "data" / "boards-of-30").iterdir())
JUMPS_OF_30 = {3: 12, 8: 21, 19: 4, 27: 5}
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
        "Start: 1\nLadders:\n  Fe 4 14\nSnakes:\n  Ira 17 7",
        "100\n\n4 14\n17 7",
        "| To | From | # |\n|---|---|---|\n| 14 | 4 | 1 |\n| 7 | 17 | 2 |",
        "Virtud 1,4,14\nVicio 1,17,7",
        "1. 4 -> 14\n2. 17 -> 7",
        "Fe 4 14\nPereza 17 7",
        "From 4 climb to 14\nFrom 17 slide to 7",
        "Square,Kind,Steps\n4,Ladder,10\n17,Snake,10",
        "square,type,steps\n4,forward,10\n17,back,10",
        "casilla,sentido,pasos\n4,sube,10\n17,baja,10",
        "square,type,steps\n4,bonus,+10\n17,penalty,-10",
        "players,dice\n4,2\nfrom,to\n4,14\n17,7",
        "Ladder at 4: climb to 14\nSnake at 17: go back to 7",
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
        "rows,columns\n8,8\nfrom,to\n4,14",
        "ancho alto\n8 8\n4 14",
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
        ("4x14\n9x31", "line 2: the size in the title is 279 here, but 56"),
        ("3\n4 14\n9 31", "line 1: the 3 in"),
        ("4-14\n2026-09-30", "line 2: this is a date"),
        ("from,to,Snakes\n4,14,17-7", "line 2: the 17 in"),
        ("square,type,steps\n17,penalty,10", "line 2: .* whether these steps go forward or back"),
        ("Snake at 27: go back 5 squares", "line 1: write where the jump ends"),
        ("Serpiente en la 27: retrocede 5 casillas", "line 1: write where the jump ends"),
        ("Escalera en 3: sube 9", "line 1: write where the jump ends"),
        ("Ladder at 3 is worth 9 spaces", "line 1: write where the jump ends"),
        ("Ladder at 3: +9", "line 1: write where the jump ends"),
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


@pytest.fixture
def load(tmp_path):
    def load(text, **given):
        (tmp_path / "board").write_text(text, encoding="utf-8")
        return snakes.Board.load(tmp_path / "board", **given)

    return load


@pytest.mark.parametrize("sample", OF_30, ids=lambda path: path.name)
def test_a_file_as_people_have_it_is_read_or_refused_with_its_line(sample):
    if sample.name.startswith("refuse-"):
        with pytest.raises(BoardError, match="line 1: "):
            snakes.Board.load(sample, size=30)
    else:
        assert snakes.Board.load(sample, size=30) == snakes.Board(JUMPS_OF_30, 30)


def listed(form):
    names = ("Fe", "Buena obra", "Gula", "Ira")
    jumps = zip(JUMPS_OF_30.items(), names, strict=True)
    return "\n".join(form.format(*jump, name=name) for jump, name in jumps)


@pytest.mark.parametrize(
    "form",
    [
        "board.put({},{})",
        "jumps.add(new Jump({}, {}));",
        "board[{}] = {};",
        "{name} ({},{})",
        "{name}({},{})",
        "{name}: de {} a {}",
        "{name} takes you from {} to {}",
        "{} {} {name}",
        "Square {} goes to square {}",
        "A jump starts at {} and ends at {}",
        '<jump start="{}" end="{}"/>',
    ],
)
def test_a_word_or_a_list_of_names_makes_a_pair_a_jump(load, form):
    assert load(listed(form), size=30).jumps == JUMPS_OF_30


def test_the_number_of_a_ladder_begins_no_comment(load):
    assert load("Ladder #1 starts at 4 and ends at 14\n17,7").jumps == {4: 14, 17: 7}


@pytest.mark.parametrize(
    "line",
    [
        "Move from square 1 to square 30.",
        "Climb the ladders to get from 1 to 30 first.",
        "Lleva tu ficha desde la casilla 1 hasta la casilla 30.",
        "Race from start (1) to finish (30).",
        "Squares 1-30",
    ],
)
def test_a_sentence_that_spans_the_board_is_no_ladder(load, line):
    for text in (f"{line}\n{listed('{},{}')}", f"{listed('{},{}')}\n{line}"):
        assert load(text, size=30).jumps == JUMPS_OF_30
        with pytest.raises(BoardError, match="is no part of a jump"):
            load(text)


def test_a_ladder_may_still_leave_square_1(load):
    assert load("From 1 to 38\nFrom 80 to 100").jumps == {1: 38, 80: 100}
    assert load("Ladder from 1 to 30", size=30).jumps == {1: 30}


@pytest.mark.parametrize(
    "lines",
    [
        "Throw the die and move from 1 to 6.",
        "Each throw takes you from 2 to 12 squares further.",
        "A game usually lasts anything from 10 to 20 rounds or so.",
        "Board: 5, 6",
        "tablero 5 6\nrepite 2 4",
        "avanza(2,4)\nretrocede(9,5)",
        "PierdeTurno(2,4)\nTiraOtraVez(9,5)",
        "avanza(2,4); retrocede(9,5)",
    ],
)
def test_prose_and_commands_are_not_taken_for_jumps(load, lines):
    with pytest.raises(BoardError, match=r"line 1: the . in|line 1: the 10 in"):
        load(f"{lines}\n{listed('{},{}')}", size=30)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "30\n"),
        ("a.csv", "size\n30"),
        ("a.txt", "Tamaño: 30"),
        ("a.txt", "5 x 6"),
        ("config.csv", "rows,cols\n6,5"),
        ("dimensiones.txt", "5 6"),
        ("board_size.csv", "5,6"),
        ("size.json", '{"size": 30}'),
    ],
)
def test_the_size_may_have_a_file_of_its_own(tmp_path, name, text):
    (size := tmp_path / name).write_text(text, encoding="utf-8")
    (jumps := tmp_path / "jumps.txt").write_text(listed("{} {}"))
    for files in ([size, jumps], [jumps, size]):
        assert snakes.Board.load(files) == snakes.Board(JUMPS_OF_30, 30)


def test_a_snake_leads_to_square_0_only_where_tokens_start_there(load, tmp_path):
    text = "size 15\n2,9\n8,0\n13,6"
    board = load(text, start=0)
    assert board == load(f"start 0\n{text}") == snakes.Board({2: 9, 8: 0, 13: 6}, 15, 0)
    assert load("1,9\n8,0").start == 0
    with pytest.raises(BoardError, match=r'line 3: .* as in a line "start 0"'):
        load(text)
    assert snakes.analyze(board, "plain").expected_turns == pytest.approx(9.909922726, abs=1e-9)
    game = snakes.Game(board, "plain", 1, seed=1)
    for move in ("roll 4", "roll 4"):
        game.play(move)
    assert game.positions == (0,)
    assert sobremesa.from_json(game.to_json()) == sobremesa.from_bytes(game.to_bytes()) == game
    assert "8→0" in sobremesa.svg(game)


@pytest.mark.parametrize("command", ["analyze --json", "board", "snakes --board"])
def test_each_command_says_what_it_read_from_a_file(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO("3\n4\n"))
    (tmp_path / "mine.txt").write_text("2,9\n8,0\n13,6")
    assert main([*command.split(), "mine.txt", "--size=15", "--start=0", "--lang=en"]) == 0
    assert capsys.readouterr().err == "Board read. Ladders: 1. Snakes: 2. Squares: 15.\n"
