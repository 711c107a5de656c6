"""The index holds a summary of every replay file, so that lists and records need not read them.

The files are the truth: the index follows them, and can always be rebuilt.
"""

import contextlib
import os
from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import QObject, Qt, Signal

from chromafall.replay.header import SUFFIX
from chromafall_app.storage.checker import Job, Workers, outline_files, verify_files
from chromafall_app.storage.copies import Version, find_copies
from chromafall_app.storage.database import Database
from chromafall_app.storage.index_rows import (
    SCHEMA,
    SCHEMA_VERSION,
    File,
    Row,
    read_summary,
    result_row,
    row_of,
)
from chromafall_app.storage.notes import NOTE_SUFFIX, open_note
from chromafall_app.storage.outline import read_outline
from chromafall_app.storage.ownership import Ownership
from chromafall_app.storage.played_game import Summary, summarise
from chromafall_app.storage.results import Results, is_worth_keeping

MAX_FOREGROUND_BYTES = 250_000  # bytes of new replays that are checked without waiting for other processes
OUTLINE_BATCH, VERIFY_BATCH = 500, 20
_ROW = ", ".join("?" * len(Row._fields))


class Index(QObject):
    """The index answers SQL queries about the replays, after catching up with any files that changed."""

    listed = Signal()  # all the new files have been listed from their outlines
    progressed = Signal()  # more files have been verified in the background
    _job_done = Signal(object)

    def __init__(self, path: Path, folder: Path, results: Results, ownership: Ownership) -> None:
        super().__init__()
        self.folder = folder
        self.in_background = True  # a command has no window to keep alive, and waits instead
        self.progress = (0, 0)  # files verified in the background, of so many
        self._results, self._ownership = results, ownership
        self._database = Database(path, SCHEMA_VERSION, SCHEMA, self._catch_up)
        self._behind = self._retry = True
        self._workers: Workers | None = None
        self._waiting: dict[bytes, File] = {}  # to be verified
        self._outlining = 0  # batches
        self._job_done.connect(self._store_batch, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def ask(self, query: str, *values: object) -> list[Any]:
        if self._behind:
            self._catch_up()
        return self._database.ask(query, *values)

    def summaries(self, query: str, *values: object) -> list[Any]:
        """Run a query whose first column is the summary, and decode that column."""
        try:
            return [(read_summary(stored), *rest) for stored, *rest in self.ask(query, *values)]
        except msgspec.DecodeError:
            self._database.change("DELETE FROM replays", [()])
            self._behind = True
            return [(read_summary(stored), *rest) for stored, *rest in self.ask(query, *values)]

    def retry_damaged(self) -> None:
        """Check the damaged files again, since one may only have been locked or needed this version."""
        self._retry = self._behind = True

    def path_of(self, name: bytes) -> Path:
        return self.folder / os.fsdecode(name)

    def note(self, path: Path, summary: Summary) -> None:
        """Add a file that has just been written, which need not be played through again."""
        with contextlib.suppress(OSError):
            file = File.of(path.name, path.stat())
            self._put([row_of(file, summary)])
            if file.name in self._waiting:
                self._waiting[file.name] = file

    def list_trash(self, folder: Path) -> None:
        """Bring the table of deleted files up to date. They are only outlined, and never count."""
        files = set(self._scan(folder)[0])
        known = set(self.ask("SELECT file, size, changed FROM trash"))
        self._database.change("DELETE FROM trash WHERE file = ?", [row[:1] for row in known - files])
        rows = [
            row_of(file, read_outline(path) or summarise(path))._replace(deleted=True)
            for file in files - known
            for path in [folder / os.fsdecode(file.name)]
        ]
        self._database.change(f"INSERT INTO trash VALUES ({_ROW})", rows)

    def look_again(self) -> None:
        """Make the next query first catch up with the files."""
        self._behind = True
        self._database.close()

    def close(self) -> None:
        self.look_again()
        if self._workers:
            self._workers.stop()
        self._workers, self._waiting, self._outlining, self.progress = None, {}, 0, (0, 0)

    def _catch_up(self) -> None:
        self._behind = False
        if self._retry:
            self._retry = False
            self._database.change("DELETE FROM replays WHERE error NOT NULL", [()])
        replays, notes = self._scan(self.folder)
        self._follow_notes(notes)
        rows = self._database.ask(
            "SELECT file, size, changed, entries OR error NOT NULL FROM replays WHERE NOT deleted"
        )
        self._drop_gone({name for name, *_ in rows} - {file.name for file in replays})
        self._follow_results()
        listed = {(name, size, changed): bool(checked) for name, size, changed, checked in rows}
        unchecked = [file for file in replays if not listed.get(file) and file.name not in self._waiting]
        if not self.in_background or sum(max(file.size, 2000) for file in unchecked) <= MAX_FOREGROUND_BYTES:
            self._put(verify_files(self.folder, unchecked))
            return
        unchecked.sort(key=lambda file: -file.changed)
        self._waiting.update((file.name, file) for file in unchecked)
        self.progress = self.progress[0], self.progress[1] + len(unchecked)
        self._outlining += self._submit(
            outline_files, [file for file in unchecked if file not in listed], OUTLINE_BATCH
        )
        self._submit(verify_files, unchecked, VERIFY_BATCH)

    def _scan(self, folder: Path) -> tuple[list[File], list[File]]:
        replays, notes = [], []
        with contextlib.suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                try:
                    if entry.name.lower().endswith(SUFFIX) and entry.is_file():
                        replays.append(File.of(entry.name, entry.stat()))
                    elif entry.name.lower().endswith(SUFFIX + NOTE_SUFFIX):
                        notes.append(File.of(entry.name[: -len(NOTE_SUFFIX)], entry.stat()))
                except OSError:
                    continue  # it has just gone
        return [file for file in replays if file.size], notes

    def _follow_notes(self, files: list[File]) -> None:
        known = set(self._database.ask("SELECT file, size, changed FROM notes"))
        self._database.change("DELETE FROM notes WHERE file = ?", [row[:1] for row in known - set(files)])
        fresh = [(file, open_note(self.path_of(file.name))) for file in files if file not in known]
        rows = [(*file, note.values.title, note.values.favourite) for file, note in fresh if not note.error]
        self._database.change("REPLACE INTO notes VALUES (?, ?, ?, ?, ?)", rows)

    def _drop_gone(self, names: set[bytes]) -> None:
        """Forget files that have gone, but keep what they earned, whoever deleted them."""
        earned: dict[bytes, Summary] = {}
        identities, query = set(), "SELECT summary, identity, copy_of FROM replays WHERE file = ?"
        own = self._ownership.ids()
        for name in names:
            for stored, identity, copy_of in self._database.ask(query, name):
                identities.add(identity)
                with contextlib.suppress(msgspec.DecodeError):
                    summary = None if copy_of else read_summary(stored)
                    if summary and is_worth_keeping(summary, own):
                        earned[name] = summary
        if earned:
            try:
                self._results.keep(earned.values())
            except OSError:
                names = names - set(earned)  # they stay until their results can be written
        self._database.change("DELETE FROM replays WHERE file = ?", [(name,) for name in names])
        self._mark_copies(identities)

    def _follow_results(self) -> None:
        known = self._database.ask("SELECT size, changed FROM replays WHERE deleted LIMIT 1")
        try:
            file = File.of("", self._results.path.stat())
            if known == [file[1:]]:
                return
            rows = [result_row(file, summary) for summary in self._results.read()]
        except FileNotFoundError:
            rows = []
        except OSError:
            return  # it may be busy for a moment
        if known:
            query = "SELECT identity FROM replays WHERE deleted"
            identities = {identity for (identity,) in self._database.ask(query)}
            self._database.change("DELETE FROM replays WHERE deleted", [()])
            self._mark_copies(identities)
        self._put(rows)

    def _submit(self, job: Job, files: list[File], batch_size: int) -> int:
        """Hand files to the other processes, and return the number of batches."""
        batches = [files[start : start + batch_size] for start in range(0, len(files), batch_size)]
        for batch in batches:
            try:
                self._workers = self._workers or Workers()
                future = self._workers.submit(job, self.folder, batch)
                future.add_done_callback(partial(self._report, job, batch))
            except OSError:
                self._job_done.emit((job, batch, None))
        return len(batches)

    def _report(self, job: Job, batch: list[File], future: Future[list[Row]]) -> None:
        """Pass a finished batch to the window's thread. This runs on another thread."""
        if not future.cancelled():
            with contextlib.suppress(RuntimeError):  # the window has closed
                self._job_done.emit((job, batch, None if future.exception() else future.result()))

    def _store_batch(self, report: tuple[Job, list[File], list[Row] | None]) -> None:
        job, batch, rows = report
        if not self._waiting:
            return
        if rows is None:  # no other process can be had, so a batch at a time is read here
            rows = job(self.folder, batch)
        self._put([row for row in rows if self._waiting.get(row.file) == row[:3]])
        if job is outline_files:
            self._outlining -= 1
            if not self._outlining:
                self.listed.emit()
            return
        for file in batch:
            self._waiting.pop(file.name, None)
        self.progress = self.progress[0] + len(batch), self.progress[1]
        if not self._waiting:
            self.close()
        self.progressed.emit()

    def _put(self, rows: Sequence[Row]) -> None:
        self._database.change(f"REPLACE INTO replays VALUES ({_ROW})", rows)
        self._mark_copies({row.identity for row in rows})

    def _mark_copies(self, identities: set[str]) -> None:
        query = f"SELECT copy_of, {', '.join(Version._fields)} FROM replays WHERE identity = ?"
        changes = []
        for identity in identities:
            marked = {Version(*row): copy_of for copy_of, *row in self._database.ask(query, identity)}
            found = find_copies(marked, self.path_of)
            changes += [(found[each.file], each.file) for each in marked if found[each.file] != marked[each]]
        self._database.change("UPDATE replays SET copy_of = ? WHERE file = ?", changes)
