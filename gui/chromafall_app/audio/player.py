"""The sound effects and the music are played through pygame's mixer.

With no sound device the game is silent, and shows no error.
"""

import time
from functools import partial
from itertools import takewhile
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from chromafall_app.audio import sdl
from chromafall_app.audio.cue import HIGHEST_STEP, RATE, Cue, requests
from chromafall_app.audio.music import Music
from chromafall_app.background import in_background
from chromafall_app.storage import folders
from chromafall_app.storage.settings import Settings

if TYPE_CHECKING:
    import pygame

    from chromafall_app.audio.samples import SampleCache

CHANNELS = 24  # the first is the music's
BUFFER = 1024  # frames; the mixer waits for Python whenever a sound ends, and fewer would then run dry
LOUDEST = 0.64  # of full scale, for all effects together; the music has the rest
SLICE = 0.05  # s


class _Effect(NamedTuple):
    """An effect is a sound, with the highest peak that is still to come at each slice of it."""

    sound: "pygame.mixer.Sound"
    peaks: list[float]


class _Sounding(NamedTuple):
    """This is an effect that a channel is playing."""

    channel: "pygame.mixer.Channel"
    effect: _Effect
    began: float
    volume: float
    pan: float

    def peak(self, now: float) -> float:
        index = max(0, int((now - self.began) / SLICE) - 2)  # the mixer may be a little behind
        return self.volume * self.effect.peaks[index] if index < len(self.effect.peaks) else 0


def _open_cache(folder: Path) -> "SampleCache":
    from chromafall_app.audio.samples import SampleCache

    return SampleCache(folder)


def _make_effects(samples: "SampleCache", effects: dict[tuple[str, int], _Effect], ending: Event) -> None:
    """Add each effect as soon as it is made. The menus' come first."""
    import numpy as np
    import pygame

    from chromafall_app.audio.samples import FULL_SCALE, effect_keys

    for key in takewhile(lambda _: not ending.is_set(), effect_keys()):
        sample = samples.effect(*key)
        slices = np.maximum.reduceat(
            np.maximum(*np.abs(sample.T)), range(0, len(sample), round(SLICE * RATE))
        )
        peaks = np.maximum.accumulate(slices[::-1])[::-1] / FULL_SCALE
        effects[key] = _Effect(pygame.mixer.Sound(buffer=sample.data), peaks.tolist())


class Sound(QObject):
    """This object plays cues at the player's volume, and turns them all down where they would clip."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.working = False
        self.music = Music(settings, self)
        self._effects: dict[tuple[str, int], _Effect] = {}
        self._sounding: list[_Sounding] = []
        requests.cue.connect(self._play_named)
        requests.speech.connect(self.music.duck)

    def start(self) -> None:
        sdl.prepare()
        try:
            import pygame

            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
        except (ImportError, RuntimeError, NotImplementedError):
            return
        pygame.mixer.set_num_channels(CHANNELS)
        pygame.mixer.set_reserved(1)
        self.working = True
        in_background(self, partial(_open_cache, folders.cache_folder()), self._begin)

    def play(self, *cues: Cue) -> None:
        if self.working and self._settings.volume and not self._settings.muted:
            for cue in cues:
                if cue.delay:
                    QTimer.singleShot(cue.delay, self, partial(self.play, cue._replace(delay=0)))
                elif effect := self._effects.get((cue.name, min(cue.step, HIGHEST_STEP))):
                    self._sound(effect, cue.pan)

    def _play_named(self, name: str) -> None:
        self.play(Cue(name))

    def _begin(self, samples: "SampleCache") -> None:
        import pygame

        self.music.start(pygame.mixer.Channel(0), samples)
        ending, application = Event(), QCoreApplication.instance()
        assert application
        application.aboutToQuit.connect(ending.set)
        in_background(self, partial(_make_effects, samples, self._effects, ending), lambda _: None)

    def _sound(self, effect: _Effect, pan: float) -> None:
        import pygame

        now = time.monotonic()
        volume = (self._settings.volume / 100) ** 1.5  # nearer to how loudness is heard
        self._sounding = [each for each in self._sounding if each.peak(now)]
        if (total := volume * effect.peaks[0] + sum(each.peak(now) for each in self._sounding)) > LOUDEST:
            volume *= LOUDEST / total
            self._sounding = [each._replace(volume=each.volume * LOUDEST / total) for each in self._sounding]
            for each in self._sounding:
                _set_volume(each)
        taken = {each.channel.id for each in self._sounding}
        if free := next((number for number in range(1, CHANNELS) if number not in taken), None):
            self._sounding.append(_Sounding(pygame.mixer.Channel(free), effect, now, volume, pan))
            self._sounding[-1].channel.stop()  # the end of a sound resets its channel's volume
            _set_volume(self._sounding[-1])
            self._sounding[-1].channel.play(effect.sound)


def _set_volume(sounding: _Sounding) -> None:
    volume, pan = sounding.volume, sounding.pan
    sounding.channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))
