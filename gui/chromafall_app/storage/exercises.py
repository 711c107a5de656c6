"""The player's own mistakes are kept as exercises, each with the day on which it comes back."""

import contextlib
import datetime
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from chromafall.position_code import write_code
from chromafall.review import Decision, Verdict
from chromafall.review.kinds import kind_of
from chromafall.review.verdict import Step
from chromafall.session import Session
from chromafall_app.storage.line_file import read_lines, write_lines

GAPS = (1, 3, 7, 16, 35, 80, 180, 365)  # in days, by how often it has been solved in a row
RECENT_DAYS = 30  # an older game's exercises wait until they are asked for


class Exercise(msgspec.Struct, frozen=True):
    """An exercise is a position, with the move that the player made there."""

    version: Annotated[int, msgspec.Meta(ge=1, le=1)]
    game: str
    kind: str  # of mistake
    code: str  # which also names it
    played: Step
    due: datetime.date | None
    streak: Annotated[int, msgspec.Meta(ge=0)] = 0

    def is_due(self, today: datetime.date) -> bool:
        return self.due is not None and self.due <= today


_DECODER = msgspec.json.Decoder(Exercise)


def exercises_from(
    session: Session, decisions: Sequence[Decision], verdicts: Sequence[Verdict], played_on: datetime.date
) -> list[Exercise]:
    """Make an exercise of a game's worst mistake of each kind. More would only say the same again."""
    errors = [each for each in zip(decisions, verdicts, strict=True) if each[1].is_error]
    errors.sort(key=lambda each: each[1].loss)
    worst = {kind_of(verdict): decision for decision, verdict in errors}
    recent = (datetime.date.today() - played_on).days <= RECENT_DAYS
    due = played_on + datetime.timedelta(GAPS[0]) if recent else None
    spec, options = session.spec, session.options
    return [
        Exercise(
            1,
            spec.id,
            kind,
            write_code(spec, options, each.match.position(each.player)),
            Step.of(each.played),
            due,
        )
        for kind, each in worst.items()
    ]


def parse_exercises(lines: Iterable[str]) -> list[Exercise]:
    return [exercise for line in lines if (exercise := _parse_line(line))]


def _parse_line(line: str) -> Exercise | None:
    try:
        return _DECODER.decode(line)
    except (msgspec.MsgspecError, RecursionError):
        return None


def _write_line(exercise: Exercise) -> str:
    return msgspec.json.encode(exercise).decode()


class Exercises:
    """This reads and changes the exercises file. A method that cannot change it raises OSError."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def all(self) -> list[Exercise]:
        with contextlib.suppress(OSError):
            return parse_exercises(read_lines(self.path))
        return []

    def due(self) -> list[Exercise]:
        today = datetime.date.today()
        return sorted((each for each in self.all() if each.is_due(today)), key=lambda each: each.due or today)

    def add(self, exercises: Iterable[Exercise]) -> None:
        """Add those that are new. The others keep their days."""
        lines = read_lines(self.path)
        known = {each.code for each in parse_exercises(lines)}
        if new := {each.code: each for each in exercises if each.code not in known}:
            write_lines(self.path, [*lines, *map(_write_line, new.values())])

    def note_answer(self, exercise: Exercise, *, right: bool) -> Exercise:
        """Set when an exercise comes back. Solving one before its day does not put it off."""
        today = datetime.date.today()
        if right and exercise.due and exercise.due > today:
            return exercise
        streak = exercise.streak + 1 if right else 0
        due = today + datetime.timedelta(GAPS[min(streak, len(GAPS) - 1)])
        return self._keep(msgspec.structs.replace(exercise, due=due, streak=streak))

    def put_aside(self, exercise: Exercise) -> None:
        """Keep an exercise, but never make it due."""
        self._keep(msgspec.structs.replace(exercise, due=None))

    def remove(self, exercise: Exercise) -> None:
        write_lines(self.path, self._lines_without(exercise))

    def _keep(self, exercise: Exercise) -> Exercise:
        write_lines(self.path, [*self._lines_without(exercise), _write_line(exercise)])
        return exercise

    def _lines_without(self, exercise: Exercise) -> list[str]:
        """Lines that this version cannot read stay."""
        parsed = ((line, _parse_line(line)) for line in read_lines(self.path))
        return [line for line, each in parsed if not (each and each.code == exercise.code)]
