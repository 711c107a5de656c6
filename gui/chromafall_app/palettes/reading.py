"""A reading says what a palette file held, how it was understood, and what was passed over."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from PySide6.QtCore import QCoreApplication

from chromafall_app.palettes import notation
from chromafall_app.palettes.errors import Where, placed
from chromafall_app.storage.own_themes import ROLES, Palette

SHOWN = 4  # of the things passed over
FILLER = {
    "color",
    "colors",
    "colour",
    "colours",
    "palette",
    "theme",
    "tile",
    "block",
    "default",
    "base",
    "rgb",
}
TEXT_KEYS = {
    *("name", "title", "label", "role", "id", "slug", "description", "comment", "note", "notes", "author"),
    *("type", "tags", "url", "version", "date", "created", "updated", "group", "category", "schema", "uuid"),
    "keywords",
}


def words_of(label: str) -> list[str]:
    """Split a key or a heading, in any of the usual styles, into small letters' words."""
    return re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", label).lower())


def _sets_of_roles(labelled: Iterable[tuple[str | None, str]]) -> dict[tuple[str, ...], dict[int, str]]:
    """Return the colours whose labels end in a role, grouped by the words before the role's.

    Of a role's numbered shades, it takes the one without a number, or else 500, or else the only one.
    """
    shades: dict[tuple[tuple[str, ...], int], dict[str, str]] = defaultdict(dict)
    for colour, label in labelled:
        words = [word for word in words_of(label) if word not in FILLER]
        shade = words.pop() if words and words[-1].isdigit() else ""
        if colour and words and words[-1] in ROLES:
            shades[tuple(words[:-1]), ROLES.index(words[-1])].setdefault(shade, colour)
    sets: dict[tuple[str, ...], dict[int, str]] = defaultdict(dict)
    for (before, role), found in shades.items():
        only = next(iter(found.values())) if len(found) == 1 else None
        if colour := found.get("") or found.get("500") or only:
            sets[before][role] = colour
    return sets


@dataclass
class Reading:
    """A reader fills this in as it goes through a file, and `finish` then settles the colours."""

    kind: str = ""  # how the file was read
    name: str = ""
    colours: list[str] = field(default_factory=list)  # the distinct ones, in the file's order
    roles: dict[int, str] = field(default_factory=dict)  # the colours that the file names, by index in ROLES
    passed_over: list[str] = field(default_factory=list)
    palette: Palette | None = None  # of our own theme file
    bad_keys: tuple[str, ...] = ()
    _found: list[tuple[notation.Value, str]] = field(default_factory=list)

    def add(self, value: notation.Value, label: str = "") -> None:
        self._found.append((value, label))

    def pass_over(self, where: Where, text: str) -> None:
        self.passed_over.append(placed(where, text))

    def finish(self) -> "Reading":
        colours = notation.settle([value for value, _ in self._found])
        self.colours = list(dict.fromkeys(filter(None, colours)))
        if hidden := colours.count(None):
            words = QCoreApplication.translate("Palettes", "transparent colours: {0}")
            self.passed_over.append(words.format(hidden))
        if spaces := {value.space for value, _ in self._found if isinstance(value, notation.Channels)}:
            self.kind += f" ({', '.join(sorted(spaces)).upper()})"
        sets = _sets_of_roles(zip(colours, (label for _, label in self._found), strict=True))
        plain = sets[()]
        self.roles = next((each for each in (plain, *sets.values()) if len(each) == len(ROLES)), {})
        if not self.roles:  # one colour can keep only one role, while the others are chosen
            self.roles = {role: colour for colour, role in {c: r for r, c in plain.items()}.items()}
        return self

    def shortage(self, *, complete: bool = True) -> str:
        """Return why there are too few colours to make a theme, or an empty string if there are enough."""
        if len(self.colours) >= (2 if complete else 6) or len(self.roles) == len(ROLES):
            return ""
        words = (
            QCoreApplication.translate("Palettes", "a theme needs two colours or more, and this has {0}")
            if complete
            else QCoreApplication.translate(
                "Palettes", "a theme needs six different colours, and this has {0}"
            )
        )
        return words.format(len(self.colours))

    def describe(self) -> str:
        words = QCoreApplication.translate("Palettes", "Read as {0}. Colours: {1}.")
        text, more = words.format(self.kind, len(self.colours)), len(self.passed_over) - SHOWN
        if self.passed_over:
            words = QCoreApplication.translate("Palettes", "Passed over: {0}.")
            rest = QCoreApplication.translate("Palettes", "and {0} more").format(more)
            text += " " + words.format("; ".join(self.passed_over[:SHOWN] + [rest] * (more > 0)))
        return text
