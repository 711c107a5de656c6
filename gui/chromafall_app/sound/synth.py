"""Makes every sound from sine waves and noise."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
SCALE = (0, 2, 4, 7, 9)  # pentatonic, so that any two passes sound well together


def synthesise(name: str, step: int, rate: int) -> NDArray[np.int16]:
    """`step` is the pass of a chain, from 1."""

    def tone(pitch: float, ms: int, level: float, *, to: float | None = None, after: int = 0) -> Wave:
        """A struck note, which may glide. With no pitch it is dull noise."""
        done = np.linspace(0, 1, rate * ms // 1000)
        phase = 2 * np.pi * np.cumsum(pitch + ((to or pitch) - pitch) * done) / rate
        wave = np.sin(phase) + 0.25 * np.sin(2 * phase) * (1 - done)
        if not pitch:
            wave = np.convolve(np.random.default_rng(0).uniform(-1, 1, done.size), np.hanning(40) / 4, "same")
        shaped = level * wave * np.minimum(1, done * ms / 4) * (1 - done) ** 2.5
        return np.concatenate([np.zeros(rate * after // 1000), shaped])

    octave, degree = divmod(max(0, step - 1), len(SCALE))
    note = 440 * 2 ** (octave + SCALE[degree] / 12)
    parts = {
        "move": lambda: [tone(620, 30, 0.12)],
        "turn": lambda: [tone(760, 45, 0.13, to=920)],
        "lock": lambda: [tone(190, 110, 0.42, to=95), tone(0, 45, 0.14)],
        "clear": lambda: [tone(note, 320, 0.42), tone(note * 1.5, 260, 0.14, after=45)],
        "blast": lambda: [tone(120, 420, 0.45, to=40), tone(0, 360, 0.4)],
        "surge": lambda: [tone(220, 380, 0.3, to=1100), tone(0, 300, 0.1)],
        "warning": lambda: [tone(pitch, 150, 0.3, after=140 * n) for n, pitch in enumerate((880, 660, 880))],
        "refuse": lambda: [tone(160, 90, 0.3), tone(150, 110, 0.3, after=100)],
        "level": lambda: [
            tone(pitch, 240, 0.22, after=70 * n) for n, pitch in enumerate((523, 659, 784, 1047))
        ],
        "over": lambda: [tone(pitch, 520, 0.26, after=150 * n) for n, pitch in enumerate((587, 494, 392))],
    }[name]()
    length = max(map(len, parts))
    mixed = np.sum([np.pad(part, (0, length - len(part))) for part in parts], 0)
    samples: NDArray[np.int16] = (np.clip(mixed, -1, 1) * 32_000).astype(np.int16)
    return samples
