"""These helpers read, write and lock the app's files."""

import contextlib
import hashlib
import json
import os
from pathlib import Path

from PySide6.QtCore import QIODevice, QLockFile, QSaveFile

from chromafall.position_code import is_code
from chromafall.replay.writer import retry_while_busy
from chromafall_app.storage import folders

MAX_JSON_BYTES = 1 << 20


def read_small_file(path: Path) -> str:
    """Return a file's text in any encoding that JSON allows, or raise OSError if it stays shut."""
    data = bytearray()

    def read() -> None:
        with path.open("rb") as file:
            data[:] = file.read(MAX_JSON_BYTES)

    retry_while_busy(read)
    return decode(bytes(data))


def code_in(path: Path) -> str:
    """Return the position code that a file holds, if it holds one."""
    with contextlib.suppress(OSError):
        if path.is_file() and is_code(text := read_small_file(path)):
            return text
    return ""


def decode(data: bytes) -> str:
    """Return the text of JSON. A letter in some other encoding becomes U+FFFD, and spoils nothing else."""
    return data.decode(json.detect_encoding(data), "replace")


def write_file(path: Path, data: bytes) -> None:
    """Replace a file whole, or leave it as it was and raise OSError."""

    def write() -> None:
        file = QSaveFile(str(path))
        if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit()):
            busy = file.error() == QSaveFile.FileError.RenameError
            raise (PermissionError if busy else OSError)(0, file.errorString(), str(path))

    retry_while_busy(write)


class FileLock:
    """A file lock keeps a second window from writing to a game that this one has open."""

    def __init__(self, replay: Path) -> None:
        # It is kept out of the replays folder, which sync tools copy.
        self._folder = folders.data_folder() / "locks"
        name = hashlib.blake2b(os.fsencode(replay.name), digest_size=8).hexdigest()
        self._file = QLockFile(str(self._folder / name))
        self._file.setStaleLockTime(0)  # it is held for a whole game, and is stale once its process is gone

    def acquire(self) -> bool:
        """Return False if another window holds it. Where no lock can be made, saving matters more."""
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        return self._file.tryLock(0) or self._file.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._file.unlock()

    def for_replay(self, path: Path) -> "FileLock":
        return FileLock(path)
