"""Boards are resolved alike one at a time and in a batch."""

from unittest import mock

import numpy as np
import pytest

from chromafall import BadOption, BadPosition, make_board, resolve, resolve_batch
from helpers import cases


@pytest.mark.parametrize("game", ["tetcolor", "duo"])
def test_a_batch_gives_every_cases_answer(game):
    known = cases(game)
    batch = resolve_batch(game, [make_board(game, case["board"]) for case in known])
    for case, cells, score, passes, waves in zip(known, *batch, strict=True):
        answer = {"board": make_board(game, cells).rows(), "score": score, "passes": passes, "waves": waves}
        assert answer == case["expect"]
        assert resolve(make_board(game, case["board"])).score == score
    assert batch.scores.dtype == (object if game == "duo" else np.int64)


@pytest.mark.parametrize("game", ["tetcolor", "duo"])
def test_a_batch_may_be_empty(game):
    assert len(resolve_batch(game, []).scores) == 0


@pytest.fixture
def boards():
    return np.random.default_rng(0).integers(1, 7, size=(50, 16, 7))


@pytest.mark.parametrize(
    "saved",
    [
        *(lambda array, kind=kind: array.astype(kind) for kind in ["i1", "u2", ">i2", "i4", ">u8"]),
        np.asfortranarray,
        lambda array: np.repeat(array, 2, axis=0)[::2],
        lambda array: np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape),
        np.ndarray.tolist,
    ],
)
def test_an_array_of_any_layout_gives_the_same_answers(boards, saved):
    for got, wanted in zip(
        resolve_batch("tetcolor", saved(boards)), resolve_batch("tetcolor", boards), strict=True
    ):
        assert got.tolist() == wanted.tolist()


def test_threads_give_the_same_answers_and_leave_the_input_alone(boards):
    large = np.tile(boards.astype(np.uint8), (700, 1, 1))
    for got, wanted in zip(
        resolve_batch("tetcolor", large, threads=3), resolve_batch("tetcolor", boards), strict=True
    ):
        assert np.array_equal(got, np.concatenate([wanted] * 700))
    assert np.array_equal(large[-50:], boards)
    large[-2, 3, 4] = 7
    with pytest.raises(BadPosition, match=r"code 7 at index \(34998, 3, 4\)"):
        resolve_batch("tetcolor", large, threads=3)
    with pytest.raises(BadOption, match="threads"):
        resolve_batch("tetcolor", boards, threads=0)


@pytest.mark.parametrize(
    "refused", ["concurrent.futures.ThreadPoolExecutor.submit", "threading.Thread.start"]
)
def test_a_large_batch_is_resolved_when_no_thread_can_start(boards, refused):
    with mock.patch(refused, side_effect=RuntimeError):
        batch = resolve_batch("tetcolor", np.tile(boards, (400, 1, 1)), threads=2)
    assert batch.scores.tolist() == resolve_batch("tetcolor", boards).scores.tolist() * 400


@pytest.mark.parametrize(("kind", "code"), [("i1", -1), ("u2", 257), ("i4", -255), ("i8", 2**40 + 1)])
def test_a_code_that_only_looks_right_in_its_lowest_byte_is_refused(boards, kind, code):
    boards = boards.astype(kind)
    boards[3, 2, 1] = code
    with pytest.raises(BadPosition, match=f"code {code} at"):
        resolve_batch("tetcolor", boards)
