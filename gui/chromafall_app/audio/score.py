"""The scores in `music.toml` are read into notes here, and mixed a few beats at a time."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, takewhile
from typing import NamedTuple

import msgspec
import numpy as np

from chromafall_app.audio.cue import RATE
from chromafall_app.audio.samples import FULL_SCALE, Pcm, SampleCache, resource

STEPS = 16  # in a bar
CHUNK_STEPS = 8
LOUDEST = 0.34  # of full scale; the effects have the rest
_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "M7": (0, 4, 7, 11), "m7": (0, 3, 7, 10), "sus": (0, 5, 7)}


class Section(msgspec.Struct, forbid_unknown_fields=True):
    """A section has a chord for each bar, and a melody with a line for each."""

    chords: str
    melody: list[str] = []
    rests: list[str] = []  # the parts that are silent in it


class Part(msgspec.Struct, forbid_unknown_fields=True):
    """A part is one instrument, which plays the melody, the chords, or a pattern in every bar."""

    instrument: str
    plays: str
    lowest: str = "c3"  # the lowest note that a chord's root may be
    level: int = 1  # from which it comes in
    danger: bool = False  # whether it plays only then


class Piece(msgspec.Struct, forbid_unknown_fields=True):
    """A piece plays its sections in the order of its form, and then begins again."""

    bpm: int
    form: str
    sections: dict[str, Section]
    parts: dict[str, Part]

    @property
    def step_frames(self) -> int:
        return round(RATE * 60 / self.bpm / 4)

    @property
    def steps(self) -> int:
        return STEPS * sum(len(self.sections[name].chords.split()) for name in self.form.split())

    def playing(self, level: int, *, danger: bool) -> frozenset[str]:
        return frozenset(
            name for name, part in self.parts.items() if part.level <= level and part.danger <= danger
        )


class Note(NamedTuple):
    """A note is one part's sound. A drum's has no pitches."""

    step: int
    steps: int
    part: str
    pitches: tuple[int, ...]
    gain: float = 1


@cache
def pieces() -> dict[str, Piece]:
    return msgspec.toml.decode(resource("music.toml"), type=dict[str, Piece])


def notes_of(piece: Piece) -> list[Note]:
    notes, bar = list[Note](), 0
    for section in (piece.sections[name] for name in piece.form.split()):
        for index, chord in enumerate(section.chords.split()):
            for name, part in piece.parts.items():
                if name not in section.rests:
                    line = section.melody[index] if section.melody else "."
                    notes += (
                        note._replace(step=bar * STEPS + note.step) for note in _bar(name, part, chord, line)
                    )
            bar += 1
    return sorted(notes)


def _bar(name: str, part: Part, chord: str, melody: str) -> Iterator[Note]:
    lowest = _pitch(part.lowest)
    root = lowest + (_LETTERS[chord[0].lower()] - lowest) % 12
    tones = [root + interval for interval in _CHORDS[chord[1:]]]
    degrees = {
        "1": root,
        "3": tones[1],
        "5": tones[2],
        "8": root + 12,
        "A": tones[1] + 12,
        "C": tones[2] + 12,
    }
    for step, steps, sign in _signs(
        melody.split() if part.plays == "melody" else part.plays.replace(" ", "")
    ):
        if part.plays == "melody":
            yield Note(step, steps, name, (_pitch(sign),))
        elif sign == "c":  # all within one octave, so that the voices move little from chord to chord
            yield Note(step, steps, name, tuple(sorted(lowest + (tone - lowest) % 12 for tone in tones)))
        elif sign in degrees:
            yield Note(step, steps, name, (degrees[sign],), 1 if step % 4 == 0 else 0.8)
        else:
            yield Note(step, steps, name, (), {"x": 1, "o": 0.45}[sign])


def _signs(signs: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """Yield the step, length and sign of each note in a bar, where "-" holds and "." rests."""
    each, rest = divmod(STEPS, len(signs))
    if rest:
        raise ValueError(f"the bar {' '.join(signs)} does not divide into {STEPS} steps")
    for index, sign in enumerate(signs):
        if sign not in "-.":
            held = len(list(takewhile(lambda later: later == "-", signs[index + 1 :])))
            yield index * each, each * (1 + held), sign


def _pitch(name: str) -> int:
    return _LETTERS[name[0]] + 12 * (int(name[1:]) + 1)


class Performance:
    """A performance mixes a piece from its notes' samples. Each note rings on into the chunks after it."""

    def __init__(self, name: str, samples: SampleCache) -> None:
        self.piece, self._samples = pieces()[name], samples
        self._chunks = {
            chunk: list(notes)
            for chunk, notes in groupby(notes_of(self.piece), lambda note: note.step // CHUNK_STEPS)
        }
        self._played = 0
        self._ringing = np.zeros((0, 2), np.float32)

    def next_chunk(self, level: int, *, danger: bool) -> Pcm:
        piece, parts = self.piece, self.piece.playing(level, danger=danger)
        frames, notes = piece.step_frames * CHUNK_STEPS, self._chunks.get(self._played, [])
        self._played = (self._played + 1) % (piece.steps // CHUNK_STEPS)
        sample_of = cache(self._sample)
        sounds = [
            (
                note.step % CHUNK_STEPS * piece.step_frames,
                sample_of(note.part, note.pitches, note.steps),
                note.gain,
            )
            for note in notes
            if note.part in parts
        ]
        mix = np.zeros(
            (max(frames, len(self._ringing), *(start + len(sample) for start, sample, _ in sounds)), 2),
            np.float32,
        )
        mix[: len(self._ringing)] = self._ringing
        for start, sample, gain in sounds:
            mix[start : start + len(sample)] += sample * np.float32(gain)
        self._ringing, limit = mix[frames:], np.float32(LOUDEST * FULL_SCALE)
        return np.asarray(np.tanh(mix[:frames] / limit) * limit, np.int16)  # which only rounds the peaks off

    def _sample(self, part: str, pitches: tuple[int, ...], steps: int) -> Pcm:
        ms = steps * self.piece.step_frames * 920 // RATE  # with a breath before the next
        return self._samples.note(self.piece.parts[part].instrument, pitches, ms)
