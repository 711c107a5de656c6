"""The engine's words for colours and spheres are put into the player's language here."""

from PySide6.QtCore import QCoreApplication

from chromafall.games.cells import COLOUR_NAMES


def block_name(english: str) -> str:
    return {
        "red": QCoreApplication.translate("Colours", "red"),
        "blue": QCoreApplication.translate("Colours", "blue"),
        "yellow": QCoreApplication.translate("Colours", "yellow"),
        "purple": QCoreApplication.translate("Colours", "purple"),
        "green": QCoreApplication.translate("Colours", "green"),
        "orange": QCoreApplication.translate("Colours", "orange"),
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


def colour_name(colour: int) -> str:
    return block_name(COLOUR_NAMES[colour - 1])
