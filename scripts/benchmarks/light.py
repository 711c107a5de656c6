"""This benchmark measures the program's start-up time, its memory, and how much of a core it takes."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import psutil
from PySide6.QtCore import QCoreApplication, QEvent

import chromafall
import chromafall_app
from benchmarks.frames import choose_display, open_window, play_screen, wait
from chromafall.bots import autoplay
from chromafall.games import GAMES
from chromafall_app.shell.main_window import MainWindow
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes

# Both end at the first turn of the event loop after their first paint.
FIRST_FRAME = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
def painted(*given):
    QTimer.singleShot(0, lambda: os._exit(0))
"""
BARE = f"""{FIRST_FRAME}
from PySide6.QtWidgets import QLabel
class Bare(QLabel):
    def paintEvent(self, event):
        painted(super().paintEvent(event))
application = QApplication([])
window = Bare("Chromafall")
window.resize(1280, 800)
window.show()
application.exec()
"""
OURS = f"""{FIRST_FRAME}
from PySide6.QtCore import QEvent, QObject
class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            painted()
        return False
watcher, run = Watcher(), QApplication.exec
def run_watched(*given):
    for window in QApplication.topLevelWidgets():
        window.installEventFilter(watcher)
    return run()
QApplication.exec = run_watched
from chromafall_app.cli import main
main([])
"""
# This is the real program, which prints a line on reaching each state and stays in it.
RUNNING = """
import sys
from PySide6.QtCore import Qt, QTimer
from chromafall.games import GAMES
from chromafall_app.shell.launch import launch
from chromafall_app.storage.request import GameRequest
from chromafall_app.audio.cue import Cue
from chromafall_app.ui import routes
def first(window):
    window.router.open_from_home(routes.Play(GameRequest(GAMES[sys.argv[1]], {}, 1)))
    def pause():
        window.current.pause()
        print("pause", flush=True)
    def go_home():
        window.router.go_home()
        QTimer.singleShot(12_000, lambda: print("Home", flush=True))  # once its picture rests
    steps = [
        lambda: window.sound.play(Cue("lock")),
        lambda: print("play" if window.current.loop.running else "stopped", flush=True),
        pause,
        go_home,
    ]
    for ms, step in zip((2000, 3000, 9500, 16000), steps):
        # A coarse timer may fire 5% early, inside the measure of the state before.
        QTimer(window, singleShot=True, timerType=Qt.TimerType.PreciseTimer, timeout=step).start(ms)
launch(first)
"""


def report() -> None:
    choose_display()
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # it mixes as any other does, and needs no device
    for package in chromafall, chromafall_app:
        compileall.compile_dir(package.__path__[0], quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as home:
        os.environ["CHROMAFALL_HOME"] = home
        Path(home, "settings.json").write_text('{"version": 1}')
        turns = [(_time(BARE), _time(OURS)) for _ in range(11)]
        bare, ours = map(median, zip(*turns, strict=True))
        print(
            f"\nfirst frame: Home {ours:.0f} ms, a bare window {bare:.0f}: {ours / bare:.2f} times (target 2)"
        )
        for game in GAMES:
            _report_running(game)
    with open_window() as window:
        window.store.is_first_start = False
        window.start_devices()
        _report_growth("games", 200, [partial(_play, window, game) for game in GAMES])
        _report_growth("changes of screen", 1000, _screen_changes(window))


def _time(program: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", program], check=True)
    return 1000 * (time.perf_counter() - start)


def _report_running(game: str) -> None:
    with subprocess.Popen([sys.executable, "-c", RUNNING, game], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        started, figures = psutil.Process(child.pid), []
        for line in islice(child.stdout, 3):
            process = [started, *started.children()][-1]  # on Windows, an environment's python is a launcher
            time.sleep(0.7)
            share = process.cpu_percent(5)
            figures.append(
                f"{line.strip()} {process.memory_info().rss / 2**20:.0f} MiB, {share:.1f}% of a core"
            )
        child.kill()
    if len(figures) < 3 or not figures[0].startswith("play"):
        sys.exit("bench: the game stopped; keep its window in front")
    print(f"{game}: {'; '.join(figures)}")


def _play(window: MainWindow, game: str) -> None:
    window.router.open_from_home(routes.Play(GameRequest(GAMES[game], {})))
    screen = play_screen(window)
    autoplay(screen.session, "random", 15)
    screen.session.end()
    screen.game.jump()
    screen.enter()


def _screen_changes(window: MainWindow) -> list[Callable[[], object]]:
    played_game, duo = play_screen(window).autosave.played_game(), GAMES["duo"]
    return [
        window.router.go_home,
        partial(window.router.open_from_home, routes.Library()),
        partial(window.router.open_from_home, routes.Progress()),
        partial(window.router.open_from_home, routes.Settings()),
        partial(window.router.open_from_home, routes.Guide()),
        partial(window.router.open_from_home, routes.About()),
        lambda: window.router.open_from_home(routes.Options(duo.id)),
        lambda: window.router.open_from_home(routes.Lesson(duo.id)),
        lambda: window.router.open_from_home(routes.Library(), routes.Analysis(played_game, playing=True)),
        partial(window.router.open_from_home, routes.PositionEditor()),
    ]


def _report_growth(what: str, count: int, steps: list[Callable[[], object]]) -> None:
    sizes = []
    for done, step in enumerate(islice(cycle(steps), count), 1):
        step()
        wait(15)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if done % (count // 5) == 0:
            sizes.append(f"{psutil.Process().memory_info().rss / 2**20:.0f}")
    print(f"MiB after each fifth of {count:,} {what}: {', '.join(sizes)}")
