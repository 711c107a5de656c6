"""A study is a game with the variations that were tried in it, and the comments on their moves."""

import msgspec

from chromafall.errors import ChromafallError
from chromafall.log import Time
from chromafall.playback import Moment, Playback
from chromafall.review.lines import Line, TriedMove
from chromafall.session import Session


class StoredMove(msgspec.Struct, frozen=True, omit_defaults=True):
    """This is one move of a variation, as it is kept."""

    time: Time
    player: int
    actions: str  # with commas between them
    comment: str = ""


class Annotation(msgspec.Struct, frozen=True, omit_defaults=True):
    """An annotation is a comment on a move of the game, or a variation that is played in its place."""

    time: Time
    commands: int  # how many the game had taken when the move was there to be made
    digest: str  # of the game then, since a saved game may be undone and go another way
    comment: str = ""
    moves: tuple[StoredMove, ...] = ()


class Study:
    """A study holds the game's line and its variations, all on the game's own tree."""

    def __init__(self, session: Session, annotations: list[Annotation]) -> None:
        self.game = Line(session)
        self.variations: list[Line] = []
        self._comments: dict[tuple[Moment, tuple[TriedMove, ...]], str] = {}
        self._digests: dict[Moment, str] = {}
        self._seeker = Playback(session)
        self._unfit = [each for each in annotations if not self._take(each)]

    def add(self, line: Line) -> Line:
        """Keep a line as a variation. Return the one that now holds its moves, which may go on further."""
        if line.base is not self.game.session:
            return line
        for index, other in enumerate(self.variations):
            if other.start == line.start and other.moves[: len(line.moves)] == line.moves:
                return other
            if other.start == line.start and line.moves[: len(other.moves)] == other.moves:
                self.variations[index] = line
                return line
        self.variations.append(line)
        self.variations.sort(key=lambda each: each.start)
        return line

    def remove(self, line: Line) -> None:
        self.variations.remove(line)

    def comment(self, line: Line, place: int) -> str:
        """Return the comment on one of a line's decisions."""
        return self._comments.get(_comment_key(line, place), "")

    def set_comment(self, line: Line, place: int, text: str) -> None:
        self._comments[_comment_key(line, place)] = text

    def annotations(self) -> list[Annotation]:
        """Return all that is to be kept. That includes any that were read and do not fit this game."""
        comments = [
            Annotation(*moment, self._digest_at(moment), text)
            for (moment, moves), text in self._comments.items()
            if text and not moves
        ]
        return [*comments, *map(self._stored, self.variations), *self._unfit]

    def _stored(self, line: Line) -> Annotation:
        moves = (
            StoredMove(time, player, ",".join(actions), self._comments.get((line.start, line.moves[:n]), ""))
            for n, (time, player, actions) in enumerate(line.moves, 1)
        )
        return Annotation(*line.start, self._digest_at(line.start), moves=tuple(moves))

    def _take(self, annotation: Annotation) -> bool:
        """Play an annotation into the study, and return whether it fits."""
        start, last = Moment(annotation.time, annotation.commands), self._seeker.last
        moves = tuple(
            TriedMove(each.time, each.player, tuple(each.actions.split(","))) for each in annotation.moves
        )
        if not (self._seeker.first <= start <= last and 0 <= start.commands <= last.commands):
            return False
        try:
            if self._digest_at(start) != annotation.digest:
                return False
            if moves:
                line = Line(self.game.session, start, moves)
                if not line.decisions:
                    return False
                self.add(line)
        except ChromafallError:
            return False
        for count, text in enumerate([annotation.comment, *(each.comment for each in annotation.moves)]):
            if text:
                self._comments[start, moves[:count]] = text
        return True

    def _digest_at(self, moment: Moment) -> str:
        if moment not in self._digests:
            self._seeker.seek(moment)
            self._digests[moment] = self.game.session.digest(self._seeker.match)
        return self._digests[moment]


def _comment_key(line: Line, place: int) -> tuple[Moment, tuple[TriedMove, ...]]:
    """Variations that begin with the same moves share the comments on those."""
    return (line.start, line.moves[: place + 1]) if line.moves else (line.decisions[place].moment, ())
