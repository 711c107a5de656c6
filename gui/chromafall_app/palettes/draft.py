"""A draft is a palette while it is being edited."""

from dataclasses import dataclass, field

import msgspec
from PySide6.QtCore import QCoreApplication

from chromafall_app.i18n.formats import one_line
from chromafall_app.palettes import search
from chromafall_app.palettes.errors import BadPalette
from chromafall_app.palettes.reading import Reading
from chromafall_app.storage.own_themes import LONGEST_NAME, ROLES, Palette
from chromafall_app.storage.store import Store
from chromafall_app.themes.theme import NO_NAMES


@dataclass
class Draft:
    """A draft holds the editor's work so far.

    It outlives the screen, which is made anew when the window changes shape.
    """

    palette: Palette
    saved: Palette | None  # the palette that can be left without losing anything, if there is one
    file: str | None = None  # of one of the player's own themes
    imported: list[str] = field(default_factory=list)
    locked: set[int] = field(default_factory=set)
    severity: int = 100
    report: str = ""  # of how an imported file was read
    earlier: list[Palette] = field(default_factory=list)  # what undo can reach, and so how it began
    later: list[Palette] = field(default_factory=list)
    _changing: str = ""

    def change(self, gesture: str = "", **values: object) -> None:
        """Change the palette. Changes in a row with the same `gesture`, as in typing, are undone as one."""
        if (changed := msgspec.structs.replace(self.palette, **values)) != self.palette:
            if not gesture or gesture != self._changing:
                self.earlier.append(self.palette)
            self.palette, self.later, self._changing = changed, [], gesture

    def end_gesture(self) -> None:
        self._changing = ""

    def step(self, *, back: bool) -> None:
        """Undo or redo one change."""
        source, other = (self.earlier, self.later) if back else (self.later, self.earlier)
        if source:
            other.append(self.palette)
            self.palette, self._changing = source.pop(), ""

    @property
    def first(self) -> Palette:
        return self.earlier[0] if self.earlier else self.palette

    @classmethod
    def of_theme_in_use(cls, store: Store) -> "Draft":
        name, own = store.settings.theme, store.settings.theme in store.themes.files
        palette, saved = store.themes.palette(name), store.themes.palette(name)
        if not own:
            words = QCoreApplication.translate("Palettes", "Copy of {0}")
            palette.name = saved.name = words.format(store.theme_name(palette.base))
        return cls(palette, saved, name if own else None)

    @classmethod
    def of_reading(cls, store: Store, reading: Reading) -> "Draft":
        """Make a draft from an imported palette, or raise BadPalette if it has too few colours."""
        if shortage := reading.shortage():
            raise BadPalette(shortage)
        name = one_line(reading.name, LONGEST_NAME)
        if reading.palette:
            draft = cls(msgspec.structs.replace(reading.palette, name=name), None)
        else:
            base = store.themes.palette(store.settings.theme)
            chosen = search.choose_six(reading.colours, base.vision, reading.roles)
            six = dict(zip(ROLES, chosen, strict=True))
            draft = cls(
                msgspec.structs.replace(base, name=name, names=NO_NAMES, **six),
                None,
                imported=reading.colours,
            )
        notes = [reading.describe()]
        if added := [colour for colour in draft.palette.colours if colour not in reading.colours]:
            words = QCoreApplication.translate("Palettes", "Added to make six: {0}.")
            notes.append(words.format(", ".join(added)))
        if reading.bad_keys:
            words = QCoreApplication.translate(
                "Palettes", "These were not valid, and are at their defaults: {0}."
            )
            notes.append(words.format(", ".join(reading.bad_keys)))
        draft.report = " ".join(notes)
        return draft
