"""This module sends random input to the real window, on a clock that runs fast."""

import sys
import threading
import traceback
from collections import Counter
from collections.abc import Callable
from itertools import count
from random import Random
from unittest.mock import patch

import shiboken6
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from chromafall_app.gameview import game_loop
from chromafall_app.gameview.live_screen import LiveScreen
from chromafall_app.screens.play import countdown
from chromafall_app.screens.play.screen import PlayScreen
from chromafall_app.shell.launch import start_qt
from chromafall_app.shell.main_window import MainWindow
from chromafall_app.storage.store import Store
from chromafall_app.ui.widgets import files, overlay
from monkeying.damage import Damage
from monkeying.ledger import Ledger
from monkeying.shortcuts import go_anywhere

KEY_NAMES = (
    "Left Right Up Down Space " * 6
    + "Return Tab " * 4
    + "Escape Backtab Backspace Delete Home End PageUp PageDown Comma Period Shift Minus Plus F1 F3 F5 F11 "
    + " ".join("ACDFHIJKLNPRSUVWXYZ0159")
)
KEYS = [Qt.Key[f"Key_{name}"] for name in KEY_NAMES.split()]
NO_MODIFIER = Qt.KeyboardModifier.NoModifier
MODIFIERS = [*[NO_MODIFIER] * 20, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier]
BUTTONS = [*[Qt.MouseButton.LeftButton] * 5, Qt.MouseButton.RightButton]
EVENTS_PER_SHORTCUT = 120


class Monkey:
    """A monkey uses the app and harms its files at random, and notes every exception and every move."""

    def __init__(self, seed: int) -> None:
        start_qt()
        self.seen, self.faults = Counter[str](), list[str]()
        self.ledger = Ledger()
        self.damage = Damage(Random(seed), self.ledger.forget)
        self._rng, self._clock = Random(seed), 0
        self._shortcuts_taken = count()
        self._other_window = QWidget()
        self._open()

    def run(self, events: int, progress: Callable[[int], object] = bool) -> None:
        loop, timer, closer = QEventLoop(), QTimer(singleShot=True), QTimer(interval=50)

        def step() -> None:
            progress(done := self.seen.total())
            try:
                self._act(done)
            finally:
                if done + 1 < events:
                    timer.start()
                else:
                    loop.quit()

        def close_dialog() -> None:
            """Shut a file dialog at once, since real files are within its reach."""
            if dialog := QApplication.activeModalWidget():
                dialog.close()

        timer.timeout.connect(step)
        closer.timeout.connect(close_dialog)
        closer.start()
        with (
            patch.object(sys, "excepthook", lambda kind, error, trace: self._note_fault(error)),
            patch.object(threading, "excepthook", lambda seen: self._note_fault(seen.exc_value)),
            patch.object(game_loop, "clocks", lambda: (self._clock, self._clock)),
            patch.object(countdown, "COUNT_TIME", 1),
            patch.object(files, "show_folder", bool),
        ):
            timer.start()
            loop.exec()
            self.damage.lift()
            self._quit()
            self.ledger.check_all()
            self._other_window.close()

    def _open(self) -> None:
        self.window = MainWindow(Store())
        self.window.router.go_home()
        self.window.show()
        self.window.start_devices()
        self.window.activateWindow()

    def _quit(self) -> None:
        if self.window.isVisible():
            self.window.close()
        else:  # it found Quit
            self.ledger.excuse(self.window.store.unsaved)
        self.ledger.follow(None, self.window.store)

    def _note_fault(self, error: BaseException | None) -> None:
        self.faults.append("".join(traceback.format_exception(error)))

    def _act(self, done: int) -> None:
        if not self.window.isVisible():
            self._quit()
            self.window.deleteLater()
            self._open()
        screen = self.window.current
        assert screen
        self.ledger.follow(screen, self.window.store)  # a timer may have changed it
        top = [screen, *(each for each in screen.findChildren(overlay.Overlay) if each.isVisible())][-1]
        self.seen[type(top).__name__] += 1
        popup = QApplication.activePopupWidget()
        if not (popup or self.window.isActiveWindow()):
            self.window.activateWindow()
        elif done % EVENTS_PER_SHORTCUT == 0 and not popup:
            go_anywhere(self.window, self._rng, next(self._shortcuts_taken))
        else:
            acts = [
                self._key,
                self._hold,
                self._click,
                self._drag,
                self._press_button,
                self._resize,
                self._blur,
                self._harm,
                self._lift_harm,
            ]
            weights = [200 if isinstance(top, LiveScreen) else 50, 8, 12, 6, 10, 1.5, 1, 9, 2]
            [act] = self._rng.choices(acts, weights)
            act(popup or self.window)
        if isinstance(screen, LiveScreen) and screen is self.window.current:
            self._clock += self._rng.choice([0, 16, 60, 200, 600])
            screen.loop.tick()
        self.ledger.follow(self.window.current, self.window.store)

    def _harm(self, target: QWidget) -> None:
        screen = self.window.current
        self.damage.strike(screen.autosave.writer.path if isinstance(screen, PlayScreen) else None)
        self.ledger.note_harm()

    def _lift_harm(self, target: QWidget) -> None:
        self.damage.lift()

    def _key(self, target: QWidget) -> None:
        QTest.keyClick(target.windowHandle(), self._rng.choice(KEYS), self._rng.choice(MODIFIERS))

    def _hold(self, target: QWidget) -> None:
        press_or_release = self._rng.choice([QTest.keyPress, QTest.keyRelease])
        press_or_release(target.windowHandle(), self._rng.choice(KEYS))

    def _point(self, target: QWidget) -> QPoint:
        return QPoint(self._rng.randrange(1, target.width()), self._rng.randrange(1, target.height()))

    def _click(self, target: QWidget) -> None:
        click = self._rng.choice([QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick])
        click(target.windowHandle(), self._rng.choice(BUTTONS), NO_MODIFIER, self._point(target))

    def _drag(self, target: QWidget) -> None:
        handle, start, end = target.windowHandle(), self._point(target), self._point(target)
        QTest.mousePress(handle, BUTTONS[0], NO_MODIFIER, start)
        if shiboken6.isValid(handle):  # a menu may close at any step
            QTest.mouseMove(handle, (start + end) / 2)
        if shiboken6.isValid(handle):
            QTest.mouseRelease(handle, BUTTONS[0], NO_MODIFIER, end)

    def _press_button(self, target: QWidget) -> None:
        buttons = [
            each for each in target.findChildren(QAbstractButton) if not each.visibleRegion().isEmpty()
        ]
        if buttons:
            button = self._rng.choice(buttons)
            QTest.mouseClick(
                target.windowHandle(), BUTTONS[0], NO_MODIFIER, button.mapTo(target, button.rect().center())
            )

    def _resize(self, target: QWidget) -> None:
        self.window.showNormal()
        self.window.resize(self._rng.randrange(300, 1700), self._rng.randrange(400, 1100))

    def _blur(self, target: QWidget) -> None:
        self._other_window.show()
        self._other_window.activateWindow()
