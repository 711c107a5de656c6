"""Samples are made from the recipes when they are first needed, and are then kept on disk."""

import contextlib
import shutil
import zlib
from collections.abc import Sequence
from functools import cache
from importlib import resources
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from chromafall_app.audio.cue import HIGHEST_STEP
from chromafall_app.audio.synth import Recipe, render
from chromafall_app.storage.files import write_file

VERSION = 2  # goes up when the synthesiser changes
FULL_SCALE = 32_767
SCALE = (0, 3, 5, 7, 10)  # minor pentatonic. From A, it fits the key of every piece of music
CLIMBING = ("clear", "height")  # the effects that have steps
Pcm = NDArray[np.int16]


class Recipes(msgspec.Struct, forbid_unknown_fields=True):
    """This is the whole of `sounds.toml`."""

    effects: dict[str, Recipe]
    instruments: dict[str, Recipe]


def resource(name: str) -> bytes:
    return (resources.files("chromafall_resources") / name).read_bytes()


@cache
def recipes() -> Recipes:
    return msgspec.toml.decode(resource("sounds.toml"), type=Recipes)


def effect_keys() -> list[tuple[str, int]]:
    """Return the name and step of every effect."""
    return [
        (name, step)
        for name in recipes().effects
        for step in (range(1, HIGHEST_STEP + 1) if name in CLIMBING else [0])
    ]


class SampleCache:
    """The cache has a file for each sample. One that cannot be read or written is simply made again."""

    def __init__(self, folder: Path) -> None:
        stamp = zlib.crc32(resource("sounds.toml") + resource("music.toml"), VERSION)
        self._folder = folder / f"sound-{stamp:08x}"
        for other in folder.glob("sound-????????"):
            if other != self._folder:
                shutil.rmtree(other, ignore_errors=True)

    def effect(self, name: str, step: int) -> Pcm:
        recipe, (octave, degree) = recipes().effects[name], divmod(max(0, step - 1), len(SCALE))
        return self._sample(f"effect-{name}", recipe, [recipe.note + 12 * octave + SCALE[degree]], 100)

    def note(self, instrument: str, notes: Sequence[int], ms: int) -> Pcm:
        recipe = recipes().instruments[instrument]
        if all(voice.lasts for voice in recipe.voices):
            ms = 0  # one sample serves for every length
        return self._sample(instrument, recipe, notes or [recipe.note], ms)

    def _sample(self, name: str, recipe: Recipe, notes: Sequence[int], ms: int) -> Pcm:
        path = self._folder / f"{'-'.join(map(str, (name, *notes, ms)))}.pcm"
        # Not `np.load`: it parses Python, which in 3.11 can fail while another thread does too.
        with contextlib.suppress(OSError, zlib.error):
            return np.frombuffer(zlib.decompress(path.read_bytes()), np.int16).reshape(-1, 2)
        sample = (render(recipe, notes, ms / 1000) * FULL_SCALE).astype(np.int16)
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_file(path, zlib.compress(sample.tobytes(), 0))  # which only adds a check
        return sample
