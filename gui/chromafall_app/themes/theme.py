"""A theme: every colour that the app shows."""

from importlib import resources

import msgspec
from PySide6.QtGui import QColor, qGray


class Theme(msgspec.Struct, frozen=True):
    version: int
    name: str
    colours: tuple[str, str, str, str, str, str]  # R B Y P G O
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

    def block(self, colour: int) -> str:
        return self.colours[colour - 1]

    def greyed(self, share: float) -> "Theme":
        """With its blocks' colours drained."""
        greys = ["#" + f"{qGray(QColor(colour).rgb()) * 4 // 5:02X}" * 3 for colour in self.colours]
        colours = tuple(mixed(colour, grey, share) for colour, grey in zip(self.colours, greys, strict=True))
        return msgspec.structs.replace(self, colours=colours)

    def ink_on(self, fill: str) -> str:
        return max(self.light, self.dark, key=lambda ink: contrast(ink, fill))


def built_in(name: str) -> Theme:
    file = resources.files("chromafall_resources") / "themes" / f"{name}.json"
    return msgspec.json.decode(file.read_bytes(), type=Theme)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(max(0.0, min(opacity, 1.0)))
    return result


def mixed(colour: str, other: str, share: float) -> str:
    """A colour with a share of another in it."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in pairs)


def contrast(colour: str, other: str) -> float:
    """The WCAG ratio."""
    darker, lighter = sorted([_luminance(colour), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    values = [channel / 255 for channel in _channels(colour)]
    red, green, blue = (v / 12.92 if v <= 0.04045 else float(((v + 0.055) / 1.055) ** 2.4) for v in values)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
