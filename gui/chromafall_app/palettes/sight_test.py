"""The sight test learns which kinds of colour vision could be the player's, from odd-one-out questions."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from chromafall_app.palettes import vision
from chromafall_app.palettes.vision import KINDS, Array, Model

QUESTIONS = 28
VISIONS = [Model("normal"), *(Model(*kind, step / 10) for kind in KINDS.items() for step in range(1, 11))]
THRESHOLDS = np.array([2, 3, 4.5, 6.5, 9])  # the distance that a person sees two times in three
SLIPS = 0.06
LIKELY = 0.985  # the share of the belief that a palette must serve
BRIGHTNESSES = (0.66, 0.82, 1, 1.2)  # of the four tiles, so that the odd one cannot be told by that
BASES = ("#8C8C8C", "#A08458", "#7C7CB0", "#6C9C78", "#B06C84")
STEPS = (0.05, 0.09, 0.14, 0.21, 0.3, 0.42, 0.58, 0.78, 1)  # of the way to the edge of what a screen shows


class Question(NamedTuple):
    """A question is four tiles, of which one has another colour."""

    tiles: list[str]
    odd: int
    pair: int


class SightTest:
    """The test keeps a belief in each vision and threshold, and always asks what would tell the most."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng, self.answered = np.random.default_rng(seed), 0
        prior = np.array([12] + [1] * (len(VISIONS) - 1), float)
        self._belief = np.outer(prior / prior.sum(), np.full(len(THRESHOLDS), 1 / len(THRESHOLDS)))
        self._asked = np.zeros(len(_pairs()))
        self.question = self._next()

    @property
    def finished(self) -> bool:
        return self.answered >= QUESTIONS

    def answer(self, tile: int | None) -> None:
        """Take the tile that the player chose, or None if all looked alike."""
        chance = _chances()[self.question.pair]
        self._belief *= chance if tile == self.question.odd else 1 - chance
        self._belief /= self._belief.sum()
        self._asked[self.question.pair] += 1
        self.answered += 1
        self.question = self._next()

    def likely(self) -> list[Model]:
        """Return the mildest and the strongest of each kind that is still likely, and one between them."""
        belief = self._belief.sum(1)
        order = np.argsort(-belief, kind="stable")
        kept = [
            VISIONS[index] for index in sorted(order[: np.searchsorted(belief[order].cumsum(), LIKELY) + 1])
        ]
        kinds = [[each for each in kept if each.kind == kind] for kind in ("normal", *KINDS)]
        return list(dict.fromkeys(each[at] for each in kinds if each for at in (0, len(each) // 2, -1)))

    def _next(self) -> Question:
        chances = _chances()
        right = (chances * self._belief).sum((1, 2))
        told = _entropy(right) - (_entropy(chances) * self._belief).sum((1, 2))
        pair = int((told * 0.85**self._asked).argmax())  # no one pair decides, since the model is not exact
        usual, other = self._rng.permutation(_pairs()[pair])
        odd, shades = int(self._rng.integers(4)), self._rng.permutation(BRIGHTNESSES)
        linear = np.array([(other if tile == odd else usual) * shades[tile] for tile in range(4)])
        return Question(vision.hex_of(vision.from_linear(linear)), odd, pair)


@cache
def _pairs() -> Array:
    """Return pairs of colours in linear light, along the lines on which each kind confuses colours."""
    pairs = []
    for kind, base in product(KINDS.items(), vision.to_linear(vision.rgb_of(BASES))):
        line = vision.confusion_line(Model(*kind))
        reach = (np.minimum(base, 1 / max(BRIGHTNESSES) - base) / np.abs(line)).min()
        pairs += [(base - step * reach * line, base + step * reach * line) for step in STEPS]
    return np.array(pairs)


@cache
def _chances() -> Array:
    """Return the chance of a right answer, indexed by (pair, vision, threshold)."""
    distances = []
    for pair in _pairs():
        seen = vision.labs(vision.from_linear(pair), VISIONS)
        seen[..., 0] = seen[..., 0].mean(1, keepdims=True)  # brightness tells nothing
        distances.append(vision.apart(seen[:, :1], seen[:, 1:])[:, 0, 0])
    noticed = 1 - np.exp(-((np.array(distances)[..., None] / THRESHOLDS) ** 2))
    return np.asarray(0.25 + (0.75 - SLIPS) * noticed)


def _entropy(chance: Array) -> Array:
    return np.asarray(-chance * np.log(chance) - (1 - chance) * np.log(1 - chance))
