"""Fuzzes the readers that are in Python: python_targets.py json_saves|board_files [OPTIONS]"""

import sys

import atheris

with atheris.instrument_imports(include=["sobremesa"]):
    import sobremesa
    import sobremesa._saves
    from sobremesa import dominoes, snakes, sticks
    from sobremesa.snakes._board_files import read
    from sobremesa.snakes._board_files.ledger import Draft


def json_saves(data: bytes) -> None:
    """Whatever loads must play on, and save again."""
    try:
        saved = sobremesa.from_json(data)
    except sobremesa.SaveError:
        return
    game = saved.game if isinstance(saved, dominoes.Match) else saved
    if isinstance(game, sticks.Hats):
        game.train(1)
    elif isinstance(game, dominoes.View):
        dominoes.odds(game)
    elif not game.is_over:
        game.play("1" if isinstance(game, sticks.Game) else str(game.legal_moves()[0]))
    assert sobremesa.from_json(saved.to_json()) == saved


def board_files(data: bytes) -> None:
    """Whatever loads must be playable, or be refused as a trap."""
    try:
        read(data, "board", draft := Draft())
        snakes.Game(draft.board(), seed=1).play("roll")
    except sobremesa.BoardError as error:
        if not str(error).isprintable():
            raise


if __name__ == "__main__":
    target = {"json_saves": json_saves, "board_files": board_files}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, target)
    atheris.Fuzz()
