"""Every sound is made here, from voices of harmonics or of filtered noise, in a small room."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from chromafall_app.audio.cue import RATE

Samples = NDArray[np.float32]  # a row for each frame, with the left and the right in it
TABLE = 2048  # points in one cycle of a wave
ROOM_TIME = 0.7  # s
SILENCE = 0.001  # of the peak; a quieter tail is cut off


class Voice(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A voice is one part of a sound. Times are in seconds, and pitches in semitones from the note's."""

    wave: Literal["sine", "triangle", "square", "saw", "bell", "noise"] = "sine"
    level: float = 1
    pitch: float = 0
    notes: tuple[float, ...] = (0,)  # played one after another, a `gap` apart
    gap: float = 0
    after: float = 0
    lasts: float | None = None  # without it, as long as the note
    attack: float = 0.004
    decay: float = 0.3  # in which the level falls most of the way to `sustain`
    sustain: float = 0
    release: float = 0.05
    glide: float = 0  # from this far off, closing in `glide_time`
    glide_time: float = 0.05
    band: tuple[float, float] = (20, 6000)  # Hz
    dulls: float = 0  # in which the upper harmonics fade; 0 for never
    detune: float = 0  # between the left and the right
    vibrato: float = 0


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A recipe is an effect or an instrument: its voices, its peak, and how much of the room is heard."""

    voices: tuple[Voice, ...]
    peak: float
    note: int = 69  # as MIDI counts, in which this is the A at 440 Hz
    room: float = 0.15
    pan: float = 0


def render(recipe: Recipe, notes: Sequence[int], length: float) -> Samples:
    """Return some notes sounding together. `length` is for the voices that have none of their own."""
    parts = [
        (
            round((voice.after + voice.gap * index) * RATE),
            _voice(voice, note + voice.pitch + step, voice.lasts or length),
        )
        for voice in recipe.voices
        for note in notes
        for index, step in enumerate(voice.notes)
    ]
    sound = np.zeros((max(start + len(part) for start, part in parts), 2), np.float32)
    for start, part in parts:
        sound[start : start + len(part)] += part
    if recipe.room:
        sound = _in_the_room(sound, recipe.room)
    sound *= np.minimum(1, [1 - recipe.pan, 1 + recipe.pan], dtype=np.float32)
    loudness = np.maximum(*np.abs(sound.T))
    audible = np.flatnonzero(loudness > SILENCE * loudness.max())[-1]
    return np.asarray(sound[: audible + 1] * (recipe.peak / loudness.max()), np.float32)


def _voice(voice: Voice, note: float, length: float) -> Samples:
    time = (np.arange(round((length + voice.release) * RATE)) / RATE).astype(np.float32)
    envelope = np.minimum(1, time / voice.attack) * (
        voice.sustain + (1 - voice.sustain) * np.exp(-3 * time / voice.decay)
    )
    envelope *= voice.level * np.clip((length + voice.release - time) / voice.release, 0, 1) ** 2
    if voice.wave == "noise":
        sides = [_noise(len(time), voice.band)] * 2
    elif voice.detune:
        left, right = (_tone(voice, note + side * voice.detune / 2, time) for side in (-1, 1))
        sides = [0.75 * left + 0.25 * right, 0.25 * left + 0.75 * right]
    else:
        sides = [_tone(voice, note, time)] * 2
    return np.asarray(np.stack(sides, axis=1) * envelope[:, None], np.float32)


def _tone(voice: Voice, note: float, time: Samples) -> Samples:
    hertz = 440 * 2 ** ((note - 69) / 12)
    bend = voice.glide * np.exp(-time / voice.glide_time)
    if voice.vibrato:
        bend += voice.vibrato * np.sin(2 * np.pi * 5.3 * time) * np.minimum(1, time / 0.35)
    cycles = np.cumsum(np.exp2(bend / 12), dtype=np.float64) * (hertz / RATE)
    places = (cycles * TABLE).astype(np.int64) % TABLE
    harmonics = max(1, min(40, int(voice.band[1] / hertz)))  # any higher would also alias
    bright = _cycle(voice.wave, harmonics)[places]
    if not voice.dulls:
        return bright
    share = np.exp(-time / voice.dulls)
    return np.asarray(
        bright * share + _cycle(voice.wave, min(2, harmonics))[places] * (1 - share), np.float32
    )


@cache
def _cycle(wave: str, harmonics: int) -> Samples:
    n = np.arange(1, harmonics + 1)
    strengths = {
        "sine": 1.0 * (n == 1),
        "triangle": np.sin(n * np.pi / 2) / n**2,
        "square": n % 2 / n,
        "saw": 1 / n,
        "bell": np.isin(n, (1, 2, 4, 7)) / n**0.9,
    }[wave] * np.sinc((n - 1) / (harmonics + 1))  # a sudden end to the harmonics would ring
    return np.asarray(
        (strengths * np.sin(np.outer(np.arange(TABLE), n) * (2 * np.pi / TABLE))).sum(axis=1), np.float32
    )


def _quick_size(count: int) -> int:
    """Return a length of at least `count` whose Fourier transform is quick."""
    return min(factor << (count // factor).bit_length() for factor in (2, 6, 10))


def _noise(count: int, band: tuple[float, float], seed: int = 0) -> Samples:
    size = _quick_size(count)
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1
    passed = 1 / np.sqrt((1 + (band[0] / hertz) ** 4) * (1 + (hertz / band[1]) ** 4))
    white = np.frombuffer(Random(seed).randbytes(size), np.int8)  # NumPy's generators take 4 MiB to load
    noise = np.fft.irfft(np.fft.rfft(white) * passed)[:count]
    return np.asarray(noise / (2.5 * noise.std()), np.float32)


@cache
def _echoes() -> Samples:
    """Return the room's answer to a click, which differs between the two ears."""
    time = np.arange(round(ROOM_TIME * RATE), dtype=np.float32) / RATE
    fading = np.exp(-6.9 * time / ROOM_TIME) * (time > 0.018)
    echoes = np.stack([_noise(len(time), (250, 4500), seed) * fading for seed in (1, 2)], axis=1)
    return np.asarray(echoes / np.sqrt((echoes**2).sum(axis=0)), np.float32)


def _in_the_room(dry: Samples, share: float) -> Samples:
    count = len(dry) + len(_echoes())
    size = _quick_size(count)
    sides = [
        np.fft.irfft(np.fft.rfft(dry[:, side], size) * np.fft.rfft(_echoes()[:, side], size))[:count]
        for side in (0, 1)
    ]
    sound = np.stack(sides, axis=1).astype(np.float32) * np.float32(share * 0.6)
    sound[: len(dry)] += dry
    return np.asarray(sound, np.float32)
