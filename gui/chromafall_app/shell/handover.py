"""A handover is what a second start asks the first window to do. It needs no Qt."""

import os
from collections.abc import Iterable
from pathlib import Path

import msgspec

from chromafall import ChromafallError
from chromafall.bots import FILE_BOTS
from chromafall.core.options import Value, salvage_options
from chromafall.games import GAMES
from chromafall.position_code import read_code, write_code
from chromafall.replay.header import Seat
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.request import GameRequest, from_position, racing


class Handover(msgspec.Struct, frozen=True):
    """A handover names files or a position to open, or a game to play. Without any, it raises the window."""

    files: tuple[bytes, ...] = ()  # whole paths, which need not be valid text
    game: str = ""
    options: dict[str, Value] = {}
    seed: int | None = None
    daily: bool = False
    practice: bool = False
    code: str = ""  # of a position, which is analysed unless a game is named
    seats: tuple[Seat, ...] = ()
    race: bytes = b""  # the path of a replay to race

    @classmethod
    def of_files(cls, paths: Iterable[Path]) -> "Handover":
        return cls(tuple(os.fsencode(path.absolute()) for path in paths))

    @classmethod
    def of_game(cls, request: GameRequest) -> "Handover":
        spec, options, start = request.spec, dict(request.options), request.start
        code = write_code(spec, options, start.position) if start else ""
        return cls(
            (), spec.id, options, request.seed, request.daily, request.practice, code, tuple(request.seats)
        )

    @property
    def needs_this_process(self) -> bool:
        """A bot from a file runs only for the process whose command line named it."""
        return any(seat.kind == "bot" and seat.name in FILE_BOTS for seat in self.seats)

    def paths(self) -> list[Path]:
        return [Path(os.fsdecode(name)) for name in self.files]

    def request(self) -> GameRequest | None:
        if self.race:
            try:
                return racing(PlayedGame.read(Path(os.fsdecode(self.race))))
            except ChromafallError:  # it has changed since the other start read it
                return None
        if self.game not in GAMES:
            return None
        if self.code:
            try:
                return from_position(read_code(self.code), self.seed)
            except ChromafallError:  # it came from another version
                return None
        spec = GAMES[self.game]
        options = salvage_options(spec.options, self.options)
        return GameRequest(spec, options, self.seed, self.daily, practice=self.practice, seats=self.seats)
