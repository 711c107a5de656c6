"""People, bots and rivals get the names here that a player reads."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from chromafall.bots import is_file_bot
from chromafall.replay.header import Seat
from chromafall.rivals import rival_number
from chromafall_app.i18n.formats import one_line

LONGEST_NAME = 24


def bot_name(bot: str) -> str:
    if is_file_bot(bot):
        return one_line(bot, LONGEST_NAME)
    if number := rival_number(bot):
        return QCoreApplication.translate("Players", "Rival {0}").format(number)
    return {
        "random": QCoreApplication.translate("Players", "Random bot"),
        "easy": QCoreApplication.translate("Players", "Easy bot"),
        "medium": QCoreApplication.translate("Players", "Medium bot"),
        "hard": QCoreApplication.translate("Players", "Hard bot"),
    }.get(bot, QCoreApplication.translate("Players", "Bot"))


def rival_manner(number: int) -> str:
    return (
        QCoreApplication.translate("Players", "Slow, and drops many a piece anywhere."),
        QCoreApplication.translate("Players", "Takes any small chain, and often slips."),
        QCoreApplication.translate("Players", "Builds for a long chain, and often spoils it."),
        QCoreApplication.translate("Players", "Sends small attacks, one after another."),
        QCoreApplication.translate("Players", "Looks at the next piece, and waits for a long chain."),
        QCoreApplication.translate("Players", "Quick, and never lets you rest."),
        QCoreApplication.translate("Players", "Builds long chains at speed, and seldom slips."),
        QCoreApplication.translate("Players", "Very fast, and looks several pieces ahead."),
    )[number - 1]


def player_name(seat: Seat, index: int) -> str:
    if seat.kind == "bot":
        is_named = rival_number(seat.name) or is_file_bot(seat.name)
        return bot_name(seat.name) if is_named else f"{bot_name(seat.name)} {index + 1}"
    unnamed = QCoreApplication.translate("Players", "Player {0}").format(index + 1)
    return one_line(seat.name, LONGEST_NAME) or unnamed


def winners(places: Sequence[int], seats: Sequence[Seat]) -> str:
    if places.count(1) > 1:
        return QCoreApplication.translate("Players", "A tie for first place")
    first = places.index(1)
    return QCoreApplication.translate("Players", "{0} wins").format(player_name(seats[first], first))
