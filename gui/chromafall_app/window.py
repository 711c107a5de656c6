"""The window as a guide: it takes the player between the screens."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
)

from chromafall import BadReplay
from chromafall.games.spec import Spec
from chromafall.replay.writer import Recorder
from chromafall_app.background import in_background
from chromafall_app.frame import Frame
from chromafall_app.games.registry import presenters
from chromafall_app.home.home import Home
from chromafall_app.home.options import OptionsScreen
from chromafall_app.play.screen import PlayScreen
from chromafall_app.replays.browser import Browser
from chromafall_app.replays.listing import Wanted
from chromafall_app.replays.viewer import Viewer
from chromafall_app.request import Request
from chromafall_app.statistics.screen import Statistics
from chromafall_app.storage.record import Record
from chromafall_app.storage.store import Store
from chromafall_app.widgets.text import one_line


class Window(Frame):
    def __init__(self, store: Store) -> None:
        super().__init__(store.settings.window)
        self.store = store
        self._wanted = Wanted()
        self._loading = self._warned = False
        self.setAcceptDrops(True)
        self._notices = self._settings_problems()

    def go_home(self, notice: str = "") -> None:
        self._leave()
        owed = self.tr(
            "Games not saved yet: {0}. Make room on the disk, or make the replays folder writable."
        )
        notices = [*self._notices, owed.format(len(self.store.owed)) * bool(self.store.owed), notice]
        self._notices = []
        self._show_menu(partial(Home, self, "\n".join(filter(None, notices))))

    def go_options(self, spec: Spec) -> None:
        self.store.settings.last_game = spec.id
        self._leave()
        self._show_menu(partial(OptionsScreen, presenters()[spec.id], self))

    def play(self, request: Request) -> None:
        self._play(self.store.begin(request), request)

    def resume(self, path: Path) -> None:
        self.store.write_owed()
        if any(recorder.path == path for recorder in self.store.owed):  # its file is behind
            self.go_home()
            return
        try:
            recorder = Recorder.resume(path)
        except (BadReplay, OSError) as error:
            self.store.unplayable.add(path)
            cause = error.strerror if isinstance(error, OSError) else error
            self.go_home(self.tr("The saved game cannot be resumed: {0}.").format(cause))
            return
        session = recorder.session
        daily, practice = recorder.header.daily is not None, recorder.header.practice
        seats = recorder.header.seats
        self._play(
            recorder, Request(session.spec, session.options, daily=daily, practice=practice, seats=seats)
        )

    def go_replays(self, chosen: Path | None = None, notice: str = "") -> None:
        self._leave()
        self.store.index.retry_damaged()
        self._show_menu(partial(Browser, self, self._wanted, chosen, notice))

    def go_statistics(self) -> None:
        self._leave()
        self._show_menu(partial(Statistics, self))

    def watch(self, record: Record) -> None:
        self._leave()
        self._show(Viewer(record, self))

    def load(self, path: Path, then: Callable[[Record], object]) -> None:
        self._read(
            [path],
            lambda records, refusals: then(records[0]) if records else self.go_replays(path, refusals[0]),
        )

    def open_files(self, paths: Sequence[Path]) -> None:
        if paths:
            self._read(paths, self.take_in)

    def take_in(self, records: Sequence[Record], refusals: Sequence[str]) -> None:
        """Import replays that have been checked. A single one is also shown."""
        self._leave()
        taken, troubles, self._wanted = [], list(refusals), Wanted()
        for record in records:
            try:
                taken.append(self.store.library.take(record))
            except OSError as error:
                taken.append(record)
                troubles.append(self.tr("The replay cannot be kept: {0}.").format(error.strerror))
        if len(taken) == 1 and not refusals:
            self._show(viewer := Viewer(taken[0], self))
            viewer.table.say("\n".join(troubles))
        else:
            more = [self.tr("And {0} more.").format(len(troubles) - 3)] * (len(troubles) > 3)
            self.go_replays(taken[-1].path if taken else None, "\n".join(troubles[:3] + more))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        self.open_files([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave()
        if self.store.owed and not self._warned:
            self._warned = True
            event.ignore()
            self.go_home(self.tr("Quit again to leave without them."))
        else:
            self.store.index.close()

    def _read(self, paths: Sequence[Path], then: Callable[[list[Record], list[str]], object]) -> None:
        """Play files through off the window's thread. Nothing follows if the player has gone elsewhere."""
        refused, screen = self.tr("{0} cannot be opened: {1}."), self.current

        def work() -> tuple[list[Record], list[str]]:
            records, refusals = [], []
            for path in paths:
                try:
                    records.append(Record.read(path))
                except BadReplay as error:
                    refusals.append(refused.format(one_line(path.name, 60), error))
            return records, refusals

        def done(read: tuple[list[Record], list[str]]) -> None:
            self._loading = False
            QGuiApplication.restoreOverrideCursor()
            if self.current is screen:
                then(*read)

        if not self._loading:
            self._loading = True
            QGuiApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
            in_background(self, work, done)

    def _play(self, recorder: Recorder, request: Request) -> None:
        self.store.settings.last_game = request.spec.id
        if not request.seats:  # or they are a replay's, and not the player's choice
            self.store.keep_options(request.spec, request.options)
        self._warned = False
        self._leave()
        self._show(PlayScreen(presenters()[request.spec.id], recorder, request, self))

    def _leave(self) -> None:
        """Put everything on disk, so that the next screen reads what the last one did."""
        if self.current:
            self.current.leave()
        self.store.write_owed()
        self.store.index.look_again()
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
