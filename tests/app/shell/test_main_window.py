"""These tests check that the window keeps its position, rests when idle, and frees old screens."""

import gc
import itertools

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from chromafall_app import background
from chromafall_app.shell import main_window
from chromafall_app.shell.transition import Transition
from chromafall_app.ui import routes
from player import settings_tour, tour


def test_menus_and_pause_do_not_repaint(player, qtbot, no_game_over_guard):
    class Counter(QObject):
        """This filter counts the widgets' paint and timer events."""

        seen = 0

        def eventFilter(self, watched, event):
            if event.type() in (QEvent.Type.Paint, QEvent.Type.Timer) and watched.isWidgetType():
                self.seen += 1
            return False

    still = {"SettingsScreen", "HomeScreen", "OptionsScreen", "Pause", "LibraryScreen", "ProgressScreen"}
    checked = set()
    for _ in itertools.chain(tour(player, "duo"), itertools.islice(settings_tour(player), 7)):
        if player.showing in still:
            checked.add(player.showing)
            qtbot.waitUntil(lambda: player.showing != "ProgressScreen" or not player.screen.catch_up.left)
            qtbot.waitUntil(lambda: not background._workers()._waiting)  # such as for a par score
            qtbot.wait(150)
            counter = Counter()
            QApplication.instance().installEventFilter(counter)
            qtbot.wait(150)
            QApplication.instance().removeEventFilter(counter)
            assert counter.seen == 0, player.showing
    assert checked == still


def test_the_windows_position_is_remembered_through_full_screen(launch):
    first = launch()
    first.window.setGeometry(0, 60, 800, 640)
    first.tap("F11")
    assert first.window.isFullScreen()
    first.tap("F11")
    first.qtbot.wait(20)
    first.window.close()
    window = launch().window
    assert window.height() == 640
    assert window.geometry().y() == 60


def test_a_window_off_every_screen_comes_back(player):
    window = player.window
    room = window.screen().availableGeometry()
    window.move(5000, 5000)
    window.keep_on_screen()
    assert room.contains(window.geometry().center())


@pytest.mark.parametrize(
    ("game", "size"),
    [("duo", (1280, 800)), ("chroma", (420, 750)), ("drop", (1280, 800)), ("drop", (420, 750))],
    ids=str,
)
def test_no_widget_outlives_its_screen(player, game, size, no_game_over_guard):
    """A widget with no parent and a connected signal would keep its whole screen in memory."""
    player.resize(*size)
    before = set(QApplication.topLevelWidgets())
    for _ in itertools.chain(tour(player, game), settings_tour(player)):
        pass
    player.go(routes.About())
    player.qtbot.wait(20)
    gc.collect()
    assert not set(QApplication.topLevelWidgets()) - before


def test_a_transition_takes_no_clicks_and_leaves_nothing(player, monkeypatch):
    monkeypatch.setattr(main_window, "Transition", Transition)
    player.click("About")
    assert player.window.findChild(Transition).isVisible()
    assert not isinstance(player.window.childAt(200, 200), Transition)
    player.qtbot.waitUntil(lambda: player.window.findChild(Transition) is None)
