"""A replay's first line is its header, which says how the game began."""

import datetime
import secrets
from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from chromafall.session import Session

FORMAT = 1
SUFFIX = ".chromafall"


class Seat(msgspec.Struct, frozen=True):
    """A seat names one of the players, who is a person or a bot."""

    kind: Literal["person", "bot"] = "person"
    name: str = ""


class Race(msgspec.Struct, frozen=True):
    """A race names the other game that this one was played beside. Neither had any effect on the other."""

    seat: Seat  # who played it
    identity: str  # by which it is found among the player's replays
    score: int | None = None  # None if it was still to be played, by a person alongside
    seen: bool = False  # whether the player had seen these pieces before
    on_left: bool = False  # where the other game was shown


class Header(msgspec.Struct, frozen=True):
    """A header holds all that is needed to start the same game again, and who played it and when."""

    format: int
    game: str
    rules: int
    options: dict[str, Any]
    seed: int
    began: datetime.datetime | None = None
    daily: datetime.date | None = None
    seats: tuple[Seat, ...] = ()
    installation: str | None = None
    start: dict[str, Any] | None = None  # see `Start.from_json`
    practice: bool = False
    id: str | None = None  # names the game in every copy of its file; release 1 wrote none
    late: bool = False  # whether it is the daily of an earlier day
    race: Race | None = None


def daily_seed(date: datetime.date) -> int:
    return date.year * 10_000 + date.month * 100 + date.day


def header_for(
    session: Session,
    seats: Sequence[Seat],
    *,
    daily: datetime.date | None = None,
    installation: str | None = None,
    practice: bool = False,
) -> Header:
    """Return the header of a game that begins now. The last of `seats` also fills any that are left."""
    spare_seats = [seats[-1]] * session.seat_count
    return Header(
        format=FORMAT,
        game=session.spec.id,
        rules=session.spec.rules,
        options=session.spec.stated_options(session.options),
        seed=session.seed,
        began=datetime.datetime.now().astimezone().replace(microsecond=0),
        daily=daily,
        seats=(*seats, *spare_seats)[: session.seat_count],
        installation=installation,
        start=session.start.to_json() if session.start else None,
        practice=practice or bool(session.spec.is_practice(session.options)),
        id=secrets.token_hex(16) if installation else None,
    )
