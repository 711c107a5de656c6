"""Two searches live here: one picks six colours from many, and one moves six further apart."""

from collections.abc import Collection, Mapping, Sequence
from itertools import permutations, product

import numpy as np

from chromafall_app.palettes.vision import Array, Vision, apart, closest_pair, hex_of, labs, oklab, rgb_of

ENOUGH_DISTANCE = 15
# What each role's name means, in Oklab: its hue, and the least and most lightness.
MEANINGS = (
    (24, 0.42, 0.72),
    (255, 0.38, 0.84),
    (102, 0.8, 1),
    (315, 0.38, 0.8),
    (148, 0.42, 0.92),
    (58, 0.6, 0.85),
)
MAX_CANDIDATES = 180
HUE_COST = 0.2  # of distance, for a degree that the hues are off on average
TRUE_HUE, WRONG_HUE = 35, 300  # degrees: a role that has a colour this near pays that much more for any other
MADE_UP = [
    "#" + bytes(rgb).hex().upper()
    for rgb in product(range(15, 256, 48), repeat=3)
    if max(rgb) - min(rgb) > 90 and sum(rgb) > 220
]
SWEEPS, TRIES = 18, 160


def choose_six(colours: Sequence[str], vision: str = "all", named: Mapping[int, str] = {}) -> list[str]:
    """Return six colours that are far apart and near the roles' hues, in the roles' order.

    Those that are `named` keep their roles. If there are fewer than six, the rest are made up.
    """
    kept = dict(named)
    if len(kept) == 6:
        return [kept[role] for role in range(6)]
    if len(colours) < 6:
        rest = [colour for colour in colours if colour not in kept.values()]
        kept.update(nearest_roles(rest, kept.keys()))
        colours = MADE_UP
    colours = list(dict.fromkeys([*kept.values(), *colours]))
    rgb, rng, free = rgb_of(colours), np.random.default_rng(0), [r for r in range(6) if r not in kept]
    off = off_hue(rgb)
    if len(colours) > MAX_CANDIDATES:  # each role's nearest, and a spread of the rest
        nearest = np.argsort(off, 1, kind="stable")[:, : MAX_CANDIDATES // 12].ravel()
        spread = np.linspace(0, len(colours) - 1, MAX_CANDIDATES // 2).astype(int)
        pool = np.unique([*range(len(kept)), *nearest, *spread])
        rgb, off = rgb[pool], off[:, pool]
    off = off + WRONG_HUE * ((off > TRUE_HUE) & (off.min(1, keepdims=True) <= TRUE_HUE))
    seen = labs(rgb, vision)
    table = apart(seen, seen).min(0)
    np.fill_diagonal(table, -1000)  # no colour twice

    def climb(six: list[int]) -> tuple[float, list[int]]:
        rating = 0.0
        for role in free * 4:
            others = six[:role] + six[role + 1 :]
            among = table[np.ix_(others, others)][np.triu_indices(5, 1)].min()
            nearest = table[:, others].min(1)
            hues = off[role] + sum(off[each, six[each]] for each in range(6) if each != role)
            ratings = np.minimum(nearest, among) - HUE_COST * hues / 6
            # Room beyond the closest pair helps the next step.
            six[role] = int((ratings + 0.1 * nearest).argmax())
            rating = ratings[six[role]]
        return rating, six

    def start() -> list[int]:
        others = iter(len(kept) + rng.choice(len(rgb) - len(kept), len(free), replace=False))
        return [list(kept).index(role) if role in kept else int(next(others)) for role in range(6)]

    six = hex_of(rgb[max(climb(start()) for _ in range(60))[1]])
    chosen = kept | nearest_roles([six[role] for role in free], kept.keys())
    return [chosen[role] for role in range(6)]


def nearest_roles(colours: Sequence[str], taken: Collection[int]) -> dict[int, str]:
    off, free = off_hue(rgb_of(colours)) ** 0.7, [role for role in range(6) if role not in taken]
    best = min(
        permutations(free, len(colours)), key=lambda roles: sum(off[r, i] for i, r in enumerate(roles))
    )
    return dict(zip(best, colours, strict=True))


def fix(colours: Sequence[str], locked: Collection[int], vision: Vision) -> list[str]:
    """Return the colours, with the unlocked ones moved until each is ENOUGH_DISTANCE from all others.

    They move as little as the search could find.
    """
    if closest_pair(colours, vision).distance >= ENOUGH_DISTANCE:
        return list(colours)
    first, rng = rgb_of(colours), np.random.default_rng(0)
    rgb, first_seen = first.copy(), labs(first, vision)
    seen = first_seen.copy()
    for sweep in range(SWEEPS):
        # Closeness costs little at first, so that two colours share a move, and then ever more.
        price = 0.02 * 2.2**sweep
        for role in (role for role in range(6) if role not in locked):
            others = np.delete(seen, role, 1)
            if (rgb[role] == first[role]).all() and apart(seen[:, [role]], others).min() >= ENOUGH_DISTANCE:
                continue
            reach = rng.choice([2, 6, 18, 50, 140], (TRIES, 1))
            towards_first = rgb[role] + (first[role] - rgb[role]) * rng.random((TRIES, 1)) ** 3
            tries = np.rint(
                np.clip(
                    [rgb[role], first[role], *(towards_first + reach * rng.normal(size=(TRIES, 3)))], 0, 255
                )
            )
            looks = labs(tries, vision)
            short = np.maximum(0, ENOUGH_DISTANCE + 0.05 - apart(looks, others).min(0))
            moved = apart(looks[:1], first_seen[:1, [role]])[0, :, 0]
            best = (moved**1.5 / 10 + price * (short**2).sum(1)).argmin()
            rgb[role], seen[:, role] = tries[best], looks[:, best]
    return hex_of(rgb)


def off_hue(rgb: Array) -> Array:
    """Return how far each colour is from what each role's name means, in degrees, indexed by (role, colour).

    A grey is as far off as can be, and so is a yellow that is dark enough to be brown.
    """
    light, a, b = oklab(rgb).T
    hues, darkest, lightest = np.array(MEANINGS).T[:, :, None]
    turn, vivid = (
        np.abs((np.degrees(np.arctan2(b, a)) - hues + 180) % 360 - 180),
        np.minimum(1, np.hypot(a, b) / 0.06),
    )
    degrees: Array = (
        turn * vivid + 120 * (1 - vivid) + 400 * np.abs(light - np.clip(light, darkest, lightest))
    )
    return degrees
