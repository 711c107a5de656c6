"""Each theme that the player has made is kept in a small file of its own."""

import secrets
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from chromafall_app.storage.typed_file import TypedFile
from chromafall_app.themes.theme import BUILT_IN, NO_NAMES, USUAL_GLYPHS, Colours, Glyphs, Theme, built_in

Hex = Annotated[str, msgspec.Meta(pattern=r"^#[0-9A-Fa-f]{6}\Z")]
ROLES = ("red", "blue", "yellow", "purple", "green", "orange")
LONGEST_NAME, LONGEST_COLOUR_NAME = 40, 16
Name = Annotated[str, msgspec.Meta(max_length=LONGEST_COLOUR_NAME)]
Sight = tuple[Literal["normal", "protan", "deutan", "tritan"], Annotated[float, msgspec.Meta(ge=0, le=1)]]
_USUAL = built_in("default")


class Palette(msgspec.Struct):
    """A palette is the content of a player's theme file: their colours, on top of a built-in theme.

    Each colour has its own key, so that one bad colour leaves the other five.
    """

    chromafall_theme: int = 1  # the file's version
    name: str = ""
    base: Literal["default", "light", "apart", "protan", "deutan", "tritan", "contrast", "mono"] = "default"
    vision: Literal["all", "protan", "deutan", "tritan"] = "all"
    red: Hex = _USUAL.colours[0]
    blue: Hex = _USUAL.colours[1]
    yellow: Hex = _USUAL.colours[2]
    purple: Hex = _USUAL.colours[3]
    green: Hex = _USUAL.colours[4]
    orange: Hex = _USUAL.colours[5]
    ground: Hex = _USUAL.ground
    glyph: Hex | None = None
    glyphs: Glyphs = USUAL_GLYPHS
    names: tuple[Name, Name, Name, Name, Name, Name] = NO_NAMES
    fitted_to: Annotated[tuple[Sight, ...], msgspec.Meta(max_length=12)] = ()  # if so, in place of `vision`

    @classmethod
    def of(cls, name: str) -> "Palette":
        theme = built_in(name)
        vision = "all" if theme.vision == "none" else theme.vision
        values = {
            "base": name,
            "vision": vision,
            "ground": theme.ground,
            **dict(zip(ROLES, theme.colours, strict=True)),
        }
        return msgspec.convert(values, cls)

    @property
    def colours(self) -> Colours:
        red, blue, yellow, purple, green, orange = (getattr(self, role).upper() for role in ROLES)
        return red, blue, yellow, purple, green, orange

    def theme(self) -> Theme:
        base = built_in(self.base).on_ground(self.ground.upper())
        return msgspec.structs.replace(
            base,
            name=self.name,
            vision=self.vision,
            colours=self.colours,
            glyph=self.glyph,
            glyphs=self.glyphs,
            names=self.names,
        )


class OwnThemes:
    """This object holds the player's themes, each under its file's name.

    A method that changes a file raises OSError if it cannot.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.load()

    def load(self) -> None:
        try:
            paths = sorted(path for path in self._folder.glob("*.json") if "-unreadable-" not in path.name)
        except OSError:
            paths = []
        files = [TypedFile(path, Palette) for path in paths]
        self.unreadable = [file for file in files if file.set_aside or file.error]
        self.files = {file.path.name: file for file in files if file not in self.unreadable}

    def theme(self, name: str) -> Theme | None:
        if name in self.files:
            return self.files[name].values.theme()
        return built_in(name) if name in BUILT_IN else None

    def palette(self, name: str) -> Palette:
        """Return a copy of a theme's palette, to edit."""
        if name in self.files:
            return msgspec.structs.replace(self.files[name].values)
        return Palette.of(name if name in BUILT_IN else "default")

    def save(self, name: str | None, palette: Palette) -> str:
        """Save a palette over the theme of that name, or as a new theme, and return its name."""
        file = self.files.get(name or "") or TypedFile(self._folder / f"{secrets.token_hex(4)}.json", Palette)
        file.values = msgspec.structs.replace(palette)
        file.save()
        self.files[file.path.name] = file
        return file.path.name

    def delete(self, name: str) -> None:
        self.files[name].path.unlink(missing_ok=True)
        del self.files[name]
