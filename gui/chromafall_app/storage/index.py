"""An index of the replay files, for best scores. The files are the truth: this can always be rebuilt."""

import contextlib
import datetime
import json
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from chromafall import BadReplay
from chromafall.log import Check, Hint, Undo
from chromafall.replay.header import SUFFIX, Header
from chromafall.replay.reader import Replay, read_file

SCHEMA_VERSION = 3
SCHEMA = f"""
    DROP TABLE IF EXISTS replays;
    CREATE TABLE replays (
        file BLOB PRIMARY KEY, size INTEGER, changed INTEGER,
        installation TEXT, game TEXT, options TEXT, daily TEXT,
        score TEXT, rank INTEGER, ranked INTEGER, finished INTEGER, ended REAL, result TEXT
    );
    PRAGMA user_version = {SCHEMA_VERSION};
"""
_OWN = "installation = ? AND ranked AND game = ? AND options = ?"


class Saved(NamedTuple):
    path: Path
    game: str
    options: dict[str, Any]
    score: int
    when: datetime.datetime
    daily: bool


class Index:
    def __init__(self, path: Path, folder: Path, installation: str) -> None:
        self._path: Path | None = path
        self._folder = folder
        self._installation = installation
        self._database: sqlite3.Connection | None = None

    def best(
        self,
        game: str,
        options: Mapping[str, object],
        daily: datetime.date | None = None,
        without: Path | None = None,
    ) -> int:
        """The player's own best, of finished and saved games alike: in one day's daily, or outside all."""
        rows = self._ask(
            f"""SELECT score FROM replays WHERE {_OWN} AND daily IS ? AND file != ?
                ORDER BY rank DESC, length(score) DESC, score DESC LIMIT 1""",
            (
                self._installation,
                game,
                _key(options),
                daily and str(daily),
                os.fsencode(without.name if without else ""),
            ),
        )
        return int(rows[0][0]) if rows else 0

    def daily_attempts(self, game: str, options: Mapping[str, object]) -> list[tuple[datetime.date, int]]:
        """The date and score of each finished one, in the order that they ended."""
        rows = self._ask(
            f"""SELECT daily, score FROM replays WHERE {_OWN} AND daily NOT NULL AND finished
                ORDER BY ended, changed""",
            (self._installation, game, _key(options)),
        )
        return [(datetime.date.fromisoformat(daily), int(score)) for daily, score in rows]

    def results(self, game: str) -> list[tuple[dict[str, Any], dict[str, Any]]]:
        """The options and result of each of the player's finished games, ranked or not."""
        rows = self._ask(
            "SELECT options, result FROM replays WHERE installation = ? AND game = ? AND result NOT NULL",
            (self._installation, game),
        )
        return [(json.loads(options), json.loads(result)) for options, result in rows]

    def saved_games(self) -> Iterator[Saved]:
        """The player's unfinished games, the latest first."""
        rows = self._ask(
            """SELECT file, game, options, score, changed, daily FROM replays
               WHERE installation = ? AND NOT finished ORDER BY changed DESC""",
            (self._installation,),
        )
        for file, game, options, score, changed, daily in rows:
            when = datetime.datetime.fromtimestamp(max(changed, 0) / 1e9)
            yield Saved(
                self._folder / os.fsdecode(file), game, json.loads(options), int(score), when, bool(daily)
            )

    def close(self) -> None:
        """Let go of the database. The next question opens it again, and first catches up with the files."""
        if self._database:
            self._database.close()
            self._database = None

    def _ask(self, query: str, values: Sequence[object]) -> list[Any]:
        # A damaged index is made anew; one that is busy or cannot be written gives way to one in memory.
        for last_try in (False, False, True):
            if last_try:
                self._path = None
            try:
                return (self._database or self._open()).execute(query, values).fetchall()
            except (sqlite3.Error, OSError) as error:
                self.close()
                if last_try:
                    raise
                if self._path and getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                    with contextlib.suppress(OSError):
                        self._path.unlink()
        return []

    def _open(self) -> sqlite3.Connection:
        self._database = database = sqlite3.connect(self._path or ":memory:", timeout=0.3)
        database.execute("PRAGMA synchronous = OFF")
        if database.execute("PRAGMA user_version").fetchone()[0] != SCHEMA_VERSION:
            database.executescript(SCHEMA)
        known = {row[0]: row[1:] for row in database.execute("SELECT file, size, changed FROM replays")}
        with database:
            for file, stamp in self._files().items():
                if known.pop(file, None) != stamp:
                    row = (file, *stamp, *_describe(self._folder / os.fsdecode(file)))
                    database.execute(f"REPLACE INTO replays VALUES ({', '.join('?' * len(row))})", row)
            database.executemany("DELETE FROM replays WHERE file = ?", [(file,) for file in known])
        return database

    def _files(self) -> dict[bytes, tuple[int, int]]:
        files = {}
        with contextlib.suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    if entry.name.endswith(SUFFIX) and entry.is_file():
                        files[os.fsencode(entry.name)] = (entry.stat().st_size, entry.stat().st_mtime_ns)
        return files


def _key(options: Mapping[str, object]) -> str:
    return json.dumps(dict(options), sort_keys=True)


def _describe(path: Path) -> tuple[object, ...]:
    try:
        replay = read_file(path)
    except BadReplay:
        return (None,) * 10
    header = replay.header
    checks = (entry.score for _, entry in reversed(replay.entries) if isinstance(entry, Check))
    score = next(checks, 0)
    daily = header.daily and header.daily.isoformat()
    ended = replay.ended and replay.ended.timestamp()
    rank = max(-(2**63), min(score, 2**63 - 1))
    taken_over = header.start and header.start.commands
    result = json.dumps(replay.result) if replay.result and not taken_over else None
    game = (header.installation, header.game, _key(header.options), daily)
    return (*game, str(score), rank, _is_ranked(replay), replay.result is not None, ended, result)


def _is_ranked(replay: Replay) -> bool:
    helped = any(isinstance(entry, Undo | Hint) for _, entry in replay.entries)
    return counts_for_records(replay.header) and not helped


def counts_for_records(header: Header) -> bool:
    return not (header.start or header.practice or any(seat.kind == "bot" for seat in header.seats))
