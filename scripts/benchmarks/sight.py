"""This benchmark gives the sight test to simulated observers, and measures the palettes that they get."""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import numpy as np

from chromafall_app.palettes import vision
from chromafall_app.palettes.fitting import fit
from chromafall_app.palettes.sight_test import SightTest
from chromafall_app.palettes.vision import KINDS, Model
from chromafall_app.themes.theme import built_in

EACH = 40  # observers of each kind, at even steps of severity
SLIPS = 0.05


def observe(model: Model, seed: int) -> SightTest:
    """Take the test as someone who sees each tile's hue with some noise, and picks the one furthest off."""
    rng, test = np.random.default_rng(seed), SightTest(seed)
    noise = rng.uniform(0.7, 2.5)
    while not test.finished:
        seen = vision.labs(vision.rgb_of(test.question.tiles), [model])
        seen[..., 1:] *= 76 / (seen[..., :1] + 16)  # a person allows for a tile's being lighter or darker
        seen[..., 0] = 60
        seen[..., 1:] += rng.normal(0, noise, (1, 4, 2))
        furthest = int(vision.apart(seen, seen)[0].sum(1).argmax())
        test.answer(int(rng.integers(4)) if rng.random() < SLIPS else furthest)
    return test


def report() -> None:
    observers = [Model(*kind, step / (EACH - 1)) for kind, step in product(KINDS.items(), range(EACH))]
    with ProcessPoolExecutor() as pool:
        results = np.array(list(pool.map(_measure, observers, range(len(observers)))))
    print(f"\nThe smallest distance for {len(observers)} observers: least, 5th percentile, median")
    names = "true hues (target 22)", "free hues (target 30)", "Default", "Furthest apart"
    for name, distances in zip(names, results.T, strict=False):
        print(f"  {name}: " + ", ".join(f"{each:.1f}" for each in np.percentile(distances, [0, 5, 50])))
    print(f"  fitting takes {np.median(results[:, -1]):.2f} s")


def _measure(model: Model, seed: int) -> list[float]:
    likely, start = observe(model, seed).likely(), time.perf_counter()
    palettes = [fit(likely, true_hues=True), fit(likely, true_hues=False)]
    seconds = (time.perf_counter() - start) / 2
    palettes += [list(built_in(name).colours) for name in ("default", "apart")]
    return [*(vision.closest_pair(each, [model]).distance for each in palettes), seconds]
