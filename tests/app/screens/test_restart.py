"""These tests give a game up: by holding Restart, and in a daily, where the first attempt counts."""

import pytest

from chromafall.games import GAMES
from chromafall_app.cli import main
from chromafall_app.screens.play import restart_cue
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes


@pytest.fixture
def daily(player, monkeypatch):
    for module in "chromafall_app.storage.request", "chromafall.replay.verify":
        monkeypatch.setattr(f"{module}.daily_seed", lambda date: 20261229)  # or scores would go by the day
    player.go(routes.Play(GameRequest(GAMES["chroma"], {"clock": "untimed"}, daily=True)))
    return player


@pytest.mark.parametrize("game", GAMES)
def test_restart_must_be_held(player, game, monkeypatch):
    monkeypatch.setattr(restart_cue, "HOLD_TIME", 1)
    player.window.store.settings.keys[game] = {"restart": ["T"]}
    player.start(game)
    session = player.screen.session
    player.tap("T")
    player.qtbot.wait(40)
    assert player.screen.session is session
    player.down("T")
    assert player.screen.findChild(restart_cue.RestartCue).isVisible()
    player.qtbot.waitUntil(lambda: player.screen.session is not session)


@pytest.mark.parametrize("button", ["Restart", "End game"])
def test_giving_up_the_days_first_attempt_asks_first(daily, button):
    daily.tap("Space P")
    daily.click(button)
    assert daily.showing == "DailyQuestion"
    daily.tap("Return")
    assert daily.showing == "PlayScreen"
    assert daily.match.moves == 1


def test_a_daily_without_a_move_restarts_unasked(daily):
    daily.tap("P")
    daily.click("Restart")
    assert daily.showing == "PlayScreen"


@pytest.mark.usefixtures("no_game_over_guard")
def test_only_a_later_attempt_is_marked_as_a_retry(daily, capsys):
    first = daily.screen.autosave.writer
    daily.tap("Space P")
    daily.click("Restart")
    daily.click("Restart anyway")
    daily.tap("Left Space P")
    daily.click("End game")
    assert "Best 24 · Retry" in daily.texts()
    daily.button("Share").click()
    assert "Retry" in daily.top.card.text()
    for writer, is_retry in (first, False), (daily.screen.autosave.writer, True):
        main(["card", str(writer.path), "--text"])
        assert ("Retry" in capsys.readouterr().out) == is_retry
