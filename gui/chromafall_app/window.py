"""The one window. It shows a screen at a time, and takes the player between them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QWidget

from chromafall import BadReplay
from chromafall.games.spec import Spec
from chromafall.replay.writer import Recorder
from chromafall_app.games.registry import presenters
from chromafall_app.home.home import Home
from chromafall_app.home.options import OptionsScreen
from chromafall_app.play.screen import PlayScreen
from chromafall_app.request import Request
from chromafall_app.storage.store import Store
from chromafall_app.themes.look import look
from chromafall_app.themes.stylesheet import stylesheet
from chromafall_app.widgets.backdrop import paint_backdrop
from chromafall_app.widgets.menu import Menu, Screen

SMALLEST = (400, 600)
USUAL = (1280, 800)


class Window(QWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.current: Screen | None = None
        self._backdrop = QPixmap()
        self._notices = self._settings_problems()
        self.setWindowTitle("Chromafall")
        self.setMinimumSize(*SMALLEST)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if not self.restoreGeometry(store.settings.window):
            self.resize(*USUAL)
            self.keep_on_screen()
        look.fit(self.width(), self.height())
        self._restyle()
        look.changed.connect(self._restyle)
        standard = QKeySequence.StandardKey
        for keys, does in (
            ([*QKeySequence.keyBindings(standard.FullScreen), QKeySequence("F11")], self.toggle_full_screen),
            ([*QKeySequence.keyBindings(standard.Quit), QKeySequence("Ctrl+Q")], self.close),
        ):
            shortcut = QShortcut(self)
            shortcut.setKeys(list(dict.fromkeys(keys)))
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(does)

    def go_home(self, notice: str = "") -> None:
        self._leave()
        notices, self._notices = [*self._notices, notice], []
        self._show_menu(partial(Home, self, "\n".join(filter(None, notices))))

    def go_options(self, spec: Spec) -> None:
        self.store.settings.last_game = spec.id
        self._leave()
        self._show_menu(partial(OptionsScreen, presenters()[spec.id], self))

    def play(self, request: Request) -> None:
        self._play(self.store.begin(request), request)

    def resume(self, path: Path) -> None:
        try:
            recorder = Recorder.resume(path)
        except (BadReplay, OSError) as error:
            self.store.unplayable.add(path)
            cause = error.strerror if isinstance(error, OSError) else error
            self.go_home(self.tr("The saved game cannot be resumed: {0}.").format(cause))
            return
        session = recorder.session
        daily, practice = recorder.header.daily is not None, recorder.header.practice
        self._play(recorder, Request(session.spec, session.options, daily=daily, practice=practice))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keep_on_screen(self) -> None:
        """Come back whole from a screen that was unplugged, or is too small."""
        if self.isFullScreen() or self.isMaximized():
            return
        screen = QGuiApplication.screenAt(self.geometry().center()) or QGuiApplication.primaryScreen()
        room = screen.availableGeometry()
        if not room.contains(self.frameGeometry()):
            self.resize(self.size().boundedTo(room.size() - (self.frameSize() - self.size())))
            bounds = self.frameGeometry()
            bounds.moveCenter(room.center())
            self.move(max(bounds.x(), room.x()), max(bounds.y(), room.y()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave()

    def resizeEvent(self, event: QResizeEvent) -> None:
        portrait = look.portrait
        look.fit(self.width(), self.height())
        self._backdrop = QPixmap()
        if portrait != look.portrait and isinstance(self.current, Menu):
            self._show(self._make_menu())
        if self.current:
            self.current.setGeometry(self.rect())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._backdrop = QPixmap()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._backdrop.isNull():
            self._backdrop = QPixmap(self.size() * self.devicePixelRatioF())
            self._backdrop.setDevicePixelRatio(self.devicePixelRatioF())
            self._backdrop.fill(look.theme.ground)
            with QPainter(self._backdrop) as painter:
                paint_backdrop(painter, self.size())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def _play(self, recorder: Recorder, request: Request) -> None:
        self.store.settings.last_game = request.spec.id
        self.store.keep_options(request.spec, request.options)
        self._leave()
        self._show(PlayScreen(presenters()[request.spec.id], recorder, request, self))

    def _leave(self) -> None:
        """Put everything on disk, so that the next screen reads what the last one did."""
        if self.current:
            self.current.leave()
        self.store.index.close()
        if self.isVisible():
            self.store.settings.window = bytes(self.saveGeometry().data())
        try:
            self.store.file.save()
        except OSError as error:
            notice = self.tr("Nothing can be saved in {0} ({1}).").format(
                self.store.file.path.parent, error.strerror
            )
            if notice not in self._notices:
                self._notices.append(notice)

    def _show_menu(self, make: Callable[[], Menu]) -> None:
        self._make_menu = make  # for making it anew when the window turns portrait or wide
        self._show(make())

    def _show(self, screen: Screen) -> None:
        old, self.current = self.current, screen
        screen.setParent(self)
        screen.setGeometry(self.rect())
        screen.show()
        screen.enter()
        if old:
            old.hide()
            old.deleteLater()

    def _restyle(self) -> None:
        self.setStyleSheet(stylesheet())

    def _settings_problems(self) -> list[str]:
        file, problems = self.store.file, []
        if file.set_aside:
            problems.append(
                self.tr("The settings could not be read, and were set aside as {0}.").format(file.set_aside)
            )
        if file.bad_keys:
            text = self.tr("These settings were not valid, and are back at their defaults: {0}.")
            problems.append(text.format(", ".join(file.bad_keys)))
        return problems
