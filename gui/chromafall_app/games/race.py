"""A race is put into words here, for its screen, its result and its card."""

from PySide6.QtCore import QCoreApplication

from chromafall.replay.header import Race, Seat
from chromafall_app.i18n.formats import number
from chromafall_app.i18n.players import player_name


def racers(own: Seat, race: Race) -> tuple[str, str]:
    """Return the names of a game's player and of the other one."""
    side, other = int(race.on_left), player_name(race.seat, int(not race.on_left))
    if race.score is not None and (race.seat == own or not race.seat.name):
        other = QCoreApplication.translate("Race", "The replay")
    return player_name(own, side), other


def race_verdict(own: Seat, race: Race, score: int, other_score: int) -> str:
    if score == other_score:
        return QCoreApplication.translate("Race", "A dead heat")
    winner = racers(own, race)[score < other_score]
    return QCoreApplication.translate("Race", "{0} wins by {1}").format(
        winner, number(abs(score - other_score))
    )


def race_scores(own: Seat, race: Race, score: int, other_score: int) -> list[tuple[str, str]]:
    return list(zip(racers(own, race), (number(score), number(other_score)), strict=True))
