"""Every back end resolves a batch as the cases and the reference model say, and knows the same codes."""

import numpy as np
import pytest

from chromafall import make_board
from chromafall.games import GAMES
from helpers import cases
from models import tetcolor as model

pytestmark = pytest.mark.parametrize("game", ["tetcolor", "duo"])


@pytest.fixture
def back_ends(kernels):
    return kernels.tetcolor.back_ends()


def resolve_many(back_end, game, boards):
    """Return each board's rows, score, passes and waves, or None if the batch is refused."""
    before = np.array(boards, np.uint8)
    after, figures = np.empty_like(before), np.empty((3, len(before)), np.int64)
    if not back_end.resolve_many(*model.SIZES[game], game == "duo", before, after, *figures):
        return None
    return [
        (make_board(game, cells).rows(), *each) for cells, each in zip(after, figures.T.tolist(), strict=True)
    ]


def test_every_case_gets_its_known_answer(back_ends, game):
    boards = [make_board(game, case["board"]) for case in cases(game)]
    answers = [case["expect"] for case in cases(game)]
    wanted = [
        (each["board"], each["score"] if each["passes"] <= 47 else -1, each["passes"], each["waves"])
        for each in answers
    ]
    for back_end in back_ends:
        assert resolve_many(back_end, game, boards) == wanted, back_end.BACK_END


@pytest.mark.parametrize("arcade", [False, True])
def test_random_boards_match_the_model(back_ends, game, arcade):
    modelled = model.modelled_boards(game, arcade)
    boards = [make_board(game, model.rows(board, game)) for board, _ in modelled]
    wanted = [
        (make_board(game, model.rows(after, game)).rows(), *figures) for _, (after, *figures) in modelled
    ]
    totals = sum(each[1] for each in wanted) % 2**64, sum(each[2] for each in wanted)
    for back_end in back_ends:
        assert resolve_many(back_end, game, boards) == wanted, back_end.BACK_END
        packed = back_end.PackedBoards(
            *model.SIZES[game], game == "duo", b"".join(each.cells for each in boards)
        )
        assert packed.resolve_all() == totals, back_end.BACK_END


def test_ice_that_only_thaws_is_written_back(back_ends, game):
    blank = " ." * (model.SIZES[game][0] - 3)
    board = make_board(game, ["R#~ R#~ R#~" + blank])
    for back_end in back_ends:
        assert resolve_many(back_end, game, [board, board]) == [(["R# R# R#" + blank], 0, 0, 0)] * 2


def test_exactly_the_codes_of_the_notation_are_taken(back_ends, game):
    grid = GAMES[game].grid
    for back_end in back_ends:
        for code in range(256):
            boards = np.zeros((3, grid.height, grid.width), np.uint8)
            boards[code % 3].flat[code * 37 % boards[0].size] = code
            assert (resolve_many(back_end, game, boards) is not None) == (code in grid.tokens), code


def test_arrays_of_the_wrong_size_are_refused(back_ends, game):
    boards, figures = np.zeros((2, *model.SIZES[game]), np.uint8), np.zeros((3, 2), np.int64)
    for arrays in (boards[:1], boards, *figures), (boards, boards, *figures[:, :1]):
        with pytest.raises(ValueError, match="board"):
            back_ends[-1].resolve_many(*model.SIZES[game], False, *arrays)
