"""A typed file is a small JSON file that holds one typed structure."""

import contextlib
import copy
import errno
import itertools
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
import pyjson5

from chromafall_app.storage.files import MAX_JSON_BYTES, read_small_file, write_file

T = TypeVar("T", bound=msgspec.Struct)


class BadJson(ValueError):
    """A file's text is not a JSON object, from some line on."""

    def __init__(self, line: int) -> None:
        super().__init__(f"line {line} is damaged")
        self.line = line


def parse_object(text: str) -> dict[str, Any]:
    """Read a JSON object that a person may have edited, with comments and trailing commas."""
    try:
        value = pyjson5.decode(text)
        return msgspec.json.decode(msgspec.json.encode(value), type=dict[str, Any])  # what can be saved again
    except pyjson5.Json5EOF as error:
        raise BadJson(text.rstrip().count("\n") + 1) from error
    except pyjson5.Json5Exception as error:
        near = re.search(r"near (\d+)", str(error))
        raise BadJson(text.count("\n", 0, int(near[1]) - 1 if near else 0) + 1) from error
    except (ValueError, msgspec.MsgspecError) as error:
        raise BadJson(1) from error


def salvage(stored: Mapping[str, object], kind: type[T]) -> tuple[T, list[str]]:
    """Return the structure with every good value in it, and the keys whose values were bad."""
    values, bad_keys = kind(), []
    for field in msgspec.structs.fields(kind):
        if field.name in stored:
            try:
                setattr(values, field.name, msgspec.convert(stored[field.name], field.type))
            except msgspec.ValidationError:
                bad_keys.append(field.name)
    return values, bad_keys


def as_json_values(values: msgspec.Struct) -> dict[str, Any]:
    return msgspec.json.decode(msgspec.json.encode(values), type=dict[str, Any])


def _as_text(stored: Mapping[str, object]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(stored)) + b"\n"


class TypedFile(Generic[T]):
    """A typed file loads and saves a structure, in which each bad value falls back to its own default.

    A damaged file is set aside, and one that cannot be opened is never overwritten.
    """

    def __init__(self, path: Path, kind: type[T], *, last_good: Path | None = None) -> None:
        """`last_good` is a copy, which stands in while the file is damaged or shut."""
        self.path, self._kind, self._last_good = path, kind, last_good
        self.set_aside: Path | None = None
        self.damaged_line = 0  # of the file that was set aside
        self.error = ""  # why it could not be opened
        self.values = kind()
        self.load()

    def load(self) -> None:
        """Read the file into `values`, which stays the same object."""
        try:
            stored = self._read()
        except OSError as error:
            self.error, stored = error.strerror or "", None
        if stored is None and (self.error or self.set_aside):
            stored = self._read_last_good()
            if stored and not self.error:  # or the next start would find no file, and take that for a reset
                with contextlib.suppress(OSError):
                    write_file(self.path, _as_text(stored))
        self._stored = stored or {}
        values, self.bad_keys = salvage(self._stored, self._kind)
        self.garbled_keys = [key for key, value in self._stored.items() if "\ufffd" in str(value)]
        for name in values.__struct_fields__:
            setattr(self.values, name, getattr(values, name))
        self._unchanged = as_json_values(self._kind()) | copy.deepcopy(self._stored)

    def save(self) -> None:
        """Write what has changed here over what the file now holds, or raise OSError.

        So an edit from elsewhere is kept, and so are keys that this version does not know.
        """
        values, on_disk = as_json_values(self.values), self._read()
        changes = {key: value for key, value in values.items() if value != self._unchanged[key]}
        merged = values | (self._stored if on_disk is None else on_disk) | changes
        text = _as_text(merged)
        if len(text) > MAX_JSON_BYTES:  # it could not be read again
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        if merged != on_disk:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self.path, text)
        self._stored, self._unchanged = merged, values
        if self._last_good and self._read_last_good() != merged:
            with contextlib.suppress(OSError):
                write_file(self._last_good, text)

    def _read(self) -> dict[str, Any] | None:
        """Return None if the file is missing, or was damaged and has been set aside."""
        try:
            return parse_object(read_small_file(self.path))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (BadJson, IsADirectoryError) as error:
            names = (self.path.with_stem(f"{self.path.stem}-unreadable-{n}") for n in itertools.count(1))
            self.set_aside = self.path.rename(next(name for name in names if not name.exists()))
            self.damaged_line = error.line if isinstance(error, BadJson) else 1
            return None

    def _read_last_good(self) -> dict[str, Any] | None:
        with contextlib.suppress(OSError, BadJson):
            return parse_object(read_small_file(self._last_good)) if self._last_good else None
        return None
