"""What the judge says of the present move is put on the board and in the verdict panel here."""

from PySide6.QtCore import QObject

from chromafall.review import Decision, Verdict
from chromafall_app.i18n.formats import one_line
from chromafall_app.i18n.reasons import verdict_title
from chromafall_app.screens.analysis.navigator import Navigator
from chromafall_app.storage.notes import LONGEST_COMMENT
from chromafall_app.study import badges
from chromafall_app.study.board import StudyBoard
from chromafall_app.study.marks import MarkedMove
from chromafall_app.study.verdict_panel import VerdictPanel


class JudgeView(QObject):
    """This object keeps the panel and the board's marks true to where the navigator is."""

    def __init__(
        self, navigator: Navigator, board: StudyBoard, panel: VerdictPanel, seat_names: list[str]
    ) -> None:
        super().__init__(panel)
        self._navigator, self._board, self._panel, self._seat_names = navigator, board, panel, seat_names
        self._step_back = self.tr("Go back a move to see it on the board.")
        self._shows_another_moment = False  # as it does for a row that is pointed at during a chain

    def show_panel(self) -> None:
        """At a line's open end it has the verdict on the last move, over the best moves for the next."""
        navigator, panel = self._navigator, self._panel
        decision, finding = navigator.decision, navigator.finding()
        verdict = navigator.verdict(navigator.line, navigator.place) if decision else None
        sign = badges.sign_of(verdict)
        if decision:
            panel.show_words(
                self._title(decision, verdict),
                self._where(decision),
                self._words(verdict),
                sign,
            )
        elif navigator.at_open_end:
            panel.show_words(
                self.tr("The best moves"), "", self.tr("Point at a move to see it, or try one of your own.")
            )
        else:
            panel.show_words(
                self.tr("No move yet") if navigator.reviewer.listed else self.tr("Reviewing…"), ""
            )
        comment = navigator.study.comment(navigator.line, navigator.place) if decision else ""
        panel.show_comment(one_line(comment, LONGEST_COMMENT))
        played = decision.played if decision and not navigator.at_open_end else None
        panel.show_rows_as_next(decision is not None and navigator.at_open_end)
        panel.show_candidates(finding.candidates if finding else [], played, sign)

    def show_marks(self) -> None:
        navigator, board = self._navigator, self._board
        turn, finding, pointed = navigator.turn(), navigator.finding(), self._panel.pointed_move()
        if navigator.player.playing or not turn:
            return
        view, decision = turn.match.view(turn.player), None if navigator.at_open_end else navigator.decision
        if not pointed and turn.moment != navigator.now:
            if self._shows_another_moment:
                self._shows_another_moment = False
                navigator.player.go(navigator.now)
            return
        self._shows_another_moment = turn.moment != navigator.now
        verdict = navigator.verdict(navigator.line, navigator.place) if decision else None
        best = finding.candidates[0].placement if finding and finding.candidates else None
        if decision and verdict and verdict.grade == "best":
            best = decision.played
        if pointed and pointed.placement != best:
            board.show_moves(view, [pointed])
        elif decision:
            played = MarkedMove(decision.played, badges.sign_of(verdict), solid=decision.played == best)
            better = [MarkedMove(best, badges.BEST, solid=True)] if best and best != decision.played else []
            board.show_moves(view, [*better, played], verdict.reason if verdict and best else None)
        else:
            # After a tried move the board is left clear, since the panel's words are about that move.
            shown = best and (pointed or not navigator.decision)
            board.show_moves(view, [MarkedMove(best, badges.BEST, solid=True)] if best and shown else [])

    def _words(self, verdict: Verdict | None) -> str:
        words = self._panel.explain(verdict) if verdict else ""
        if verdict and verdict.grade != "best" and self._navigator.at_open_end:
            return f"{words} {self._step_back}"
        return words

    def _title(self, decision: Decision, verdict: Verdict | None) -> str:
        if verdict:
            return verdict_title(verdict)
        return "" if decision.chosen else self.tr("Not graded")

    def _where(self, decision: Decision) -> str:
        navigator = self._navigator
        number, moves = navigator.number_of(navigator.line, navigator.place), navigator.study.game.decisions
        if navigator.at_open_end:
            return self.tr("Move {0}, just made").format(number)
        if not navigator.on_game:
            return self.tr("Move {0}, in a variation").format(number)
        where = self.tr("Move {0} of {1}").format(number, moves[-1].number)
        return f"{self._seat_names[decision.player]} · {where}" if len(self._seat_names) > 1 else where
