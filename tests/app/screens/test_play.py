"""These tests run games on the play screen, from the countdown to the result."""

import random

import pytest

from chromafall.games import GAMES
from chromafall.replay.reader import read_file
from chromafall.replay.verify import play_through
from chromafall_app.i18n.formats import number
from chromafall_app.screens.play import countdown, game_over
from chromafall_app.ui import routes
from helpers import kept_game
from player import key


def play_to_the_end(player):
    rng = random.Random(1)
    while player.showing == "PlayScreen":
        player.tap(" ".join(rng.choices(["Left", "Right", "Up", "Z", "Down"], k=5)) + " Space")
        player.wait(200 if player.match.to_move() else 1000)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keys_is_saved_and_becomes_the_best(launch, game, home, qtbot):
    player = launch()
    player.tap("Right Right " * list(GAMES).index(game) + "Return")
    player.await_play()
    play_to_the_end(player)
    session, score = player.screen.session, number(player.match.score)
    assert session.spec.id == game
    assert player.showing == "GameOver"
    assert session.match.ending in ("top_out", "bag", "overflow")
    player.tap("Return Space Escape")
    player.click("Play again")
    assert player.screen.session is session
    qtbot.wait(game_over.GUARD_TIME + 20)
    qtbot.waitUntil(lambda: score in player.texts())
    player.send(key("Return"), repeat=True)
    player.tap("Space")
    assert player.screen.session is session
    [file] = (home / "replays").iterdir()
    assert read_file(file).result == session.result()
    assert play_through(read_file(file)).result() == session.result()
    player.tap("Return")
    assert player.match.moves == 0
    if session.seat_count == 1:
        assert player.screen.best == session.match.score
    else:
        assert player.screen.best == 0  # a game against a bot is no record


def test_the_countdown_is_under_two_seconds():
    assert 3 * countdown.COUNT_TIME < 2000


@pytest.mark.parametrize("game", ["tetcolor", "duo", "chroma"])
def test_practice_has_undo_and_redo_and_is_marked_but_not_ranked(player, game):
    player.go(routes.Options(game))
    player.click("Practice")
    player.await_play()
    digests = []
    for _ in range(3):
        digests.append(player.screen.session.digest())
        player.tap("Space")
        while not player.match.to_move():
            player.wait(50)
    player.tap("U Backspace")
    player.click("Undo")
    player.click("Redo")
    assert player.screen.session.digest() == digests[1]
    player.tap("P Down Down Return")
    assert "Practice · Undo ×3" in player.texts()
    assert "New best!" not in player.texts()


def test_a_record_is_celebrated_though_a_game_with_a_hint_scored_more(launch, no_game_over_guard):
    helped = kept_game("chroma", change=lambda session: session.note_hint()).session
    player = launch()
    player.start("chroma")
    player.tap("Space P Down Down Return")
    assert "New best!" not in player.texts()  # a first score has beaten nothing
    player.start("chroma")
    player.tap("Space Left Left Space P Down Down Return")
    assert player.match.score < helped.match.score
    assert "New best!" in player.texts()
    player.qtbot.waitUntil(lambda: player.top.findChild(game_over.Confetti) is not None)


@pytest.mark.parametrize("game", GAMES)
def test_the_computer_can_be_watched_and_takes_no_keys(player, game):
    player.go(routes.Options(game))
    player.button("Watch the computer play").click()
    player.await_play()
    player.tap("Space")
    assert player.match.moves == 0
    player.wait(5000)
    assert player.match.moves > 1
