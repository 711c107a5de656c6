"""A bot is a computer player: a function from a view to one of its placements."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from chromafall.core.spec import Spec
from chromafall.core.view import Placement, View
from chromafall.errors import BadOption, BotFailed, IllegalMove, StillThinking, one_of, quoted
from chromafall.events import Event
from chromafall.kernels import Stream
from chromafall.log import MAX_TIME, Command
from chromafall.paced_bot import PacedBot
from chromafall.rivals import RIVALS, rival_move
from chromafall.search import best_move, suggest
from chromafall.session import Session

if TYPE_CHECKING:
    from chromafall.file_bot import FileBot

Bot = Callable[[View], Placement]

THINKING_TIME = 400  # on the game's clock, so that a bot's replay can be watched
STEERING_TIME = 60  # between keys, where an ordinary bot has a board of its own beside another


def _random(spec: Spec, seed: int, player: int) -> Bot:
    stream = Stream.named(seed, f"bot {player}")
    return lambda view: stream.pick(view.placements(player))


def _easy(spec: Spec, seed: int, player: int) -> Bot:
    return lambda view: max(view.placements(player), key=lambda placement: spec.easy_rating(view, placement))


def _medium(spec: Spec, seed: int, player: int) -> Bot:
    return lambda view: best_move(view, player, spec.search_limits.medium)


def _hard(spec: Spec, seed: int, player: int) -> Bot:
    return lambda view: suggest(spec, view, player)


def _rival(name: str, spec: Spec, seed: int, player: int) -> Bot:
    return partial(rival_move, RIVALS[name], spec, seed, player)


PLAIN_BOTS = {"random": _random, "easy": _easy, "medium": _medium, "hard": _hard}
BOTS: dict[str, Callable[[Spec, int, int], Bot]] = {
    **PLAIN_BOTS,
    **{name: partial(_rival, name) for name in RIVALS},
}
FILE_BOTS: dict[str, "FileBot"] = {}  # by seat name; only the command line adds one


def is_file_bot(name: str) -> bool:
    file, _, function = name.rpartition(":")
    return file.lower().endswith(".py") and function.isidentifier()


def _ask_ahead(work: Callable[[], None]) -> None:
    with suppress(StillThinking, BotFailed):  # the move asks again when it is due
        work()


def _checked(bot: Bot, seat: int, view: View) -> Placement:
    placement = bot(view)
    if not (isinstance(placement, Placement) and placement.player == seat):
        raise IllegalMove(f"a bot returns one of view.placements(), not {quoted(placement)}")
    return placement


def make_bot(name: str | Bot, spec: Spec, seed: int, player: int = 0) -> Bot:
    if callable(name):
        return name
    if name in FILE_BOTS:
        return FILE_BOTS[name]
    if name not in BOTS:
        raise BadOption(f"unknown bot {quoted(name)}: use {one_of(BOTS)}")
    return BOTS[name](spec, seed, player)


class BotSeats:
    """This runs the bots that sit at a game, and decides when each of them moves."""

    def __init__(
        self,
        session: Session,
        names: Mapping[int, str | Bot],
        thinking: int = THINKING_TIME,
        *,
        waits: bool = True,
    ) -> None:
        """Unless it `waits`, `move` raises StillThinking while a bot from a file has not answered."""
        self.session = session
        self._bots: dict[int, Bot] = {}  # which make a whole move at once
        self._paced: dict[int, PacedBot] = {}
        pace, now = session.spec.bot_pace(session.options) or 0, session.match.time
        for seat, name in names.items():
            chooser = (
                FILE_BOTS[name].without_waiting
                if not waits and isinstance(name, str) and name in FILE_BOTS
                else name
            )
            bot = partial(_checked, make_bot(chooser, session.spec, session.seed, seat), seat)
            if isinstance(name, str) and name in RIVALS and not pace:
                self._paced[seat] = PacedBot(session, seat, bot, *RIVALS[name][:2])
            elif len(session.match.playfields) > 1:
                self._paced[seat] = PacedBot(session, seat, bot, thinking, STEERING_TIME)
            else:
                self._bots[seat] = bot
        self._thinking = thinking
        self._slow_seats = {seat for seat, name in names.items() if name in ("hard", *RIVALS, *FILE_BOTS)}
        self._searching: object = None
        self._found: dict[tuple[int, str], Placement] = {}  # by seat and digest
        self._thought_until: int | None = None
        self.paces = dict.fromkeys(names, pace)
        # Staggered, so that bots who play at once do not all move together.
        self._next = {seat: now + pace * (seat + 1) // session.seat_count for seat in names}

    def due(self) -> int | None:
        """Return when a bot next acts, if nothing else happens first."""
        times = [self._whole_move_due(), *(bot.due() for bot in self._paced.values())]
        return min((time for time in times if time is not None), default=None)

    def _whole_move_due(self) -> int | None:
        seat, now = self._mover(), self.session.match.time
        if seat is None:
            self._thought_until = None
            return None
        if self.paces[seat]:
            return max(now, self._next[seat])
        if self._thought_until is None:
            # Stop short of the next deadline: thinking must not cost the bot a row.
            deadline = self.session.deadline()
            self._thought_until = min(now + self._thinking, MAX_TIME if deadline is None else deadline - 1)
        return max(now, self._thought_until)

    def search_ahead(self) -> Callable[[], None] | None:
        """Return any new work for another thread, after which `move` need not search."""
        for seat, bot in self._paced.items():
            if seat in self._slow_seats and (search := bot.search_ahead()):
                return partial(_ask_ahead, search)
        search = self._search_whole_move()
        return partial(_ask_ahead, search) if search else None

    def _search_whole_move(self) -> Callable[[], None] | None:
        due, seat, match = self._whole_move_due(), self._mover(), self.session.match
        if due is None or seat not in self._slow_seats or self._searching == (seat, due, match.moves):
            return None
        self._searching = (seat, due, match.moves)
        ahead = match.clone()

        def work() -> None:
            while ahead.step(due) is not None:
                pass
            if seat in ahead.to_move():
                placement = self._bots[seat](ahead.view(seat).seen_by(seat))
                self._found = {(seat, self.session.digest(ahead)): placement}

        return work

    def move(self) -> list[Event]:
        """Make the move or press the key that is due, if one still is."""
        session, seat = self.session, self._mover()
        for bot in self._paced.values():
            if bot.due() == session.match.time:
                return bot.press()
        if seat is None or self._whole_move_due() != session.match.time:
            return []
        view, now = session.match.view(seat).seen_by(seat), session.match.time
        found = self._found.get((seat, session.digest())) if self._found else None
        placement = found or self._bots[seat](view)
        self._thought_until, self._next[seat] = None, now + self.paces[seat]
        actions = view.actions_for(placement)
        return [event for action in actions for event in session.replay(Command(now, seat, action))]

    def play(self, moves: int) -> None:
        """Play to the end or for so many moves, without waiting. Every seat must have a bot."""
        session = self.session
        last = session.match.moves + moves
        while not session.over and session.match.moves < last:
            session.advance(min(time for time in (self.due(), session.deadline()) if time is not None))
            self.move()
        session.wait_for_move()

    def _mover(self) -> int | None:
        ready = (seat for seat in self.session.match.to_move() if seat in self._bots)
        return min(ready, key=self._next.__getitem__, default=None)


def autoplay(session: Session, name: str | Bot, moves: int) -> None:
    BotSeats(session, dict.fromkeys(range(session.seat_count), name)).play(moves)
