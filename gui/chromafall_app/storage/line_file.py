"""Results and exercises are kept a line each, so that a damaged line loses only itself."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from chromafall.replay.writer import retry_while_busy
from chromafall_app.storage.files import decode, write_file


def read_lines(path: Path) -> list[str]:
    """Return a file's lines, or none if it is missing. This raises OSError if it cannot be read."""
    data = bytearray()
    with contextlib.suppress(FileNotFoundError):
        retry_while_busy(lambda: data.extend(path.read_bytes()))
    return lines_of(bytes(data))


def lines_of(data: bytes) -> list[str]:
    return [line.strip() for line in decode(data).split("\n") if line.strip()]


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, "".join(f"{line}\n" for line in lines).encode())
