"""These tests meet a game's mistakes again as exercises."""

import datetime

import msgspec
import pytest

from chromafall.bots import autoplay
from chromafall.games import GAMES
from chromafall.replay.header import Seat
from chromafall.review.verdict import Step
from chromafall_app.storage.exercises import Exercise, Exercises
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes
from helpers import poor_game

TODAY = datetime.date.today()


def days_until(exercise):
    return (exercise.due - TODAY).days


@pytest.mark.parametrize("game", GAMES)
def test_a_mistake_is_due_the_next_day_and_only_the_first_answer_counts(player, game):
    exercises = player.window.store.exercises
    player.analyse(PlayedGame.read(poor_game(game).path))
    first, *_ = made = exercises.all()
    assert {days_until(each) for each in made} == {1}
    player.window.router.go_home()
    assert not player.button("Train").isEnabled()

    def answer(placement):
        screen = player.screen
        screen.picker.stop()
        screen.picker.picked.emit(placement.player, tuple(screen._view.actions_for(placement)))
        player.qtbot.waitUntil(lambda: screen.right is not None)
        return screen.right, next(days_until(each) for each in exercises.all() if each.code == first.code)

    def start():
        exercises._keep(msgspec.structs.replace(first, due=TODAY))
        player.window.router.go_home()
        assert "Due today: 1" in player.texts()
        player.click("Train")

    start()
    assert answer(player.screen._played_in_the_game()) == (False, 1)
    best = player.screen.verdict.rows[0].candidate.placement
    player.click("Try again")
    assert answer(best) == (True, 1)
    start()
    assert answer(best) == (True, 3)
    player.tap("Return")
    assert player.showing == "HomeScreen"


def test_the_gaps_grow_while_it_is_solved_and_start_again_after_a_miss(tmp_path):
    exercises, gaps = Exercises(tmp_path / "exercises.jsonl"), []
    exercise = Exercise(1, "duo", "holes", "duo.A", Step(0, (), ()), TODAY)
    for right in True, True, True, False, True:
        exercise = exercises.note_answer(msgspec.structs.replace(exercise, due=TODAY), right=right)
        gaps.append(days_until(exercise))
    assert gaps == [3, 7, 16, 1, 3]
    assert exercises.note_answer(exercise, right=True) == exercise == exercises.all()[0]


def test_a_damaged_exercise_is_put_aside_and_other_lines_stay(player):
    exercises = player.window.store.exercises
    exercises.path.parent.mkdir(parents=True, exist_ok=True)
    exercises.path.write_text('{"version": 2}\n')
    exercises.add([Exercise(1, "duo", "holes", "duo.A", Step(0, (), ()), TODAY)])
    player.go(routes.Exercises(tuple(exercises.due())))
    assert any("put aside" in text for text in player.texts())
    assert (exercises.due(), len(exercises.all())) == ([], 1)
    assert exercises.path.read_text().startswith('{"version": 2}')


def test_a_sprints_exercise_is_set_for_the_players_own_seat(player):
    writer = player.window.store.begin(
        GameRequest(GAMES["drop"], {"mode": "sprint", "players": 2}, 1, seats=[Seat("bot", "easy"), Seat()])
    )
    autoplay(writer.session, "random", 40)
    writer.session.end()
    writer.close()
    player.analyse(PlayedGame.read(writer.path))
    player.go(routes.Exercises(tuple(player.window.store.exercises.all())))
    assert player.screen._played_in_the_game().player == 1


def test_exercises_are_made_once_a_reviewed_game_is_the_players_own_and_never_again(player, monkeypatch):
    game, store = PlayedGame.read(poor_game("tetcolor").path), player.window.store
    with monkeypatch.context() as patch:
        patch.setattr(store, "is_own", lambda summary: False)
        player.analyse(game)
    assert store.exercises.all() == []
    player.analyse(game)
    first, *others = store.exercises.all()
    store.exercises.remove(first)
    player.analyse(game)
    assert store.exercises.all() == others
