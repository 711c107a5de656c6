"""Writes a game to its file as it goes."""

import datetime
import errno
import os
import secrets
import sys
import time
from collections.abc import Callable, Iterable
from io import FileIO
from pathlib import Path
from typing import Self

import msgspec

from chromafall.errors import BadReplay
from chromafall.log import Check
from chromafall.replay.header import Header
from chromafall.replay.reader import read_from
from chromafall.replay.verify import play_through
from chromafall.session import Session

BUSY_PAUSES = (0.01, 0.03, 0.1, 0.3) if sys.platform == "win32" else ()


def _lines(values: Iterable[object]) -> bytes:
    return b"".join(msgspec.json.encode(value) + b"\n" for value in values)


def _now() -> datetime.datetime:
    return datetime.datetime.now().astimezone()


def _last_line(session: Session, ended: datetime.datetime) -> object:
    return {"result": {**session.result(), "ended": ended}}


def save(path: Path, header: Header, session: Session) -> None:
    """Write a whole game at once. A file that is already there is replaced only by a complete one."""
    session = session.clone()
    session.check()
    result = [_last_line(session, _now())] if session.over else []
    write_whole(path, _lines([header, *session.log, *result]))


def write_whole(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a pipe or a device; a folder raises
    else:
        replace_file(Path(os.path.realpath(path)), data)


def replace_file(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


def patiently(change: Callable[[], object]) -> None:
    """Windows will not move or replace an open file, and its scanners open each new one for a moment."""
    for pause in BUSY_PAUSES:
        try:
            change()
            return
        except PermissionError:
            time.sleep(pause)
    change()


class Recorder:
    """Appends to one locked file. After an OSError, the next call writes all that is still owed."""

    def __init__(self, path: Path, header: Header, session: Session) -> None:
        self.path = path
        self.header = header
        self.session = session
        self.ended: datetime.datetime | None = None
        self._file: FileIO | None = None
        self._made = False
        self._text = bytearray(_lines([header]))  # all that the file should hold
        self._size = 0  # how much of that it does
        self._logged = 0  # entries that are in the text
        self._finished = self._abandoned = False
        self._result_at = 0  # where in the text that line starts

    @classmethod
    def resume(cls, path: Path) -> Self:
        """Take up a saved game. Raises BadReplay or OSError, and then leaves the file as it was."""
        file = FileIO(path, "r+")
        try:
            if not _lock(file):
                raise BadReplay("the game is open in another window")
            with path.open("rb") as reading:
                replay = read_from(reading)
            if replay.result is not None:
                raise BadReplay("the game is finished")
            recorder = cls(path, replay.header, play_through(replay))
            in_place = file.read(len(replay.whole)) == replay.whole
        except BaseException:
            file.close()
            raise
        recorder._file, recorder._made, recorder._logged = file, True, len(recorder.session.log)
        recorder._size = len(replay.whole) if in_place else 0
        recorder._text = bytearray(replay.whole + (b"" if replay.whole.endswith((b"\n", b"\r")) else b"\n"))
        return recorder

    @property
    def text(self) -> bytes:
        """All that the file should hold, whether or not it could be written."""
        self._take_log()
        return bytes(self._text)

    def write(self) -> None:
        self._take_log()
        if self._made and not self.path.exists():  # it was deleted under us
            self._let_go()
            self._made, self._size = False, 0
        if self._size == len(self._text):
            return
        file = self._file or self._create()
        file.seek(self._size)
        while file.tell() < len(self._text):
            file.write(self._text[file.tell() :])
        file.truncate()  # a torn tail may have been longer
        self._size = len(self._text)

    def close(self) -> None:
        """End the file with the result, or as a saved game if there is none."""
        if not self._finished:
            self._finished = True
            if not self.session.over:
                self.session.check()
            self._take_log()
            self._result_at = len(self._text)
            if self.session.over:
                self.ended = _now()
                self._text += _lines([_last_line(self.session, self.ended)])
        try:
            self.write()
            if self._file:
                os.fsync(self._file.fileno())
        finally:
            self._let_go()

    def abandon(self) -> None:
        """Take nothing after the last check: an error may have left the game half changed since."""
        if not self._finished:
            news = self.session.log[self._logged :]
            while news and not isinstance(news[-1], Check):
                news.pop()
            self._text += _lines(news)
        self._finished = self._abandoned = True

    def reopen(self) -> None:
        """Take the result back, for an undo after the end."""
        if self._finished and not self._abandoned:
            self._finished, self.ended = False, None
            del self._text[self._result_at :]
            self._size = min(self._size, self._result_at)

    def _take_log(self) -> None:
        if not self._abandoned:
            self._text += _lines(self.session.log[self._logged :])
            self._logged = len(self.session.log)

    def _let_go(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _create(self) -> FileIO:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._file = FileIO(self.path, "r+" if self._made else "x")
        self._made = True
        if not _lock(self._file):
            self._let_go()
            raise OSError(errno.EBUSY, "the game is open in another window")
        return self._file


def _lock(file: FileIO) -> bool:
    """False if another process is writing this game. The lock goes when the file is closed."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # A lock on Windows keeps readers out too, so it goes on a byte far past the end.
            file.seek(1 << 30)
            try:
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            finally:
                file.seek(0)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError as error:
        # Some network drives have no locks, and saving matters more. Wine refuses with no cause at all.
        return bool(error.errno)
    return True
