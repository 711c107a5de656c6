"""A replay's title, favourite mark, variations and comments live in a small file beside it."""

from pathlib import Path
from typing import Any

import msgspec

from chromafall.review.study import Annotation
from chromafall_app.storage.files import read_small_file
from chromafall_app.storage.typed_file import BadJson, TypedFile, parse_object, salvage

NOTE_SUFFIX = ".json"
LONGEST_TITLE = 80
LONGEST_COMMENT = 200


class ReplayNote(msgspec.Struct):
    """A note holds what the player has added to a replay."""

    version: int = 1
    title: str = ""
    favourite: bool = False
    annotations: list[Any] = []  # each is read by itself, so that a damaged one loses no other


def note_path(replay: Path) -> Path:
    return replay.with_name(replay.name + NOTE_SUFFIX)


def open_note(replay: Path) -> TypedFile[ReplayNote]:
    return TypedFile(note_path(replay), ReplayNote)


def title_of(replay: Path) -> str:
    return _read(replay).title


def annotations_of(replay: Path) -> list[Annotation]:
    return [annotation for stored in _read(replay).annotations if (annotation := _annotation(stored))]


def keep_annotations(replay: Path, annotations: list[Annotation], replaced: list[Annotation]) -> None:
    """Put some variations and comments in place of others, and keep all the rest. This raises OSError."""
    note = open_note(replay)
    known = {*annotations, *replaced}
    others = [stored for stored in note.values.annotations if _annotation(stored) not in known]
    note.values.annotations = [*annotations, *others]
    note.save()


def _annotation(stored: object) -> Annotation | None:
    try:
        return msgspec.convert(stored, Annotation)
    except msgspec.ValidationError:
        return None


def _read(replay: Path) -> ReplayNote:
    """Read a note without ever changing a file, since the replay may be in any folder."""
    try:
        return salvage(parse_object(read_small_file(note_path(replay))), ReplayNote)[0]
    except (OSError, BadJson):
        return ReplayNote()
