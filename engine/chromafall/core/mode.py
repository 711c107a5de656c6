"""A mode says what ends a match, who wins it, and what passes between its playfields."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from chromafall.core.playfield import Figure
from chromafall.core.position import Position
from chromafall.core.view import View
from chromafall.events import Event, Lost

if TYPE_CHECKING:
    from chromafall.core.match import Match

VERSUS = "versus"  # in any game, the mode in which two players each have a playfield


class Mode:
    """This plainest mode goes on until a playfield is lost. A subclass states only how it differs.

    A mode's attributes hold immutable values, so that a shallow copy is independent.
    """

    def react(self, match: Match, event: Event) -> None:
        """Answer a playfield's event, for example by changing a playfield or ending the match."""
        if isinstance(event, Lost):
            match.end(event.why)

    def deadline(self, match: Match) -> int | None:
        """Return when the mode next does something by itself."""
        return None

    def fire(self, match: Match) -> None:
        """Do what is due, now that the match's time is the mode's deadline."""

    def finish(self, match: Match) -> None:
        """Do any final reckoning, now that the match has ended."""

    def totals(self, match: Match) -> list[int]:
        """Return each seat's score."""
        return [playfield.points(player) for playfield in match.playfields for player in playfield.players]

    def score(self, match: Match) -> int:
        """Return the one score that stands for the match."""
        return max(self.totals(match))

    def figures(self, match: Match) -> Mapping[str, Figure]:
        """Return the mode's own part of a result."""
        return {}

    def extend_view(self, match: Match, view: Any) -> View:
        """Add what the mode shows to a playfield's view."""
        return cast(View, view)

    def extend_position(self, match: Match, position: Any) -> Position:
        """Add what the mode shows to a playfield's position."""
        return cast(Position, position)

    def digest_fields(self) -> list[object]:
        """Return what the mode adds to the digest. Replays store that, so a released list never changes."""
        return []
