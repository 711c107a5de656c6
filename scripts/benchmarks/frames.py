"""This benchmark measures the cost of a frame in the real window, and of doing nothing in a menu."""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice, pairwise

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from chromafall import Board, resolve
from chromafall.core.position import Position
from chromafall.core.start import Start
from chromafall.games import GAMES
from chromafall.replay.header import Seat
from chromafall_app.screens.home.picture import GamePicture
from chromafall_app.screens.play.screen import PlayScreen
from chromafall_app.screens.play.versus_screen import VersusScreen
from chromafall_app.shell.launch import start_qt
from chromafall_app.shell.main_window import MainWindow
from chromafall_app.storage.request import GameRequest
from chromafall_app.storage.store import Store
from chromafall_app.ui import routes

CHAINS = 5
DUO = GAMES["duo"]


def report() -> None:
    with open_window() as window:
        window.store.settings.effects = "lavish"
        costs = sorted(cost for board in _long_chains() for cost in _frame_costs(window, board))
        bare = sorted(_repaint_costs(window))
        median, worst = costs[len(costs) // 2], costs[len(costs) * 99 // 100]
        where = f"{window.width()} x {window.height()} on {QApplication.platformName()}"
        print(f"ms of CPU a frame, over {len(costs)} frames of full-board Duo Arcade chains, at {where}")
        print(f"  median {median:.2f}, 99th percentile {worst:.2f} (target 5), most {costs[-1]:.2f}")
        print(f"  repainting the whole window once takes {bare[len(bare) // 2]:.2f}")
        for both in False, True:
            costs = sorted(
                cost for board in _long_chains() for cost in _versus_costs(window, board, both=both)
            )
            median, worst = costs[len(costs) // 2], costs[len(costs) * 99 // 100]
            where = "on both boards at once" if both else "beside rival 8"
            print(f"  in Versus, {where}: median {median:.2f}, 99th percentile {worst:.2f} (target 5)")
        for game in GAMES:
            delays = sorted(_key_delays(window, game))
            print(f"  ms from a key to its paint in {game}: median {delays[20]:.1f}, most {delays[-1]:.1f}")
        play_screen(window).pause()
        print(f"paints in a second: pause {_paints()}", end="")
        window.router.open_from_home(routes.Options(DUO.id))
        print(f", options {_paints()}", end="")
        window.router.go_home()
        while any(picture.playing for picture in window.findChildren(GamePicture)):
            wait(100)
        print(f", Home {_paints()}")


def choose_display() -> None:
    """Draw off screen if there is no display, in child processes too."""
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@contextmanager
def open_window() -> Iterator[MainWindow]:
    """Open the main window at 1280 x 800, with a temporary folder for its files."""
    choose_display()
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHROMAFALL_HOME"] = home
        start_qt()
        window = MainWindow(Store())
        window.resize(1280, 800)
        window.show()
        window.activateWindow()
        try:
            yield window
        finally:
            window.close()


def play_screen(window: MainWindow) -> PlayScreen:
    assert isinstance(window.current, PlayScreen)
    return window.current


def wait(ms: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def _long_chains() -> list[Board]:
    """Return the longest-chaining boards that are full but for the piece's rows and one cell a row."""
    from benchmarks.positions import dense  # with NumPy, which must not be there when memory is measured

    boards = []
    for board in islice(dense(DUO, "arcade", lowest=24), 60):
        cells = bytearray(board.cells[:220].ljust(240, b"\0"))
        for y in range(2, 22):
            cells[y * 10 + y * 7 % 10] = 0
        boards.append(Board(board.grid, bytes(cells)))
    return sorted(boards, key=lambda board: -sum(resolve(board)[2:]))[:CHAINS]


def _frame_costs(window: MainWindow, board: Board) -> list[float]:
    """Return the ms of CPU between wakes of the game's timer: rules, saving, effects, paint and flush."""
    options = {"edition": "arcade", "style": "relax", "speed": "untimed"}
    window.router.open_from_home(
        routes.Play(GameRequest(DUO, options, seed=1, start=Start(Position(tuple(board.rows())))))
    )
    wait(600)
    return _costs_of_drop(play_screen(window), time.process_time)


def _versus_costs(window: MainWindow, board: Board, *, both: bool) -> list[float]:
    """Only the window's own thread is counted here, since a rival searches on another."""
    options = {"mode": "versus", "style": "relax"}
    seats = [Seat(), Seat() if both else Seat("bot", "rival8")]
    start = Start(Position(tuple(board.rows())))
    window.router.open_from_home(routes.Play(GameRequest(DUO, options, seed=1, start=start, seats=seats)))
    screen = play_screen(window)
    assert isinstance(screen, VersusScreen)
    wait(1300)
    if screen.second_input:
        screen.second_input.tap("hard_drop")
    return _costs_of_drop(screen, time.thread_time)


def _costs_of_drop(screen: PlayScreen, clock: Callable[[], float]) -> list[float]:
    stamps, own = [clock()], screen.session.match.playfields[0]
    screen.game_view.pressed.emit("hard_drop")
    loop = QEventLoop()

    def stamp() -> None:
        stamps.append(clock())
        if screen.overlay or not (screen.game_view.animating or (not own.to_move() and own.deadline())):
            loop.quit()

    screen.loop.ticked.connect(stamp)
    screen.loop.froze.connect(loop.quit)
    loop.exec()
    screen.loop.ticked.disconnect(stamp)
    if screen.overlay and not screen.session.over:
        sys.exit("bench: the game paused; keep its window in front")
    return [1000 * (after - before) for before, after in pairwise(stamps)]


def _repaint_costs(window: MainWindow) -> Iterator[float]:
    for _ in range(21):
        start = time.process_time()
        window.repaint()
        yield 1000 * (time.process_time() - start)


def _key_delays(window: MainWindow, game: str) -> Iterator[float]:
    """Yield the ms on the clock from each press of an arrow key until the board has been painted."""
    window.router.open_from_home(routes.Play(GameRequest(GAMES[game], {}, seed=1)))
    viewport, counter = play_screen(window).game_view.board.viewport(), _PaintCounter()
    viewport.installEventFilter(counter)
    wait(3000)
    for key in [Qt.Key.Key_Left, Qt.Key.Key_Right] * 20:
        counter.count, start = 0, time.perf_counter()
        QTest.keyClick(window.windowHandle(), key)
        while not counter.count:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        yield 1000 * (time.perf_counter() - start)
        wait(150)


class _PaintCounter(QObject):
    """This event filter counts the paints of what it watches."""

    count = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.count += 1
        return False


def _paints() -> int:
    wait(300)
    counter, application = _PaintCounter(), QApplication.instance()
    assert application
    application.installEventFilter(counter)
    wait(1000)
    application.removeEventFilter(counter)
    return counter.count
