"""These tests check positions, analyses, reviews and variations through the engine alone."""

import pytest

from chromafall import Game
from chromafall.bots import BotSeats, autoplay
from chromafall.games import GAMES
from chromafall.review import decisions, history
from chromafall.review.moments import best_move
from chromafall.review.study import Study
from helpers import new_session


@pytest.mark.parametrize("name", GAMES)
def test_a_position_shows_the_same_and_is_analysed_alike_whatever_comes_later(name):
    game = Game(name, seed=3)
    game.autoplay("easy", 9)
    copies = [Game.from_position(game.position(), seed) for seed in (1, 2)]
    for copy in copies:
        assert (copy.board, copy.position(), copy.placements()) == (
            game.board,
            game.position(),
            game.placements(),
        )
    assert copies[0].analyse() == copies[1].analyse()
    assert len(game.analyse()) == len(game.placements())


@pytest.mark.parametrize("name", GAMES)
def test_the_history_plays_the_same_game_and_the_review_grades_its_moves(name):
    game, again = Game(name, seed=3), Game(name, seed=3)
    game.autoplay("easy", 9)
    for view, placement in game.history():
        assert view.board == again.board
        again.play(placement)
    assert again.score == game.score
    own = [placement for _, placement in game.history() if placement.player == 0 and not placement.is_reroll]
    assert [move.placement for move in game.review().moves] == own


def test_a_game_without_moves_has_no_accuracy_and_no_best_move():
    assert Game("duo").review().accuracy is None
    assert best_move(new_session("duo")) is None


def test_the_best_move_in_versus_is_one_move_however_the_two_boards_overlap():
    session = new_session(seed=17, mode="versus")
    BotSeats(session, {0: "rival6", 1: "rival7"}).play(1000)
    outcome = max(each.view().outcome(each.played) for each in decisions(session, 0))
    best = best_move(session, 0)
    assert (best.points, best.passes) == (outcome.points, outcome.passes)


def tried(session, study):
    decision = history(session)[3]
    other = next(each for each in decision.view().placements(decision.player) if each != decision.played)
    return study.add(
        study.game.with_move(decision.moment, decision.player, decision.view().actions_for(other))
    )


@pytest.mark.parametrize("name", GAMES)
def test_a_variation_leaves_the_game_as_it_was_and_is_read_back(name):
    session = new_session(name)
    autoplay(session, "easy", 9)
    digest, commands, study = session.digest(), session.commands(), Study(session, [])
    line = tried(session, study)
    study.set_comment(line, 0, "Why not?")
    assert tried(session, study).moves == line.moves
    assert (session.digest(), session.commands(), len(study.variations)) == (digest, commands, 1)
    [read] = (again := Study(session, study.annotations())).variations
    assert (read.session.digest(), again.comment(read, 0)) == (line.session.digest(), "Why not?")


def test_a_variation_of_another_game_is_not_shown_and_not_lost():
    session, other = new_session("duo"), new_session("duo")
    autoplay(session, "easy", 9)
    autoplay(other, "random", 9)
    tried(session, study := Study(session, []))
    misfit = Study(other, study.annotations())
    assert (misfit.variations, misfit.annotations()) == ([], study.annotations())
