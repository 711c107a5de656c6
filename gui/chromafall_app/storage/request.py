"""A request describes a game that somebody has asked for, from a menu or the command line."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from chromafall.core.options import Options
from chromafall.core.spec import Spec
from chromafall.core.start import Start
from chromafall.game import fresh_seed
from chromafall.playback import Playback
from chromafall.position_code import GamePosition
from chromafall.replay.header import Header, Seat, daily_seed, header_for
from chromafall.session import Session
from chromafall_app.storage.played_game import PlayedGame


class GameRequest(NamedTuple):
    """A game request holds all that is needed to begin a game, and to begin it again on a restart."""

    spec: Spec
    options: Options
    seed: int | None = None  # None for a new one each time
    daily: bool = False
    start: Start | None = None
    practice: bool = False
    seats: Sequence[Seat] = ()  # without them, those that the player last chose
    day: datetime.date | None = None  # of a daily, if that is not today's
    race: PlayedGame | Seat | None = None  # a replay to beat, or who plays the same game alongside

    def begin(self, seats: Sequence[Seat], installation: str | None = None) -> tuple[Header, Session]:
        today = datetime.date.today()
        date = (self.day or today) if self.daily else None
        if date:
            seed = daily_seed(date)
        elif self.seed is None:
            seed = fresh_seed()
        else:
            seed = self.seed
        session = Session(self.spec, seed, self.options, self.start)
        header = header_for(session, seats, daily=date, installation=installation, practice=self.practice)
        return replace(header, late=date not in (None, today)), session


def racing(game: PlayedGame) -> GameRequest:
    """Request a race against a replay, on its own pieces."""
    session = game.session
    return GameRequest(session.spec, session.options, session.seed, start=session.start, race=game)


def taking_over(playback: Playback, seats: Sequence[Seat]) -> GameRequest:
    """Request an unranked game from where a replay now is. Among bots, a person takes a seat."""
    session, seats = playback.session, list(seats)
    if all(seat.kind == "bot" for seat in seats):
        seats[next(iter(playback.match.to_move()), 0)] = Seat()
    start = playback.start_here()
    return GameRequest(
        session.spec, session.options, session.seed, start=start, practice=len(seats) == 1, seats=seats
    )


def from_position(given: GamePosition, seed: int | None = None) -> GameRequest:
    """Request an unranked game from a position. A person is to move, and bots take any other seats."""
    spec, options, position = given
    match = spec.new_match(0, options, position)
    mover = next(iter(match.to_move()), 0)
    seats = [Seat() if seat == mover else Seat("bot", "medium") for seat in range(spec.seat_count(options))]
    return GameRequest(spec, options, seed, start=Start(position), practice=len(seats) == 1, seats=seats)
