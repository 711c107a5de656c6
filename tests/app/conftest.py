"""These fixtures open the real window for a test, and put the app's look back afterwards."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from chromafall.games import GAMES
from chromafall_app.audio import speech
from chromafall_app.gameview import game_loop
from chromafall_app.i18n import block_names, language
from chromafall_app.screens.home import picture
from chromafall_app.screens.play import countdown, game_over
from chromafall_app.shell import main_window
from chromafall_app.shell.main_window import MainWindow
from chromafall_app.storage.store import Store
from chromafall_app.themes.theme import built_in
from chromafall_app.ui.look import look
from player import Player


@pytest.fixture(scope="session")
def font(qapp, pytestconfig):
    """Use the font that `--font` names, if any, in place of the system's."""
    if family := pytestconfig.getoption("--font"):
        assert QFontDatabase.hasFamily(family), f"the font {family} is not installed"
        qapp.setFont(QFont(family))


@pytest.fixture
def launch(qtbot, monkeypatch, font):
    """Return a function that opens the real window, on a clock that moves only when the test says."""
    clock = [0, 0]
    monkeypatch.setattr(game_loop, "clocks", lambda: tuple(clock))
    monkeypatch.setattr(countdown, "COUNT_TIME", 1)
    monkeypatch.setattr(main_window, "Transition", lambda window: None)  # these two run on the real clock
    monkeypatch.setattr(picture, "WAIT", 10**9)
    monkeypatch.setattr(speech, "_open", lambda: None)
    windows = []

    def launch(offer=False):
        store = Store()
        if not offer:
            store.is_first_start = False
            store.settings.lessons_offered = list(GAMES)
        window = MainWindow(store)
        windows.append(window)
        window.router.go_home()
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Player(window, qtbot, clock)

    yield launch
    for window in windows:
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.close()
    language.use("en")
    look.theme, look.text, look.reduced_motion = built_in("default"), 1.0, False
    look.grid, look.effects, speech.voice.mode = "dots", 1, "auto"
    block_names.use_theme(look.theme)


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def no_game_over_guard(monkeypatch):
    """Let the game-over dialog take keys and clicks at once."""
    monkeypatch.setattr(game_over, "GUARD_TIME", 0)


@pytest.fixture
def hear(player, monkeypatch):
    """Return a function that presses keys, waits, and returns what was said."""
    said = []
    monkeypatch.setattr(speech, "screen_reader_is_active", lambda: True)
    monkeypatch.setattr(speech.voice, "speak", lambda window, text, interrupts: said.append(text))

    def hear(keys="", wait=0):
        for key in keys.split():
            player.tap(key)
            QApplication.processEvents()
        for _ in range(0, wait, 50):
            player.wait(50)
            QApplication.processEvents()
        QApplication.processEvents()
        words = " | ".join(said)
        said.clear()
        return words

    return hear
