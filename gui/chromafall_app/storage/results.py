"""The results file keeps what each deleted replay earned: its record, its day of a streak and its stars."""

import json
import zlib
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

import msgspec

from chromafall_app.storage.line_file import read_lines, write_lines
from chromafall_app.storage.played_game import Summary, usable


class _Line(msgspec.Struct):
    """Each line of the file is one result."""

    version: int
    result: Summary
    check: int  # since a result has no replay to be checked against


def is_worth_keeping(summary: Summary, own_installations: Collection[str]) -> bool:
    if summary.installation not in own_installations or summary.own_score is None:
        return False
    return summary.finished or (summary.ranked and summary.score > 0)


def parse_results(lines: Iterable[str]) -> list[Summary]:
    return [summary for line in lines if (summary := _parse_line(line))]


def _parse_line(line: str) -> Summary | None:
    try:
        stored = msgspec.json.decode(line, type=dict[str, Any])
        if stored.get("check") == _checksum(stored.get("result")):
            return usable(msgspec.convert(stored, _Line).result)
    except (msgspec.MsgspecError, RecursionError):
        pass
    return None


def _write_line(summary: Summary) -> str:
    return msgspec.json.encode(_Line(1, summary, _checksum(msgspec.to_builtins(summary)))).decode()


def _key(summary: Summary) -> tuple[str, str, bool]:
    return summary.identity, summary.input_hash, summary.finished


def _checksum(result: object) -> int:
    return zlib.crc32(json.dumps(result, sort_keys=True).encode())


class Results:
    """This reads and changes the results file. A method that cannot do so raises OSError."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> list[Summary]:
        return parse_results(read_lines(self.path))

    def keep(self, summaries: Iterable[Summary]) -> int:
        """Add those results that are new, and return how many there were."""
        old = read_lines(self.path)
        known, lines = set(map(_key, parse_results(old))), []
        for summary in summaries:
            if _key(summary) not in known:
                known.add(_key(summary))
                lines.append(_write_line(summary))
        if lines:
            write_lines(self.path, [*old, *lines])
        return len(lines)

    def forget(self, identity: str) -> None:
        """Remove one game's result. Lines that this version cannot read stay."""
        parsed = ((line, _parse_line(line)) for line in read_lines(self.path))
        write_lines(self.path, [line for line, kept in parsed if not (kept and kept.identity == identity)])
