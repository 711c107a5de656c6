"""A file bot is a function in somebody's Python file. It runs in a process of its own, which can be ended."""

import importlib.util
import multiprocessing
import os
import pickle
import sys
import threading
import traceback
from collections import deque
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from chromafall.core.view import Placement, View
from chromafall.errors import BotFailed, StillThinking, quoted

LOADING_TIME, MOVE_TIME = 60, 10  # seconds
BRIEF_WAIT = 0.005


class FileBot:
    """After a failure the next move reads the file again, so a game can go on once the bot is mended."""

    def __init__(self, path: Path, function: str) -> None:
        self.name = f"{path.name}:{function}"
        self._source = path.absolute(), function
        self._lock = threading.Lock()
        self._asked: deque[tuple[View, Future[int]]] = deque(maxlen=8)  # the latest, for all its seats
        self._start()

    def __call__(self, view: View) -> Placement:
        return view.placements()[self._ask(pickle.dumps(view))]

    def without_waiting(self, view: View) -> Placement:
        """Raise StillThinking until the answer for this view has come."""
        asked = next((each for each in list(self._asked) if each[0] == view), None)
        if asked is None:
            self._asked.append(asked := (view, Future()))
            threading.Thread(target=self._answer, args=(pickle.dumps(view), asked[1]), daemon=True).start()
        try:
            return view.placements()[asked[1].result(BRIEF_WAIT)]
        except TimeoutError:
            raise StillThinking from None
        except BotFailed:
            self._asked.clear()
            raise

    def _answer(self, view: bytes, answer: Future[int]) -> None:
        try:
            answer.set_result(self._ask(view))
        except BotFailed as error:
            answer.set_exception(error)

    def _ask(self, view: bytes) -> int:
        with self._lock:
            if not self._process.is_alive():
                self._start()
            return self._exchange(view, MOVE_TIME)

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(*self._source, theirs), daemon=True)
        self._process.start()
        theirs.close()
        self._exchange(None, LOADING_TIME)

    def _exchange(self, question: bytes | None, seconds: float) -> int:
        """Return the place of the bot's move in the list. The process sends text in its stead if it fails."""
        try:
            if question:
                self._pipe.send_bytes(question)
            answer = self._pipe.recv() if self._pipe.poll(seconds) else f"gave no answer in {seconds} seconds"
        except (EOFError, OSError):
            answer = "ended its own process"
        if isinstance(answer, int):
            return answer
        self._process.kill()
        self._process.join()
        raise BotFailed(f"the bot {self.name} {answer}")


def _serve(path: Path, function: str, pipe: Connection) -> None:
    """Load the bot, and answer views until something goes wrong."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.stdout = sys.stderr  # what the bot prints must not mix with a command's JSON
    with suppress(OSError):  # if there is no console
        os.dup2(2, 1)  # nor what its libraries and the programs that it runs print
    try:
        choose = getattr(_load(path), function, None)
        answer = 0 if callable(choose) else f"is not a function of {path.name}"
        while choose and isinstance(answer, int):
            pipe.send(answer)
            view = pickle.loads(pipe.recv_bytes())
            moves, move = view.placements(), choose(view)
            is_listed = isinstance(move, Placement) and move in moves
            answer = (
                moves.index(move) if is_listed else f"returned {quoted(move)}, not one of view.placements()"
            )
    except KeyboardInterrupt:
        return
    except (Exception, SystemExit) as error:
        own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        where = f", at line {own[-1].lineno}" if own else ""
        answer = f"raised {type(error).__name__}: {' '.join(str(error).split())[:200]}{where}"
        if own:
            traceback.print_exception(error)
    pipe.send(answer)


def _load(path: Path) -> Any:
    sys.path.insert(0, str(path.parent))  # as for a script, so that it can import the files beside it
    sys.argv = [str(path)]  # or a bot that reads its arguments would be given the game's
    spec = importlib.util.spec_from_file_location("chromafall_bot", path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.dont_write_bytecode = True  # or a file mended within the second could be missed
    spec.loader.exec_module(module)
    return module


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
