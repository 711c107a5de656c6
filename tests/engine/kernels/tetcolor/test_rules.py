"""The chain kernel agrees with the cases and with the reference model, on both back ends."""

import random

import pytest

from chromafall import make_board
from chromafall.games import GAMES
from helpers import cases
from models import tetcolor as model
from models.tetcolor import modelled_boards

both_games = pytest.mark.parametrize("game", ["tetcolor", "duo"])


def resolver_for(kernels, game):
    return kernels.tetcolor.ChainResolver(*model.SIZES[game], game == "duo")


@both_games
def test_every_case_gets_its_known_answer(kernels, game):
    for case in cases(game):
        expect = case["expect"]
        wanted = make_board(game, expect["board"]).cells, expect["score"], expect["passes"], expect["waves"]
        cells = make_board(game, case["board"]).cells
        assert resolver_for(kernels, game).resolve(cells) == wanted, case["name"]


@both_games
@pytest.mark.parametrize("arcade", [False, True])
def test_random_boards_match_the_model(kernels, game, arcade):
    resolver = resolver_for(kernels, game)
    for board, (after, score, passes, waves) in modelled_boards(game, arcade):
        cells = make_board(game, model.rows(board, game)).cells
        wanted = make_board(game, model.rows(after, game)).cells, score, passes, waves
        assert resolver.resolve(cells) == wanted, model.rows(board, game)


def test_clearing_several_rows_does_not_duplicate_the_top_row():
    full = ["R B Y P G O R B Y P", "Y P G O R B Y P G O"]
    column = ["RBYPGO"[y % 6] + " ." * 9 for y in range(22)]
    answer = GAMES["duo"].resolve_position({"board": [*column, *full]})
    assert answer == {"board": column, "score": 210, "passes": 1, "waves": 0}


@both_games
def test_no_bytes_can_crash_or_hang_the_kernel(kernels, game):
    rng, resolver = random.Random(3), resolver_for(kernels, game)
    width, height = model.SIZES[game]
    for _ in range(300):
        after = resolver.resolve(rng.randbytes(width * height))[0]
        assert resolver.trace(after) == ([], [])


@both_games
def test_cells_of_the_wrong_size_or_type_are_refused(kernels, game):
    resolver = resolver_for(kernels, game)
    for call in resolver.resolve, resolver.trace, resolver.lines:
        with pytest.raises(ValueError, match="cells"):
            call(b"\1" * 5)
        with pytest.raises(TypeError):
            call(None)


def test_a_board_size_without_a_kernel_is_refused(kernels):
    with pytest.raises(ValueError, match="no kernel"):
        kernels.tetcolor.ChainResolver(11, 24, False)
