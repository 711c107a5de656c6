"""The scanner lets one or two switches work every screen, by offering its choices one after another."""

from collections.abc import Callable, Sequence
from functools import reduce

import shiboken6
from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea, QWidget

from chromafall_app.audio.cue import requests
from chromafall_app.audio.speech import announce
from chromafall_app.input.keys import code_of
from chromafall_app.input.pads import PadPress
from chromafall_app.storage.settings import Settings
from chromafall_app.ui.look import look
from chromafall_app.ui.scan_steps import Step, bounds, popup_steps
from chromafall_app.ui.tiles.painter import inset, outline, rounded
from chromafall_app.ui.widgets.menu import ENTER, Screen
from chromafall_app.ui.widgets.text import CENTRE, draw_line

CHECK_TIME = 100  # ms between looks at whether the choices have changed


class Ring(QWidget):
    """The ring goes round the step's controls, and holds its name where that is needed."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._words = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_step(self, step: Step) -> None:
        box, edge = reduce(QRect.united, map(bounds, step.widgets), QRect()), look.px(6)
        self._words = step.name if step.written else ""
        if step.written:
            middle, box = (
                (box if step.widgets else self.window().rect()).center(),
                QRect(0, 0, look.roomy(190), look.lines(44)),
            )
            box.moveCenter(middle)
        self.setGeometry(box.adjusted(-edge, -edge, edge, edge))
        self.setVisible(not box.isEmpty())
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, theme, radius = QRectF(self.rect()), look.theme, look.px(14)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._words:
                rounded(painter, box, radius, theme.panel)
                draw_line(
                    painter, inset(box, 8), self._words, look.font(20), theme.text, weight=700, align=CENTRE
                )
            outline(painter, box, radius, theme.ground, look.px(6))
            outline(painter, inset(box, 1), radius, theme.text, look.px(4))


class Scanner(QObject):
    """A scan goes into a group when that is chosen, and comes out again after the group's last step."""

    def __init__(self, window: QWidget, screen: Callable[[], Screen | None], settings: Settings) -> None:
        super().__init__(window)
        self._window, self._screen, self._settings, self._ring = window, screen, settings, Ring(window)
        self._levels: list[tuple[Sequence[Step], int]] = []  # each with the place in it, the outermost first
        self._state: object = None
        self._released = (0, 0)  # the last key to come up, and when
        self._shown, self._timer = QElapsedTimer(), QTimer(self, interval=CHECK_TIME)
        self._timer.timeout.connect(self._tick)

    @property
    def step(self) -> Step | None:
        return self._levels[-1][0][self._levels[-1][1]] if self._levels else None

    def follow_settings(self) -> None:
        application = QApplication.instance()
        assert application
        if self._settings.switches == "off":
            self._timer.stop()
            self._ring.hide()
            self._state, self._levels = None, []
            application.removeEventFilter(self)
        elif not self._timer.isActive():
            self._timer.start()
            application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take Space and Enter, unless a dialog of the system's has them."""
        if not (
            isinstance(event, QKeyEvent)
            and isinstance(watched, QWindow)
            and event.key() in (Qt.Key.Key_Space, *ENTER)
        ):
            return False
        if QApplication.activeModalWidget():
            return False
        # X11 repeats a held key as a release and a press with one timestamp, which Qt often fails to mark.
        stroke = event.key(), event.timestamp()
        repeats = event.isAutoRepeat() or (code_of(event) is not None and stroke == self._released)
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
        elif event.type() == QEvent.Type.KeyPress and not repeats:
            self._press(moves=event.key() == Qt.Key.Key_Space)
        return event.type() != QEvent.Type.ShortcutOverride

    def take_pad(self, press: PadPress) -> bool:
        taken = self._timer.isActive() and press.button in ("A", "B")
        if taken and press.down:
            self._press(moves=press.button == "B")
        return taken

    def _press(self, *, moves: bool) -> None:
        if self._follow() or not (step := self.step):
            return  # the press was meant for what has gone
        if moves and self._settings.switches == "two":
            self._advance()
        elif step.inside:
            self._levels.append((step.inside, 0))
            self._show()
        else:
            del self._levels[1:]
            step.choose()
            self._follow(again=True)

    def _tick(self) -> None:
        if not self._window.isActiveWindow() or self._follow() or not self._levels:
            return
        if self._settings.switches == "one" and self._shown.elapsed() >= self._settings.scan_time:
            self._advance()
        elif (step := self.step) and all(map(shiboken6.isValid, step.widgets)):
            self._ring.show_step(step)  # since its controls may have been laid out anew, or scrolled

    def _follow(self, *, again: bool = False) -> bool:
        """Start anew if the choices have changed, and return whether they had."""
        screen, popup = self._screen(), QApplication.activePopupWidget()
        state = screen, popup, screen and screen.scan_state()
        changed, self._state = state != self._state, state
        if screen and (changed or again):
            steps = popup_steps(popup) if isinstance(popup, QMenu) else screen.scan_steps()
            place = 0 if changed or not self._levels else min(self._levels[0][1], len(steps) - 1)
            self._levels = [(steps, place)] if steps else []
            self._show(wait=True)
        return changed

    def _advance(self) -> None:
        steps, place = self._levels.pop()
        if place + 1 < len(steps) or not self._levels:
            self._levels.append((steps, (place + 1) % len(steps)))
        requests.cue.emit("focus")
        self._show()

    def _show(self, *, wait: bool = False) -> None:
        self._shown.start()
        if not (step := self.step) or not all(map(shiboken6.isValid, step.widgets)):
            self._ring.hide()
            return
        for widget in step.widgets[:1]:
            for area in self._window.findChildren(QScrollArea):
                if area.isVisible() and area.isAncestorOf(widget):
                    area.ensureWidgetVisible(widget)
        step.show()
        self._ring.show_step(step)
        announce(self._window, step.name, wait=wait)
