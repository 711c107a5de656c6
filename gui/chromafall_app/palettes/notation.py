"""This module reads the ways in which one colour is written, whatever kind of file holds it."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from coloraide import Color
from coloraide.css.color_names import from_name

from chromafall_app.palettes.errors import Where, not_a_colour, out_of_range

NUMBER = r"[-+]?(?:[0-9]{1,9}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})(?:[eE][-+]0[0-9])?(?: ?%|°|deg)?"
HEX = re.compile("[0-9a-fA-F]+")
# The names of each space's channels, and the most that each can be.
SPACES = {
    "rgb": (
        ("r red rouge rot rojo rosso", "g green vert grün gruen verde", "b blue bleu blau azul blu"),
        (255, 255, 255),
    ),
    "hsl": (("h hue", "s sat saturation", "l light lightness luminance luminosity"), (360, 100, 100)),
    "hsv": (("h hue", "s sat saturation", "v value b brightness"), (360, 100, 100)),
    "cmyk": (("c cyan", "m magenta", "y yellow", "k key black"), (100, 100, 100, 100)),
    "lab": (("l", "a", "b"), (100, 200, 200)),
}
_MARKED = re.compile(
    r"(?P<mark>(?<!&)#|\b0x)(?P<hex>\w{1,64})"
    r"|\b(?P<function>(?P<name>rgba?|hs[lvb]a?|hwb|(?:device-)?cmyk|(?:ok)?l(?:ab|ch)|color(?=\([a-z]))"
    r"\((?P<inside>[^()]{0,200})(?P<end>[()]|$))",
    re.IGNORECASE,
)


class Hex(NamedTuple):
    """A colour stays as hex digits until the whole file shows which end holds the alpha."""

    digits: str  # six, or eight with alpha at one end
    alpha_last: bool = False  # whether its notation usually has alpha at the end


class Channels(NamedTuple):
    """A colour stays as numbers until the whole file shows whether they are fractions."""

    space: str
    values: Sequence[str]
    where: Where
    text: str
    whole: bool = False  # whether its notation never has fractions of 1


Value = Hex | Channels
TRANSPARENT = Hex("00000000", alpha_last=True)


def of_fractions(rgb: Sequence[float]) -> Hex:
    return Hex(bytes(int(255 * max(0, min(each, 1)) + 0.5) for each in rgb).hex())


def converted(space: str, coordinates: Sequence[float]) -> Hex:
    """Convert from one of ColorAide's spaces, or from CMYK in the plain way, without a printer's profile."""
    if space == "cmyk":
        return of_fractions([(1 - ink) * (1 - coordinates[3]) for ink in coordinates[:3]])
    return of_fractions(Color(space, list(coordinates)).convert("srgb").coords(nans=False))


def space_called(word: str) -> str:
    space = {"hsb": "hsv", "srgb": "rgb"}.get(word := word.lower().removeprefix("device-").rstrip("a"), word)
    return space if space in SPACES else ""


def space_in(words: Iterable[str]) -> str:
    return next(filter(None, map(space_called, words)), "")


def space_of(names: Sequence[str]) -> tuple[str, list[int]] | None:
    """Return the space whose channels these names include, and the index of each channel's name."""
    for space, (channels, _) in SPACES.items():
        places = [[i for i, name in enumerate(names) if name.lower() in each.split()] for each in channels]
        if all(places):  # B and L are in several spaces, so take the one beside its fellows
            return space, [min(each, key=lambda i: abs(i - places[1][0])) for each in places]
    return None


def unlabelled(values: Sequence[str], where: Where, text: str) -> Channels:
    """Three numbers are red, green and blue, unless they are a hue and two percentages."""
    has_hue = not values[0].endswith("%") and (values[1].endswith("%") or values[0].endswith(("°", "deg")))
    return Channels("hsl" if has_hue else "rgb", values, where, text)


def named(word: str) -> Hex | None:
    colour = from_name(word.lower().replace(" ", ""))
    return None if colour is None else of_fractions(colour[:3]) if colour[3] else TRANSPARENT


def is_bare_hex(word: str) -> bool:
    return len(word) in (6, 8) and bool(HEX.fullmatch(word))


def marked(where: Where, text: str) -> Iterator[tuple[int, Value]]:
    """Yield each colour that has a `#`, a `0x` or a function's name, with the index at which it starts."""
    for match in _MARKED.finditer(text):
        digits, hashed = match["hex"], match["mark"] == "#"
        if match["function"]:
            if match["end"] != "(" and not re.search("[$#@]", match[0]):  # or it is made from variables
                yield match.start(), _function(where, match)
        elif is_bare_hex(digits):
            yield match.start(), Hex(digits, hashed)
        elif hashed and len(digits) in (3, 4) and HEX.fullmatch(digits):
            yield match.start(), Hex("".join(2 * digit for digit in digits), hashed)
        elif hashed and 5 <= len(digits) <= 9 and re.search("[0-9]", digits):  # not "#1" or "#main"
            raise not_a_colour(where, match[0])


def settle(values: Sequence[Value]) -> list[str | None]:
    """Return each colour of a file as `#RRGGBB`, or None if it is wholly transparent.

    Alpha is at the end that is always FF, and otherwise where the notation usually has it.
    """
    fractions = _fractions([each for each in values if isinstance(each, Channels)])
    hexes = [each if isinstance(each, Hex) else _of_channels(each, fractions) for each in values]
    long = [each.digits.upper() for each in hexes if len(each.digits) == 8 and each is not TRANSPARENT]
    first, last = all(d.startswith("FF") for d in long), all(d.endswith("FF") for d in long)
    padded = len(long) > 1 and all(d.startswith("00") for d in long)  # as in 0x00RRGGBB
    colours: list[str | None] = []
    for each in hexes:
        digits = each.digits.upper()
        at_end = len(digits) == 6 or each is TRANSPARENT or (each.alpha_last if first == last else last)
        rgb, alpha = (digits[:6], digits[6:]) if at_end else (digits[2:], digits[:2])
        colours.append(f"#{rgb}" if alpha != "00" or (padded and not at_end) else None)
    return colours


def _function(where: Where, match: re.Match[str]) -> Value:
    text, space = " ".join(match[0].lower().split()), space_called(match["name"])
    values, count = re.split(r"[\s,/]+", match["inside"].strip()), 4 if space == "cmyk" else 3
    plain = len(values) - count in (0, 1) and all(re.fullmatch(NUMBER, each) for each in values)
    if match["end"] and plain and space not in ("", "lab"):  # CSS would clamp these in silence
        hidden = values[count:] and not _number(values[count])
        return TRANSPARENT if hidden else Channels(space, values[:count], where, text)
    try:
        colour = Color(text).convert("srgb")
    except (ValueError, OverflowError) as error:
        raise not_a_colour(where, text) from error
    if not all(map(math.isfinite, rgb := colour.coords(nans=False))):
        raise out_of_range(where, text)
    return of_fractions(rgb) if colour.alpha() else TRANSPARENT


def _number(value: str) -> float:
    return float(value.rstrip(" %°deg"))


def _fractions(colours: Sequence[Channels]) -> set[tuple[str, int]]:
    """Return the channels that run from 0 to 1 in this file, each as its space and its index."""
    found: set[tuple[str, int]] = set()
    for space in SPACES.keys() - {"lab"}:
        rows = [each.values for each in colours if each.space == space and not each.whole]
        for start in (0, 1) if space.startswith("h") else (0,):  # a hue may be in degrees even so
            values = [value for row in rows for value in row[start:] if value[-1].isdigit()]
            if any("." in value for value in values) and all(float(value) <= 1 for value in values):
                found |= {(space, index) for index in range(start, 4)}
    return found


def _of_channels(colour: Channels, fractions: set[tuple[str, int]]) -> Hex:
    space, shares = colour.space, []
    for index, (value, most) in enumerate(zip(colour.values, SPACES[space][1], strict=True)):
        scale = (
            100 if value.endswith("%") else 1 if (space, index) in fractions and value[-1] != "°" else most
        )
        shares.append(_number(value) / scale)
        if not (-1 if most in (200, 360) else 0) <= shares[-1] <= 1.0001:
            raise out_of_range(colour.where, colour.text)
    if space == "rgb":
        return of_fractions(shares)
    scales = {"cmyk": (1, 1, 1, 1), "lab": SPACES["lab"][1]}.get(space, (360, 1, 1))
    return converted(space, [share * scale for share, scale in zip(shares, scales, strict=True)])
