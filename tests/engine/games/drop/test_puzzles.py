"""Drop's puzzles are sound and varied, and their hints lead to a solution."""

import pytest

from chromafall.games.drop.puzzles import puzzles, solve
from chromafall.games.drop.resolve import read_release
from chromafall.games.drop.spheres import GRID
from chromafall.kernels import drop
from helpers import new_session
from puzzle_maker.drop import ideas_shown


def play(session, releases):
    for release in releases:
        session.play(session.match.view().placement_of(0, release))


@pytest.mark.parametrize("number", range(1, 31))
def test_a_puzzle_starts_at_rest_and_its_solution_empties_the_chute(number):
    puzzle, session = puzzles()[number - 1], new_session("drop", mode="puzzle", puzzle=number)
    board, solution = session.match.board, [read_release(written) for written in puzzle.solution]
    assert len(list(board.blocks())) == 40
    assert len(puzzle.hand) == 15
    assert len(solution) == puzzle.target
    assert puzzle.hand.count("surge") <= 2
    assert not drop.ReleaseResolver().passes(board.cells)
    assert ideas_shown(board.cells, solution) >= set(puzzle.ideas)
    play(session, solution)
    assert session.match.board.rows() == []
    assert session.match.ending == "solved"
    assert session.result()["stars"] == 3


@pytest.mark.parametrize("number", range(31, 41))
def test_a_starter_is_small_and_has_no_long_chain(number):
    puzzle, session = puzzles()[number - 1], new_session("drop", mode="puzzle", puzzle=number)
    assert len(list(session.match.board.blocks())) <= 13
    play(session, map(read_release, puzzle.solution))
    assert session.result()["stars"] == 3
    assert session.result()["best_chain"] <= 2


def test_the_targets_rise_from_3_to_12():
    targets = [puzzle.target for puzzle in puzzles()[:30]]
    assert targets == sorted(targets)
    assert targets[0] == 3
    assert targets[-1] == 12


def test_the_puzzles_cover_every_idea():
    ideas = {idea for puzzle in puzzles() for idea in puzzle.ideas}
    assert ideas == {"diagonals", "chains", "prisms", "voids", "cores", "wipe", "swap", "flip"}


def test_no_two_puzzles_have_the_same_shape():
    # A mirror image or a recolouring would have the same lanes' heights.
    outlines = [[GRID.parse(puzzle.board).column(x).count(0) for x in range(8)] for puzzle in puzzles()]
    assert len({tuple(min(outline, outline[::-1])) for outline in outlines}) == 40


def test_no_two_puzzles_have_the_same_name():
    assert len({puzzle.name for puzzle in puzzles()}) == 40


def test_hints_lead_to_a_solution_from_off_the_stored_path():
    session = new_session("drop", mode="puzzle", puzzle=18)
    assert solve(session.match.view()) == [read_release(written) for written in puzzles()[17].solution]
    session.act("release 1 8")
    session.wait_for_move()
    play(session, solve(session.match.view()))
    assert session.match.ending == "solved"


def test_no_hint_once_a_core_is_in_and_no_surge_is_left():
    session = new_session("drop", mode="puzzle", puzzle=9)
    for action in "flip", f"release {puzzles()[8].hand.index('H') + 1} 1":
        session.act(action)
        session.wait_for_move()
    assert session.match.moves == 2
    assert solve(session.match.view()) is None
