"""The navigator knows where the analysis board is in a game and its variations, and moves it about."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from chromafall.core.match import Match
from chromafall.core.view import Placement
from chromafall.playback import Moment
from chromafall.review import Decision, Verdict
from chromafall.review.lines import Line
from chromafall.review.study import Study
from chromafall.review.verdict import Reason
from chromafall_app.study.advisor import Advisor, Finding, Question
from chromafall_app.study.player import LinePlayer
from chromafall_app.study.reviewer import Reviewer

SKIP_TIME = 10_000


class Turn(NamedTuple):
    """A turn is a moment at which a player has a move to make."""

    moment: Moment
    match: Match
    player: int


class Navigator(QObject):
    """The navigator follows one line at a time, and finds what the judge says of each move in it."""

    lines_changed = Signal()  # which lines there are, or the game's own moves
    judged = Signal()

    def __init__(self, study: Study, player: LinePlayer, reviewer: Reviewer) -> None:
        super().__init__(player)
        self.study, self.player, self.reviewer = study, player, reviewer
        self.line = study.game
        self.branch = study.game.start  # where the line leaves the game
        self.advisor = Advisor(study.game.session.spec, self)
        self.advisor.answered.connect(self.judged)
        reviewer.advanced.connect(self._follow_review)
        study.game.decisions = reviewer.history

    @property
    def now(self) -> Moment:
        return self.line.playback.now

    @property
    def on_game(self) -> bool:
        return self.line is self.study.game

    @property
    def is_kept(self) -> bool:
        """This is false on a line of the judge's."""
        return self.on_game or self.line in self.study.variations

    @property
    def at_open_end(self) -> bool:
        playfield = self.line.session.match.playfield_of(self.reviewer.seat)
        return self.now == self.line.playback.last and bool(playfield.to_move())

    @property
    def place(self) -> int:
        """This is the index of the move that is in hand, playing out or last made, or else -1."""
        return self.line.place_at(self.now)

    @property
    def decision(self) -> Decision | None:
        return self.line.decisions[self.place] if self.place >= 0 else None

    def turn(self) -> Turn | None:
        """Return the turn that the board is in, from which another move can be tried."""
        if self.at_open_end:
            match, seat = self.line.session.match, self.reviewer.seat
            return Turn(self.now, match, seat if seat in match.to_move() else match.to_move()[0])
        return Turn(*decision[:3]) if (decision := self.decision) else None

    def number_of(self, line: Line, place: int) -> int:
        """Return the number of a line's move, as counted from the start of the game."""
        game = self.study.game
        if line is game:
            return line.decisions[place].number
        start = self.branch if line is self.line else line.start
        if (index := game.place_at(start)) < 0:
            return line.decisions[place].number
        before = game.decisions[index]
        return before.number - (before.moment == start) + line.decisions[place].number

    def verdict(self, line: Line, place: int) -> Verdict | None:
        if line is self.study.game and (verdict := self.reviewer.verdict_on(line.decisions[place])):
            return verdict
        finding = self.advisor.finding(_key(line, place))
        return finding.verdict if finding else None

    def finding(self) -> Finding | None:
        """Return the best moves of this turn, if they have been found."""
        if self.at_open_end:
            return self.advisor.finding(_key(self.line, None))
        return self.advisor.finding(_key(self.line, self.place)) if self.decision else None

    def ask(self) -> None:
        """Have this turn looked into, and then every move of the variations."""
        questions: dict[Hashable, Question] = {}
        if self.decision:
            questions[_key(self.line, self.place)] = self._question(self.line, self.place)
        if self.at_open_end and (turn := self.turn()):
            questions[_key(self.line, None)] = Question(turn.match.view(turn.player), turn.player)
        for line in self.variations():
            for place in range(len(line.decisions)):
                if not self.advisor.finding(key := _key(line, place)):
                    questions.setdefault(key, self._question(line, place))
        self.advisor.ask(questions)

    def variations(self) -> list[Line]:
        """Return the kept variations, and the judge's line while that is on show."""
        return self.kept_variations() if self.is_kept else [*self.kept_variations(), self.line]

    def kept_variations(self) -> list[Line]:
        """Return those that are on the playfield of the seat under review."""
        players = self.study.game.session.match.playfield_of(self.reviewer.seat).players
        return [line for line in self.study.variations if line.moves[0].player in players]

    def go(self, moment: Moment, line: Line | None = None) -> None:
        """Stop at a moment of a line. Before its start, a variation is the game."""
        self.player.stop()
        self.seek(moment, line)

    def seek(self, moment: Moment, line: Line | None = None) -> None:
        """Do as `go`, but go on playing."""
        line = line or self.line
        if moment < line.start:
            line, moment = self.study.game, min(moment, self.branch) if line is self.line else moment
        self._follow(line)
        self.player.go(moment)

    def toggle(self) -> None:
        if self.player.playing:
            self.go(self.now)
            return
        if self.now == self.line.playback.last:
            self.go(self.line.start)
        self.player.play()

    def step(self, direction: int) -> None:
        line = self.line
        if direction < 0 and self.now == line.start:
            self.return_to_game()
        elif not line.decisions:
            self.go(line.playback.next_move(direction))
        else:
            stops = [line.start, *(decision.moment for decision in line.decisions), line.playback.last]
            index = bisect_right(stops, self.now) if direction > 0 else bisect_left(stops, self.now) - 1
            self.go(stops[min(index, len(stops) - 1)])

    def step_pass(self, direction: int) -> None:
        self.go(self.line.playback.next_pass(direction))

    def skip(self, direction: int) -> None:
        self.seek(self.line.playback.at(self.now.time + direction * SKIP_TIME))

    def return_to_game(self) -> None:
        self.go(self.now if self.on_game else self.branch, self.study.game)

    def go_to_mistake(self, direction: int) -> bool:
        """Go to the next mistake in a direction, round the end if need be. Return whether there is one."""
        judged = zip(self.reviewer.decisions, self.reviewer.verdicts, strict=False)
        moments = [decision.moment for decision, verdict in judged if verdict.is_error]
        if moments:
            now = self.now if self.on_game else self.branch
            index = bisect_right(moments, now) if direction > 0 else bisect_left(moments, now) - 1
            self.go(moments[index % len(moments)], self.study.game)
        return bool(moments)

    def go_to_variation(self) -> None:
        if kept := self.kept_variations():
            later = sum(line.start < self.now for line in kept)
            line = kept[(kept.index(self.line) + 1 if self.line in kept else later) % len(kept)]
            self.go(line.start, line)

    def make_move(self, turn: Turn, actions: Sequence[str]) -> None:
        """Play a move out. Unless it is the one that this line has, it starts or extends a variation."""
        line, known = self.line.with_move(turn.moment, turn.player, actions), self.decision
        if not line.decisions:
            self.go(turn.moment)
            return
        made, place = line.decisions[-1], len(line.decisions) - 1
        if known and known.moment == turn.moment and known.played == made.played:
            line, place = self.line, self.place
        else:
            line = self.study.add(line)
        self._play(line, place)

    def play_placement(self, placement: Placement) -> None:
        if turn := self.turn():
            self.make_move(turn, turn.match.view(turn.player).actions_for(placement))

    def show_judges_line(self) -> None:
        turn, finding = self.turn(), self.finding()
        if turn and finding and finding.candidates:
            best, reason = (
                finding.candidates[0].placement,
                finding.verdict.reason if finding.verdict else Reason(""),
            )
            branch = turn.moment if self.on_game else self.branch
            line = self.line.judges_line(turn.moment, best, reason)
            if line is not self.line and line.decisions:
                self._follow(line, branch)
                self.go(turn.moment if line.base is self.study.game.session else line.start)
                self.player.play()

    def delete_variation(self) -> None:
        if (line := self.line) in self.study.variations:
            self.study.remove(line)
            self.go(self.branch, self.study.game)
            self.lines_changed.emit()

    def _play(self, line: Line, place: int) -> None:
        """Play one move of a line. A tried one starts at once, since it has just been steered."""
        moment, later = line.decisions[place].moment, line.decisions[place + 1 :]
        self._follow(line, self.branch if line.base is not self.study.game.session else None)
        self.lines_changed.emit()
        self.go(moment)
        if len(line.moves) == len(line.decisions):
            self.player.now = line.moves[place].time
        self.player.play(later[0].moment if later else None)

    def _follow(self, line: Line, branch: Moment | None = None) -> None:
        if line is not self.line:
            before = self.variations()
            self.line, self.player.playback, self.branch = line, line.playback, branch or line.start
            if before != self.variations():
                self.lines_changed.emit()

    def _question(self, line: Line, place: int) -> Question:
        decision, game, advised = line.decisions[place], self.study.game, None
        if line is game:
            return Question(decision.view(), decision.player, decision, self.reviewer.verdict_on(decision))
        index = game.place_at(decision.moment) if place == 0 and line.base is game.session else -1
        verdict = self.verdict(game, index) if index >= 0 else None
        if verdict and verdict.grade != "best" and game.decisions[index].moment == decision.moment:
            instead = game.decisions[index]
            advised = instead.view().placements(instead.player)[verdict.best]
        return Question(
            decision.view(), decision.player, decision._replace(hints=(), chosen=True), None, advised
        )

    def _follow_review(self) -> None:
        if self.study.game.decisions is not self.reviewer.history:
            self.study.game.decisions = self.reviewer.history
            self.lines_changed.emit()
        self.judged.emit()


def _key(line: Line, place: int | None) -> Hashable:
    """Name one of a line's moves or, without a place, the turn at its end."""
    if place is None:
        return line.base, line.start, line.moves
    return line.base, line.decisions[place].moment, line.moves[: place + 1], place
