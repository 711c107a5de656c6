"""This module fits six colours to the kinds of vision that one player may have."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from chromafall_app.palettes.search import nearest_roles, off_hue
from chromafall_app.palettes.vision import Array, Model, apart, hex_of, labs, rgb_of
from chromafall_app.themes.theme import built_in

TRUE_WITHIN = 22  # degrees from what a role's name means
ENOUGH = {True: 28, False: 36}  # by whether hues stay true; beyond it, the usual look counts for more
DARKEST = 27  # CIELAB's lightness, under which a tile is lost in a dark well
POOL, STARTS, REFINED, SWEEPS, TRIES = 330, 120, 3, 22, 60
_GRID = np.array(list(product(np.linspace(0, 255, 14), repeat=3)))


def fit(models: Sequence[Model], *, true_hues: bool) -> list[str]:
    """Return six colours, in the roles' order, that are far apart for every one of the models."""
    rng, usual = np.random.default_rng(0), rgb_of(built_in("default").colours)

    def costs(rgb: Array) -> Array:
        """Return what each colour costs in each role, in units of distance."""
        normal = labs(rgb, [Model("normal")])
        unusual = 0.01 * apart(labs(usual, [Model("normal")]), normal)[0]
        untrue = np.maximum(0, off_hue(rgb) - TRUE_WITHIN) * true_hues
        return np.asarray(unusual + 100 * (untrue + np.maximum(0, DARKEST - normal[0, :, 0])))

    def rating(nearest: Array) -> Array:
        """Rate distances along the last axis: by the least, and a little by the room beyond it."""
        capped = np.minimum(nearest, ENOUGH[true_hues])
        return np.asarray(capped.min(-1) + 0.04 * capped.sum(-1))

    allowed = [np.flatnonzero(each < 5) for each in costs(_GRID)]
    pool = np.concatenate([usual, *(_GRID[rng.choice(each, POOL // 6)] for each in allowed)])
    seen, cost = labs(pool, models), costs(pool)
    table = apart(seen, seen).min(0)

    def climb(six: list[int]) -> tuple[float, list[int]]:
        for role in [*range(6)] * 3:
            six[role] = int((rating(table[:, six[:role] + six[role + 1 :]]) - cost[role]).argmax())
        return table[np.ix_(six, six)][np.triu_indices(6, 1)].min() - cost[range(6), six].sum(), six

    def refine(rgb: Array) -> tuple[float, list[str]]:
        for sweep, role in product(range(SWEEPS), range(6)):
            steps = rng.normal(size=(TRIES, 3)) * rng.choice([2, 7, 25], (TRIES, 1)) * (2 - sweep / SWEEPS)
            tries = np.rint(np.clip([rgb[role], *(rgb[role] + steps)], 0, 255))
            nearest = apart(labs(tries, models), labs(np.delete(rgb, role, 0), models)).min(0)
            rgb[role] = tries[(rating(nearest) - costs(tries)[role]).argmax()]
        least = apart(final := labs(rgb, models), final).min(0)[np.triu_indices(6, 1)].min()
        return min(least, ENOUGH[true_hues]) - costs(rgb).trace(), hex_of(rgb)

    starts = {
        tuple(six): score for score, six in (climb(list(rng.choice(len(pool), 6))) for _ in range(STARTS))
    }
    best = max(refine(pool[list(six)]) for six in sorted(starts, key=starts.__getitem__)[-REFINED:])[1]
    return best if true_hues else [colour for _, colour in sorted(nearest_roles(best, ()).items())]
