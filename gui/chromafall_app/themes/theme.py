"""This module loads the built-in themes, and mixes and compares colours."""

from functools import cache
from importlib import resources
from typing import TYPE_CHECKING, Literal, get_args

import msgspec

if TYPE_CHECKING:
    from PySide6.QtGui import QColor

Colours = tuple[str, str, str, str, str, str]  # R B Y P G O
Glyph = Literal["circle", "triangle", "square", "diamond", "sparkle", "star", "hexagon", "moon", "cross"]
Glyphs = tuple[Glyph, Glyph, Glyph, Glyph, Glyph, Glyph]
GLYPH_SIGNS: dict[Glyph, str] = dict(zip(get_args(Glyph), "●▲■◆✦★⬢☾✕", strict=True))
USUAL_GLYPHS: Glyphs = "circle", "triangle", "square", "diamond", "sparkle", "star"
NO_NAMES = "", "", "", "", "", ""
BUILT_IN = ("default", "light", "apart", "protan", "deutan", "tritan", "contrast", "mono")


class Theme(msgspec.Struct, frozen=True):
    """A theme names every colour that the app shows, and says how tiles and panels are drawn."""

    name: str
    vision: str  # the vision that its colours are made for: all, protan, deutan, tritan, or none
    colours: Colours
    ground: str
    haze: str  # the glow at the foot of the window
    well: str
    panel: str
    raised: str
    line: str
    text: str
    dim: str
    accent: str
    warning: str
    light: str  # `light` and `dark` are the inks on a block
    dark: str
    stone: str
    ice: str
    glyph: str | None = None  # without it, whichever ink stands out more on each block
    glyphs: Glyphs = USUAL_GLYPHS
    names: Colours = NO_NAMES  # the player's own, for the colours that have one
    outlined: bool = False  # tiles
    framed: bool = False  # panels and buttons
    patterns: bool = False
    plain: bool = False  # whether every game has solid tiles on a plain ground
    glyph_size: float = 1  # these two come from the settings
    ghost: float = 1

    def block(self, colour: int) -> str:
        return self.colours[colour - 1]

    def sign(self, colour: int) -> str:
        """Return a colour's glyph as a character."""
        return GLYPH_SIGNS[self.glyphs[colour - 1]]

    def greyed(self, share: float) -> "Theme":
        """Return the theme with this share of the colour drained from its blocks."""
        levels = [
            (11 * red + 16 * green + 5 * blue) // 40 for red, green, blue in map(_channels, self.colours)
        ]
        greys = ["#" + f"{level:02X}" * 3 for level in levels]
        colours = tuple(mixed(colour, grey, share) for colour, grey in zip(self.colours, greys, strict=True))
        return msgspec.structs.replace(self, colours=colours)

    @property
    def is_dark(self) -> bool:
        return self.ink_on(self.well) == self.light

    def glyph_on(self, fill: str) -> str:
        return self.glyph or self.ink_on(fill)

    def on_ground(self, ground: str) -> "Theme":
        """Return the theme with every tone made anew for another ground, so that text stays readable."""
        if ground == self.ground:
            return self
        dark = contrast(ground, "#FFFFFF") > contrast(ground, "#000000")
        text, back = ("#FFFFFF", "#000000") if dark else ("#000000", "#FFFFFF")
        # A middling ground has no room to shade towards the text, so it shades away from it.
        towards = text if contrast(mixed(ground, text, 0.26), text) >= 6 else back
        panel, raised, line = (mixed(ground, towards, share) for share in (0.06, 0.13, 0.24))
        usual = built_in("default" if dark else "light")
        hardest = line if towards == text else ground  # the tone that text stands out least on
        tones = {
            "text": text,
            "ground": ground,
            "haze": panel,
            "panel": panel,
            "raised": raised,
            "line": line,
        }
        inks = {
            name: standing_out(getattr(usual, name), hardest, text, 4.5)
            for name in ("dim", "accent", "warning")
        }
        return msgspec.structs.replace(self, well=mixed(ground, back, 0.35), ice=usual.ice, **tones, **inks)

    def ink_on(self, fill: str) -> str:
        return max(self.light, self.dark, key=lambda ink: contrast(ink, fill))


@cache
def built_in(name: str) -> Theme:
    """Load a built-in theme, whose file says only how it differs from the default."""
    folder, values = resources.files("chromafall_resources") / "themes", {}
    for each in "default", name:
        values.update(msgspec.json.decode((folder / f"{each}.json").read_bytes()))
    return msgspec.convert(values, Theme)


def standing_out(colour: str, ground: str, towards: str, ratio: float) -> str:
    """Return the colour, shifted just far enough to have this contrast with the ground."""
    shades = (mixed(colour, towards, step / 20) for step in range(20))
    return next((shade for shade in shades if contrast(shade, ground) >= ratio), towards)


def faded(colour: str, opacity: float) -> "QColor":
    from PySide6.QtGui import QColor  # late, so that `chromafall palette` runs without Qt's libraries

    result = QColor(colour)
    result.setAlphaF(max(0.0, min(opacity, 1.0)))
    return result


def mixed(colour: str, other: str, share: float) -> str:
    """Return a colour with a share of another in it."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in pairs)


def contrast(colour: str, other: str) -> float:
    """Return the WCAG contrast ratio of two colours."""
    darker, lighter = sorted([_luminance(colour), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    values = [channel / 255 for channel in _channels(colour)]
    red, green, blue = (v / 12.92 if v <= 0.04045 else float(((v + 0.055) / 1.055) ** 2.4) for v in values)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
