"""This module measures how far apart colours look to people with each kind of colour vision.

It uses ColorAide's models, but on whole arrays, which the searches need.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from coloraide import Color
from coloraide.filters import cvd
from coloraide.spaces.oklab import LMS3_TO_OKLAB, XYZD65_TO_LMS
from numpy.typing import NDArray

from chromafall_app.storage.own_themes import Palette

Array = NDArray[np.float64]
WARN_UNDER = 10


class Model(NamedTuple):
    """A model is one way to work out what a kind of colour vision sees."""

    kind: str  # normal, protan, deutan or tritan
    method: str = "machado"
    severity: float = 1


Vision = str | Sequence[Model]  # a key of MODELS, or any models
# Normal vision, and each model of a full deficiency that is held to be sound for it.
_PROTAN = [Model("protan", method) for method in ("vienot", "brettel", "machado")]
_DEUTAN = [Model("deutan", method) for method in ("vienot", "brettel", "machado")]
_NORMAL, _TRITAN = [Model("normal")], [Model("tritan", "brettel")]
MODELS = {
    "all": _NORMAL + _PROTAN + _DEUTAN + _TRITAN,
    "protan": _NORMAL + _PROTAN,
    "deutan": _NORMAL + _DEUTAN,
    "tritan": _NORMAL + _TRITAN,
}
KINDS = {"protan": "machado", "deutan": "machado", "tritan": "brettel"}  # the best for a partial deficiency
_BRETTEL_PLANES = {"protan": cvd.BRETTEL_PROTAN, "deutan": cvd.BRETTEL_DEUTAN, "tritan": cvd.BRETTEL_TRITAN}
_BASIS = [Color("srgb-linear", axis) for axis in np.eye(3).tolist()]
_TO_XYZ = np.array([colour.convert("xyz-d65").coords() for colour in _BASIS])


class Pair(NamedTuple):
    """A pair is two colours, by their indices, with their distance in the vision that sees them closest."""

    distance: float
    one: int
    other: int
    vision: str


def rgb_of(colours: Sequence[str]) -> Array:
    return (
        np.frombuffer(bytes.fromhex("".join(colour[1:] for colour in colours)), np.uint8)
        .reshape(-1, 3)
        .astype(float)
    )


def hex_of(rgb: Array) -> list[str]:
    return ["#" + bytes(row).hex().upper() for row in np.rint(rgb).astype(np.uint8)]


def seen_as(colour: str, vision: str, severity: float) -> str:
    """Return a colour as a preview shows it. `vision` is normal, protan, deutan, tritan or grayscale."""
    seen = Color(colour) if vision == "normal" else Color(colour).filter(vision, severity)
    return seen.convert("srgb").clip().to_string(hex=True, upper=True)


def made_for(palette: Palette) -> Vision:
    return [
        Model(kind, KINDS.get(kind, ""), severity) for kind, severity in palette.fitted_to
    ] or palette.vision


def models_of(vision: Vision) -> Sequence[Model]:
    return MODELS[vision] if isinstance(vision, str) else vision


def oklab(rgb: Array) -> Array:
    cones = np.cbrt(to_linear(rgb) @ _TO_XYZ @ np.transpose(XYZD65_TO_LMS))
    return np.asarray(cones @ np.transpose(LMS3_TO_OKLAB), np.float64)


def labs(rgb: Array, vision: Vision) -> Array:
    """Return the colours in CIELAB as each model of a vision sees them, indexed by (model, colour, axis)."""
    linear = to_linear(rgb)
    xyz = (
        np.clip([_simulated(linear, *model) for model in models_of(vision)], 0, 1) @ _TO_XYZ / _TO_XYZ.sum(0)
    )
    x, y, z = np.moveaxis(np.where(xyz > 216 / 24389, np.cbrt(xyz), (24389 / 27 * xyz + 16) / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], -1)


def apart(some: Array, others: Array) -> Array:
    """Return CIEDE2000 between two results of `labs`, indexed by (model, one of some, one of the others)."""
    (l1, a1, b1), (l2, a2, b2) = np.moveaxis(some[:, :, None], -1, 0), np.moveaxis(others[:, None], -1, 0)
    stretch = 1.5 - 0.5 * _vividness((np.hypot(a1, b1) + np.hypot(a2, b2)) / 2)
    c1, c2 = np.hypot(a1 * stretch, b1), np.hypot(a2 * stretch, b2)
    h1, h2 = np.arctan2(b1, a1 * stretch), np.arctan2(b2, a2 * stretch)
    turn = (h2 - h1 + np.pi) % (2 * np.pi) - np.pi
    light, chroma, hue = ((l1 + l2) / 2 - 50) ** 2, (c1 + c2) / 2, (h1 + turn / 2) % (2 * np.pi)
    terms = (-0.17, 1, -30), (0.24, 2, 0), (0.32, 3, 6), (-0.2, 4, -63)
    weight = 1 + sum(size * np.cos(times * hue + np.radians(shift)) for size, times, shift in terms)
    dl = (l2 - l1) / (1 + 0.015 * light / np.sqrt(20 + light))
    dc = (c2 - c1) / (1 + 0.045 * chroma)
    dh = 2 * np.sqrt(c1 * c2) * np.sin(turn / 2) / (1 + 0.015 * chroma * weight)
    blue = -2 * _vividness(chroma) * np.sin(np.pi / 3 * np.exp(-(((np.degrees(hue) - 275) / 25) ** 2)))
    distances: Array = np.sqrt(dl**2 + dc**2 + dh**2 + blue * dc * dh)
    return distances


def closest_pair(colours: Sequence[str], vision: Vision) -> Pair:
    seen = labs(rgb_of(colours), vision)
    table = apart(seen, seen)
    pairs = combinations(range(len(colours)), 2)
    return min(
        Pair(float(table[:, i, j].min()), i, j, models_of(vision)[int(table[:, i, j].argmin())].kind)
        for i, j in pairs
    )


def _vividness(chroma: Array) -> Array:
    share: Array = np.sqrt(chroma**7 / (chroma**7 + 25.0**7))
    return share


def to_linear(rgb: Array) -> Array:
    scaled = rgb / 255
    return np.where(scaled <= 0.04045, scaled / 12.92, ((scaled + 0.055) / 1.055) ** 2.4)


def from_linear(linear: Array) -> Array:
    linear = np.clip(linear, 0, 1)
    return 255 * np.where(linear <= 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)


def confusion_line(model: Model) -> Array:
    """Return the direction in linear light along which a model sees the least change."""
    grey = np.full((1, 3), 0.3)
    changes = _simulated(grey + np.eye(3) / 10, *model) - _simulated(grey - np.eye(3) / 10, *model)
    return np.asarray(np.linalg.svd(changes)[0][:, -1])


@cache
def _matrix(kind: str, method: str, severity: float) -> Array:
    return np.array([colour.filter(kind, severity, method=method).coords() for colour in _BASIS])


def _simulated(linear: Array, kind: str, method: str, severity: float) -> Array:
    if kind == "normal":
        return linear
    if method != "brettel":
        return linear @ _matrix(kind, method, severity)
    (one, other, divide), cones = _BRETTEL_PLANES[kind], linear @ np.transpose(cvd.LRGB_TO_LMS)
    seen = np.where((cones @ divide)[:, None] > 0, cones @ np.transpose(other), cones @ np.transpose(one))
    return np.asarray(linear + severity * (seen - linear), np.float64)
