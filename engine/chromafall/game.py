"""`Game` is the public interface through which programs and people at the prompt play."""

import copy
import operator
import os
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from chromafall.board import Board
from chromafall.bots import autoplay
from chromafall.core.position import Position
from chromafall.core.spec import Spec
from chromafall.core.start import Start
from chromafall.core.view import Placement, Preview, View, checked_placement, player_or
from chromafall.errors import BadOption, ChromafallError
from chromafall.events import Refused
from chromafall.games import find_game
from chromafall.log import Entry
from chromafall.position_code import read_code, write_code
from chromafall.replay.header import Header, Seat, header_for
from chromafall.replay.reader import read_file
from chromafall.replay.verify import apply, play_through
from chromafall.replay.writer import save
from chromafall.review import history, rank_moves
from chromafall.review.report import Report, report
from chromafall.review.verdict import RatedMove
from chromafall.session import Session


def fresh_seed() -> int:
    return secrets.randbits(48)  # other JSON readers keep only 53 bits


class Game:
    """This is one game, on a clock that moves only when told to.

    Options go by their command-line names: `Game("duo", seed=7, style="crazy", edition="classic")`.
    `board` starts the game from a set position.
    """

    def __init__(
        self, name: str, *, seed: int | None = None, board: Board | None = None, **options: str | int
    ) -> None:
        spec = find_game(name)
        if board is not None and not (isinstance(board, Board) and board.grid == spec.grid):
            raise BadOption(f"the board must come from make_board({name!r}, ...)")
        dashed = {option.replace("_", "-"): value for option, value in options.items()}
        self._begin(spec, seed, dashed, Position(tuple(board.rows())) if board else None)

    @classmethod
    def from_position(cls, code: str, seed: int | None = None) -> Self:
        """Start a game from a position code. The seed deals whatever was out of sight."""
        spec, options, position = read_code(code)
        game = cls.__new__(cls)
        game._begin(spec, seed, options, position)
        return game

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Play a replay through, check it, and return the game as it stands at the end."""
        replay = read_file(Path(path))
        return cls._of(play_through(replay), replay.header)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game so far as a replay."""
        save(Path(path), self._header, self._session)

    @property
    def name(self) -> str:
        return self._session.spec.id

    @property
    def seed(self) -> int:
        return self._session.seed

    @property
    def options(self) -> dict[str, str | int]:
        return self._session.spec.stated_options(self._session.options)

    @property
    def board(self) -> Board:
        """The board has the settled cells, without the piece in hand."""
        return self._session.match.board

    @property
    def score(self) -> int:
        return self._session.match.score

    @property
    def moves(self) -> int:
        return self._session.match.moves

    @property
    def time(self) -> int:
        """This is the time on the game's clock, in ms."""
        return self._session.match.time

    @property
    def over(self) -> bool:
        return self._session.over

    @property
    def to_move(self) -> int | None:
        """This is the first player who can make a placement now."""
        return next(iter(self._session.match.to_move()), None)

    def view(self, player: int = 0) -> View:
        """Return all that a player can see now, and nothing more."""
        return self._session.match.view(operator.index(player))

    def placements(self, player: int | None = None) -> list[Placement]:
        """Return every different move within reach, for a player or for whoever is to move."""
        player = player_or(player, self.to_move or 0)
        if player not in range(self._session.seat_count):
            return []
        return self._session.match.view(player).placements(player)

    def preview(self, placement: Placement) -> Preview:
        """Return the `board` and `score` after a placement, and whether the game would be `over`."""
        match, player = self._session.match, checked_placement(placement).player
        if match.mode.deadline(match) is None:
            return match.view(player).preview(placement)
        # The mode may act while the move plays out, as a Sprint's floor does, and no view can foresee that.
        after = match.clone()
        for action in match.view(player).actions_for(placement):
            after.act(player, action)
        while (due := after.deadline()) is not None and (due == after.time or not after.awaits_move):
            after.step(due)
        board = after.playfield_of(player).board
        return Preview(board, after.points(player) - match.points(player), after.over)

    def play(self, placement: Placement) -> int:
        """Make a move, run the clock through its chain, and return the points that it earned."""
        before = self._session.match.points(checked_placement(placement).player)
        with self._all_or_nothing():
            self._session.play(placement)
        return self._session.match.points(placement.player) - before

    def autoplay(self, bot: str | Callable[[View], Placement], moves: int = 1000) -> None:
        """Let a bot play every seat: one of ours by name, or a function from a view to a placement."""
        with self._all_or_nothing():
            autoplay(self._session, bot, operator.index(moves))

    def act(self, action: str, player: int = 0) -> bool:
        """Press one key, such as "left" or "hard_drop". Return False if the game refuses it."""
        with self._all_or_nothing():
            events = self._session.act(str(action), operator.index(player))
        return not any(isinstance(event, Refused) for event in events)

    def wait(self, ms: int) -> None:
        """Let the clock run: pieces fall and lock, and chains play out."""
        with self._all_or_nothing():
            self._session.advance(self.time + operator.index(ms))

    def position(self) -> str:
        """Return the code of all that a player sees now. Somebody must be to move."""
        session = self._session
        return write_code(session.spec, session.options, session.match.position(self.to_move or 0))

    def analyse(self) -> list[RatedMove]:
        """Return the moves of whoever is to move, the best first, each with its `points` and `risk`."""
        match, player = self._session.match, self.to_move or 0
        return rank_moves(self._session.spec, match.view(player), player)

    def review(self, player: int = 0) -> Report:
        """Grade a player's `moves` so far, and give their `accuracy`."""
        return report(self._session.clone(), operator.index(player))

    def history(self) -> Iterator[tuple[View, Placement]]:
        """Yield every move so far: the view that its player had, and the placement that was made."""
        for decision in history(self._session.clone()):
            yield decision.view().seen_by(decision.player), decision.played

    def undo(self) -> bool:
        """Take back a move, or return False if there is none."""
        return self._session.undo()

    def redo(self) -> bool:
        return self._session.redo()

    def clone(self, seed: int | None = None) -> Self:
        """Return an independent copy, with the same pieces to come.

        With a seed, it is a new game from this position, in which that seed deals all that is out of sight.
        """
        clone, session = copy.copy(self), self._session
        if seed is not None and not self.over:
            if len(session.match.playfields) > 1:
                raise BadOption("a game of two boards cannot be cloned with a new seed")
            clone._begin(session.spec, seed, session.options, session.match.position(self.to_move or 0))
        return clone

    def digest(self) -> str:
        """Return a short text that is equal for equal games, on every machine."""
        return self._session.digest()

    def __copy__(self) -> Self:
        clone = type(self).__new__(type(self))
        clone.__dict__.update(self.__dict__, _session=self._session.clone())
        return clone

    def __repr__(self) -> str:
        options = " ".join(str(value) for value in self.options.values())
        ending = ", over" if self.over else ""
        return (
            f"<Game {self.name} {options}: seed {self.seed}, {self.moves} moves, score {self.score}{ending}>"
        )

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()

    @classmethod
    def _of(cls, session: Session, header: Header) -> Self:
        game = cls.__new__(cls)
        game._session, game._header = session, header
        return game

    def _begin(
        self, spec: Spec, seed: int | None, options: Mapping[str, object], position: Position | None
    ) -> None:
        if seed is None:
            seed = fresh_seed()
        elif hasattr(seed, "__index__"):
            seed = operator.index(seed)
        self._session = Session(spec, seed, options, Start(position) if position else None)
        self._header = header_for(self._session, [Seat("bot")])

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """Put the game back if anything is raised. Playing its log again costs nothing until that happens."""
        session = self._session
        length, time = len(session.log), session.match.time
        try:
            yield
        except BaseException as error:
            untouched = (len(self._session.log), self.time) == (length, time)
            if not (untouched and isinstance(error, ChromafallError)):
                self._session = _played_again(session, session.log[:length], time)
            raise


def _played_again(game: Session, log: list[Entry], time: int) -> Session:
    """Return the game as it was at this time, when its log held these entries."""
    session = Session(game.spec, game.seed, game.options, game.start)
    for entry in log:
        apply(session, entry)
    session.advance(time)
    session.log = log
    return session
