"""Colours and spheres are named here, in the player's language and as the player's theme shows them."""

import re

from PySide6.QtCore import QCoreApplication

from chromafall.games.cells import COLOUR_NAMES
from chromafall_app.themes.naming import names_of
from chromafall_app.themes.theme import GLYPH_SIGNS, USUAL_GLYPHS, Theme, built_in

_theme = built_in("default")


def use_theme(theme: Theme) -> None:
    global _theme
    _theme = theme


def block_name(english: str) -> str:
    """Name a sphere or a colour, given the engine's word for it."""
    return colour_name(COLOUR_NAMES.index(english) + 1) if english in COLOUR_NAMES else translated(english)


def colour_name(colour: int, theme: Theme | None = None) -> str:
    theme = theme or _theme
    if own := " ".join(theme.names[colour - 1].split()):
        return own
    shade, name = names_of(theme.colours)[colour - 1]
    form = {
        "light": QCoreApplication.translate("Colours", "light {0}"),
        "dark": QCoreApplication.translate("Colours", "dark {0}"),
    }.get(shade, "{0}")
    return form.format(translated(name or theme.glyphs[colour - 1]))


def as_seen(text: str) -> str:
    """Put the theme's names and glyphs into a translated text that was written for the usual ones."""
    swaps = {translated(name): colour_name(colour) for colour, name in enumerate(COLOUR_NAMES, 1)}
    swaps |= {old.capitalize(): new[0].upper() + new[1:] for old, new in swaps.items() if old.islower()}
    swaps |= {GLYPH_SIGNS[glyph]: _theme.sign(colour) for colour, glyph in enumerate(USUAL_GLYPHS, 1)}
    return re.sub(f"(?<![A-Za-z])({'|'.join(swaps)})(?![A-Za-z])", lambda match: swaps[match[0]], text)


def translated(english: str) -> str:
    return {
        "red": QCoreApplication.translate("Colours", "red"),
        "blue": QCoreApplication.translate("Colours", "blue"),
        "yellow": QCoreApplication.translate("Colours", "yellow"),
        "purple": QCoreApplication.translate("Colours", "purple"),
        "green": QCoreApplication.translate("Colours", "green"),
        "orange": QCoreApplication.translate("Colours", "orange"),
        "pink": QCoreApplication.translate("Colours", "pink"),
        "brown": QCoreApplication.translate("Colours", "brown"),
        "peach": QCoreApplication.translate("Colours", "peach"),
        "olive": QCoreApplication.translate("Colours", "olive"),
        "teal": QCoreApplication.translate("Colours", "teal"),
        "cyan": QCoreApplication.translate("Colours", "cyan"),
        "black": QCoreApplication.translate("Colours", "black"),
        "grey": QCoreApplication.translate("Colours", "grey"),
        "white": QCoreApplication.translate("Colours", "white"),
        "circle": QCoreApplication.translate("Colours", "circle"),
        "triangle": QCoreApplication.translate("Colours", "triangle"),
        "square": QCoreApplication.translate("Colours", "square"),
        "diamond": QCoreApplication.translate("Colours", "diamond"),
        "sparkle": QCoreApplication.translate("Colours", "sparkle"),
        "star": QCoreApplication.translate("Colours", "star"),
        "hexagon": QCoreApplication.translate("Colours", "hexagon"),
        "moon": QCoreApplication.translate("Colours", "moon"),
        "cross": QCoreApplication.translate("Colours", "cross"),
        "fire": QCoreApplication.translate("Drop", "Fire"),
        "ice": QCoreApplication.translate("Drop", "Ice"),
        "terra": QCoreApplication.translate("Drop", "Terra"),
        "electric": QCoreApplication.translate("Drop", "Electric"),
        "shadow": QCoreApplication.translate("Drop", "Shadow"),
        "prism": QCoreApplication.translate("Drop", "Prism"),
        "core": QCoreApplication.translate("Drop", "Heavy core"),
        "void": QCoreApplication.translate("Drop", "Void anchor"),
        "cracked": QCoreApplication.translate("Drop", "Cracked anchor"),
    }[english]
