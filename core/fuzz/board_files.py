"""Fuzzes the reader of board files, which is in Python: board_files.py [OPTIONS]"""

import sys

import atheris

with atheris.instrument_imports(include=["sobremesa"]):
    import sobremesa
    from sobremesa import snakes
    from sobremesa.snakes._board_files import read
    from sobremesa.snakes._board_files.ledger import Draft


def board_files(data: bytes) -> None:
    """Whatever loads must be playable, or be refused as a trap."""
    try:
        read(data, "board", draft := Draft())
        snakes.Game(draft.board(), seed=1).play("roll")
    except sobremesa.BoardError as error:
        if not str(error).isprintable():
            raise


if __name__ == "__main__":
    atheris.Setup(sys.argv, board_files)
    atheris.Fuzz()
