"""These errors say what is wrong with a palette file, in the player's language."""

from PySide6.QtCore import QCoreApplication

from chromafall import ChromafallError
from chromafall.errors import quoted
from chromafall_app.i18n.formats import one_line

Where = int | str  # a line's number, or a key


class BadPalette(ChromafallError):
    """This is raised for a palette that cannot be read or used, with a message for the player."""


def cut_at_byte(offset: int) -> BadPalette:
    return BadPalette(
        QCoreApplication.translate("Palettes", "the file is cut short at byte {0}").format(offset)
    )


def cut_at_line(line: int) -> BadPalette:
    words = QCoreApplication.translate("Palettes", "the file ends at line {0}, before all its colours")
    return BadPalette(words.format(line))


def damaged(cause: object) -> BadPalette:
    return BadPalette(QCoreApplication.translate("Palettes", "the file is damaged: {0}").format(cause))


def too_large(limit: str) -> BadPalette:
    words = QCoreApplication.translate("Palettes", "it is larger than the {0} that it may be")
    return BadPalette(words.format(limit))


def unknown_kind() -> BadPalette:
    return BadPalette(
        QCoreApplication.translate("Palettes", "it is not a kind of palette that Chromafall knows")
    )


def out_of_range(where: Where, text: str) -> BadPalette:
    words = QCoreApplication.translate("Palettes", "{0} has a value out of range")
    return BadPalette(words.format(placed(where, text)))


def not_a_colour(where: Where, text: str) -> BadPalette:
    words = QCoreApplication.translate("Palettes", "{0} is not a whole colour")
    return BadPalette(words.format(placed(where, text)))


def placed(where: Where, text: str) -> str:
    if isinstance(where, int):
        where = QCoreApplication.translate("Palettes", "line {0}").format(where)
    return f"{one_line(where, 40)}: {quoted(text.strip())}" if where else quoted(text.strip())
