"""A paced bot thinks for a while and then presses one key at a time, while the game's clock runs."""

from collections.abc import Callable
from dataclasses import replace

from chromafall.core.view import Placement, View
from chromafall.errors import IllegalMove
from chromafall.events import Event
from chromafall.kernels import Stream
from chromafall.log import Command
from chromafall.session import Session


class PacedBot:
    """The bot chooses from the view that it had when its turn came, and again if that goes out of reach."""

    def __init__(
        self, session: Session, seat: int, choose: Callable[[View], Placement], thinks: int, steers: int
    ) -> None:
        self._session, self._seat, self._choose = session, seat, choose
        self._thinks, self._steers = thinks, steers
        self._view: View | None = None  # of the turn in hand
        self._chosen: list[Placement] = []  # for that view, perhaps by another thread
        self._plan: Placement | None = None  # what is left of that
        self._next_key, self._is_searching = 0, False

    def due(self) -> int | None:
        """Return when the next key is pressed."""
        match = self._session.match
        playfield = match.playfield_of(self._seat)
        if self._seat not in playfield.to_move():
            self._view = None
            return None
        was_locked = self._view and len(playfield.players) == 1 and self._view.moves != playfield.moves
        if self._view is None or was_locked:
            self._view, self._chosen, self._plan = self._seen(), [], None
            self._next_key, self._is_searching = match.time + self._time_to_think(playfield.moves), False
        return max(match.time, self._next_key)

    def search_ahead(self) -> Callable[[], None] | None:
        """Return any new work for another thread, after which `press` need not search."""
        if self.due() is None or self._is_searching or self._plan or not self._view:
            return None
        view, chosen, self._is_searching = self._view, self._chosen, True
        return lambda: chosen.append(self._choose(view))

    def press(self) -> list[Event]:
        assert self._view
        view, now = self._seen(), self._session.match.time
        plan = self._plan or (self._chosen[0] if self._chosen else self._choose(self._view))
        try:
            action, *rest = view.actions_for(plan)
        except IllegalMove:
            self._view, self._chosen, self._plan = view, [], None  # in case it has to be asked again
            plan = self._choose(view)
            action, *rest = view.actions_for(plan)
        self._plan = replace(plan, first=plan.first[1:]) if plan.first[:1] == (action,) else plan
        self._next_key = now + self._steers
        if not rest:
            self._view = None
        return self._session.replay(Command(now, self._seat, action))

    def _time_to_think(self, moves: int) -> int:
        """This varies by the seat, or two bots that are alike would mirror each other for ever."""
        stream = Stream.named(self._session.seed, f"pace {self._seat} {moves}")
        return self._thinks * (75 + stream.below(51)) // 100

    def _seen(self) -> View:
        return self._session.match.view(self._seat).seen_by(self._seat)
