"""A theme's six colours are given the everyday English names for how they look."""

import colorsys
from collections import Counter

from chromafall_app.themes.theme import Colours, contrast

# Each hue's end in degrees, and its name when dark, when ordinary and when pale.
_HUES = (
    (14, "red", "red", "pink"),
    (44, "brown", "orange", "peach"),
    (68, "olive", "yellow", "yellow"),
    (166, "green", "green", "green"),
    (192, "teal", "cyan", "cyan"),
    (250, "blue", "blue", "blue"),
    (300, "purple", "purple", "purple"),
    (332, "purple", "pink", "pink"),
    (360, "red", "red", "pink"),
)


def name_of(colour: str) -> str:
    channels = [channel / 255 for channel in bytes.fromhex(colour[1:])]
    hue, light, _ = colorsys.rgb_to_hls(*channels)
    if max(channels) - min(channels) < 0.1:
        return "black" if light < 0.18 else "grey" if light < 0.85 else "white"
    dark, usual, pale = next(names for end, *names in _HUES if hue * 360 <= end)
    return dark if max(channels) < 0.68 else pale if light > 0.68 else usual


def names_of(colours: Colours) -> list[tuple[str, str]]:
    """Return each colour's name, after "light" or "dark" if two share it. If more do, they have none."""
    names = [name_of(colour) for colour in colours]
    counts, found = Counter(names), []
    for name, colour in zip(names, colours, strict=True):
        alike = [other for each, other in zip(names, colours, strict=True) if each == name]
        shade = "light" if colour == max(alike, key=lambda each: contrast(each, "#000000")) else "dark"
        found.append(
            ("", name)
            if counts[name] == 1
            else (shade, name)
            if len({*alike}) == counts[name] == 2
            else ("", "")
        )
    return found
