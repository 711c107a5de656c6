"""The names that several of Drop's screens share."""

from PySide6.QtCore import QCoreApplication

from chromafall.games.drop.spheres import (
    CORE,
    CRACKED,
    DAMPEN,
    ELECTRIC,
    FIRE,
    FLIP,
    ICE,
    PRISM,
    SHADOW,
    SURGE,
    SWAP,
    TERRA,
    VOID,
    WIPE,
)
from chromafall.replay.header import Seat
from chromafall_app.widgets.text import one_line

LONGEST_NAME = 24


def sphere_name(code: int) -> str:
    return {
        FIRE: QCoreApplication.translate("Drop", "Fire"),
        ICE: QCoreApplication.translate("Drop", "Ice"),
        TERRA: QCoreApplication.translate("Drop", "Terra"),
        ELECTRIC: QCoreApplication.translate("Drop", "Electric"),
        SHADOW: QCoreApplication.translate("Drop", "Shadow"),
        PRISM: QCoreApplication.translate("Drop", "Prism"),
        CORE: QCoreApplication.translate("Drop", "Heavy core"),
        VOID: QCoreApplication.translate("Drop", "Void anchor"),
        CRACKED: QCoreApplication.translate("Drop", "Cracked anchor"),
        SURGE: QCoreApplication.translate("Drop", "Surge"),
        WIPE: QCoreApplication.translate("Drop", "Wipe"),
        SWAP: QCoreApplication.translate("Drop", "Swap"),
        FLIP: QCoreApplication.translate("Drop", "Flip"),
        DAMPEN: QCoreApplication.translate("Drop", "Dampen"),
    }[code]


def bot_name(bot: str) -> str:
    return {
        "random": QCoreApplication.translate("Drop", "Random bot"),
        "easy": QCoreApplication.translate("Drop", "Easy bot"),
    }.get(bot, QCoreApplication.translate("Drop", "Bot"))


def player_name(seat: Seat, index: int) -> str:
    if seat.kind == "bot":
        return bot_name(seat.name)
    return one_line(seat.name, LONGEST_NAME) or QCoreApplication.translate("Drop", "Player {0}").format(
        index + 1
    )
