"""Plays the `dominoes` package from PyPI on Sobremesa's deals."""

from typing import Any

import dominoes as peer

from sobremesa import dominoes


def peer_game(game: dominoes.Game) -> Any:
    """The same deal and moves. The peer passes by itself, and lays the first tile as we do."""
    start = game.copy()
    while start.history:
        start.undo()
    copy = peer.Game.new(starting_player=game.opener)
    copy.hands = [peer.Hand(peer.Domino(*tile) for tile in hand) for hand in start.hands]
    copy.valid_moves = tuple((peer.Domino(*move.tiles[0]), True) for move in start.legal_moves())
    for move in game.history:
        if move.tiles:
            # With equal ends the peer plays only on the left, so its line may be our mirror image.
            ends = start.ends or (None, None)
            covered = ends[move.side == "R"]
            tile = peer.Domino(*move.tiles[0])
            copy.make_move(tile, covered is None or covered == copy.board.left_end())
        start.play(move)
    return copy


SEARCH = peer.players.probabilistic_alphabeta(start_move=10, sample_size=10)


def peer_search(view: dominoes.View) -> dominoes.Move:
    """The peer's `bota_gorda`, `double` and `probabilistic_alphabeta`, composed as it advises."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    # The peer wants a whole game, and looks only at what its seat could know.
    game = peer_game(dominoes.sample_games(view, seed=0)[0])
    for preference in (peer.players.bota_gorda, peer.players.double, SEARCH):
        preference(game)
    tile, on_left = game.valid_moves[0]
    covered = game.board.left_end() if on_left else game.board.right_end()
    assert view.ends is not None
    return next(
        move
        for move in moves
        if move.tiles == (dominoes.Tile(f"{tile.first}-{tile.second}"),)
        and view.ends[move.side == "R"] == covered
    )
