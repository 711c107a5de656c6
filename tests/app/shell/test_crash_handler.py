"""These tests check that an unexpected error is logged, and loses no game."""

import sys
import threading
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from chromafall import Game
from chromafall.replay import writer
from chromafall_app.background import in_background
from chromafall_app.shell import crash_handler
from chromafall_app.shell.crash_handler import CrashHandler
from chromafall_app.ui import routes
from player import NONE


@pytest.fixture
def handler(player, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    handler = CrashHandler(player.window)
    handler.gave_up = []
    monkeypatch.setattr(handler, "give_up", handler.gave_up.append)
    return handler


@pytest.mark.parametrize("where", ["rules", "rules, on a full disk", "thread"])
def test_an_error_saves_the_game_writes_a_log_and_says_where(player, handler, home, where, monkeypatch):
    handler.watch()
    player.start()
    for _ in range(3):
        player.tap("Space")
        player.wait(600)
    playfield, moves, score = player.match.playfields[0], player.match.moves, player.match.score

    def break_halfway(points):
        playfield.score += points
        raise RuntimeError("a broken rule")

    with monkeypatch.context() as patch:
        if "disk" in where:
            patch.setattr(writer.ReplayWriter, "write", Mock(side_effect=OSError(28, "full")))
        if where == "thread":
            in_background(player.screen, lambda: break_halfway(0), print)
        else:
            player.screen.loop.happened.connect(lambda events: break_halfway(999))
            for key in Qt.Key.Key_Left, Qt.Key.Key_Space:  # the second comes before the recovery
                QApplication.postEvent(player.screen, QKeyEvent(QEvent.Type.KeyPress, key, NONE))
        player.qtbot.waitUntil(lambda: player.showing == "HomeScreen")
    assert any(str(home / "errors.log") in text.replace("\u200b", "") for text in player.texts())
    assert "a broken rule" in (home / "errors.log").read_text("utf-8")
    player.window.router.go_home()
    [path] = (home / "replays").iterdir()
    assert moves == 3
    assert Game.load(path).moves == 3
    player.go(routes.Resume(path))
    assert player.match.moves == 3
    assert player.match.score == score


def test_an_error_that_comes_straight_back_closes_the_program(player, handler, home):
    handler.watch()
    for _ in range(2):
        sys.excepthook(ValueError, ValueError("again"), None)
        player.qtbot.wait(1)
    assert handler.gave_up == [home / "errors.log"]


def test_the_log_is_bounded(home):
    home.mkdir()
    for _ in range(3):
        log = crash_handler.write_log(ValueError("x" * 90_000))
    assert 90_000 < log.stat().st_size <= crash_handler.MAX_LOG_BYTES


def test_the_log_goes_elsewhere_if_it_must(home, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    home.write_text("a file in the way")
    assert crash_handler.write_log(ValueError("x")).parent == tmp_path
