"""A time attack ends on the clock, and the falling games' puzzles are sound."""

import random

import pytest

from chromafall import BadOption, BadPosition, Game
from chromafall.bots import autoplay
from chromafall.games import GAMES
from chromafall.games.tetcolor.puzzle_maker import daily_puzzle, ideas_shown, is_proved
from helpers import from_position, new_session
from puzzle_maker.chroma import solves_by_chance

PUZZLES = [(game, n) for game in ("tetcolor", "chroma") for n in range(1, len(GAMES[game].puzzles()) + 1)]


def play_solution(session, puzzle):
    firsts = getattr(puzzle, "first", [()] * len(puzzle.solution))
    for blocks, first in zip(puzzle.solution, firsts, strict=True):
        placements = session.match.view().placements()
        session.play(next(each for each in placements if (each.blocks, each.first) == (blocks, first)))


@pytest.mark.parametrize("game", ["tetcolor", "duo", "chroma"])
def test_a_time_attack_ends_at_two_minutes(game):
    session = new_session(game, mode="time-attack")
    match = session.match
    while not match.over:
        if match.to_move():
            match.act(0, "hard_drop")
        match.playfields[0].board = session.spec.grid.empty()  # so that it cannot top out
        session.advance(match.time + 1000)
    assert match.ending == "time"
    assert match.time == 120_000


def test_a_chain_that_is_running_at_the_end_is_finished_and_counted():
    parts = {"board": [". B . . . . .", "R R . B . . Y"], "pieces": ["R B"], "time_left": 100}
    session = from_position("tetcolor", parts, mode="time-attack")
    placements = session.match.view().placements()
    session.play(next(each for each in placements if each.blocks == ((2, 0, 1), (2, 1, 2))))
    assert session.match.ending == "time"
    assert session.match.score == 18


def test_a_starting_level_sets_the_speed_and_rises_from_there():
    session = from_position("duo", {"destroyed": 50}, level=10)
    assert session.match.view().level == 11
    assert session.deadline() == 300


@pytest.mark.parametrize(
    "options", [{"style": "relax", "level": 3}, {"mode": "versus", "style": "relax", "speed": "untimed"}]
)
def test_options_that_do_not_go_together_are_refused(options):
    with pytest.raises(BadOption):
        Game("tetcolor", **options)


@pytest.mark.parametrize(("game", "number"), PUZZLES)
def test_the_stored_solution_solves_a_puzzle(game, number):
    session = new_session(game, mode="puzzle", puzzle=number)
    play_solution(session, GAMES[game].puzzles()[number - 1])
    assert session.match.ending == "solved"
    assert session.result()["stars"] == 3


@pytest.mark.parametrize("number", range(1, 46))
def test_a_puzzle_of_tetcolor_shows_its_ideas_and_has_few_solutions(number):
    puzzle = GAMES["tetcolor"].puzzles()[number - 1]
    assert ideas_shown(GAMES["tetcolor"].grid.parse(puzzle.board), puzzle.solution) >= set(puzzle.ideas)
    assert is_proved(puzzle)


def test_the_solver_counts_as_trying_every_placement_does():
    def count(view):
        results = [(view.foresee(each), view.after(each)) for each in view.placements()]
        return sum(count(after) if after else not any(seen.board.cells) for seen, after in results)

    view = new_session(mode="puzzle", puzzle=19).match.view()
    assert view.count_solutions()[0] == count(view) > 0


def test_moves_at_random_seldom_solve_a_puzzle_of_chroma_drop():
    rng = random.Random(1)
    views = [new_session("chroma", mode="puzzle", puzzle=number).match.view() for number in range(1, 21)]
    assert sum(solves_by_chance(view, rng) for view in views for _ in range(20)) < 20


@pytest.mark.parametrize(
    ("game", "number"), [("tetcolor", 24), ("tetcolor", 41), ("chroma", 8), ("chroma", 20)]
)
def test_hints_solve_a_puzzle(game, number):
    session = new_session(game, mode="puzzle", puzzle=number)
    autoplay(session, "hard", 10)
    assert session.match.ending == "solved"


@pytest.mark.parametrize("game", ["tetcolor", "chroma"])
def test_a_puzzle_is_stuck_when_its_pieces_run_out_and_can_be_undone(game, tmp_path):
    played = Game(game, mode="puzzle", puzzle=4)
    while not played.over:
        assert Game.from_position(played.position()).placements() == played.placements()
        last = played.preview(played.placements()[0]).over
        played.play(played.placements()[0])
        assert last == played.over
    assert played._session.result()["stars"] == 0
    assert played.undo()
    played.save(tmp_path / "game")
    assert Game.load(tmp_path / "game").digest() == played.digest()


def test_a_puzzle_of_chroma_drop_has_no_hold_and_no_reroll():
    game = Game("chroma", mode="puzzle", puzzle=20)
    assert not game.act("hold")
    assert not game.act("reroll")


@pytest.mark.parametrize("game", ["tetcolor", "chroma", "drop"])
def test_a_players_puzzle_needs_a_position(game):
    with pytest.raises(BadPosition, match="a puzzle needs"):
        Game(game, mode="puzzle", puzzle="own")


@pytest.mark.parametrize("seed", range(20270101, 20270108))
def test_the_date_alone_decides_a_daily_puzzle_that_can_be_solved(seed):
    puzzle = daily_puzzle(seed)
    daily_puzzle.cache_clear()
    session = new_session(seed=seed, mode="puzzle", puzzle="daily")
    assert session.start.position == puzzle.position()
    assert not session.taken_over
    play_solution(session, puzzle)
    assert session.match.ending == "solved"
