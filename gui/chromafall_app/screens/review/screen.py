"""This module lays out a game's review, and steps through its moves."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from chromafall.board import Cell
from chromafall.core.view import Placement
from chromafall.playback import Playback
from chromafall.review import Decision, play_line
from chromafall.review.verdict import Reason, Step
from chromafall_app.audio.speech import announce
from chromafall_app.games.registry import all_parts
from chromafall_app.i18n.formats import number
from chromafall_app.i18n.reasons import grade_name, sentence, verdict_title
from chromafall_app.input.cursors import PlaySetup
from chromafall_app.input.keys import key_of
from chromafall_app.screens.review.chart import MARKS, LossChart
from chromafall_app.screens.review.in_sight import InSight
from chromafall_app.screens.review.move_view import MoveView
from chromafall_app.screens.review.reviewer import Reviewer
from chromafall_app.storage.request import taking_over
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row
from chromafall_app.ui.widgets.buttons import Button, Picker
from chromafall_app.ui.widgets.heading import Heading
from chromafall_app.ui.widgets.menu import Menu
from chromafall_app.ui.widgets.meter import Meter
from chromafall_app.ui.widgets.text import RIGHT, Label, Paragraph, caption

GRADES = ("best", "good", "mistake", "blunder")
STEPS: dict[int, int] = {
    Qt.Key.Key_Comma: -1,
    Qt.Key.Key_PageUp: -1,
    Qt.Key.Key_Period: 1,
    Qt.Key.Key_PageDown: 1,
}


def _cells_to_mark(reason: Reason) -> tuple[Cell, ...]:
    """Return a reason's trigger, or else its first cells. Later ones belong to a board that is not shown."""
    if reason.trigger:
        return ((reason.trigger.x, reason.trigger.y),)
    return reason.cells[0] if reason.cells else ()


class ReviewScreen(Menu):
    """This screen shows one move with its verdict, beside the chart and accuracy of the whole game."""

    def __init__(self, app: App, route: routes.Review) -> None:
        super().__init__()
        self._app, self._move = app, route.move
        self._game = game = route.game
        self._seat = game.summary().own_seat if route.seat is None else route.seat
        self._session, self._seats = game.session, game.summary().seats
        self._parts = parts = all_parts()[game.header.game]
        self._showing: object = None
        self.reviewer = Reviewer(game.session, self._seat, app.store.reviews, self)
        setup = PlaySetup(game.session.options, self._seats, live=False)
        start = game.session.line()[0].match.view()
        self.move_view = MoveView(parts.display(), setup, start)
        self.in_sight = InSight(parts, start, self._seat)
        board = column(self.in_sight, gap=0).add(self.move_view, share=1)
        self.chart, self.meter = LossChart(parts.spec.search_limits.mistake), Meter(self.tr("Moves reviewed"))
        self.stop = Button("", self._stop_or_go_on)
        self.progress = QWidget()
        self.progress.setLayout(row().add(self.meter, share=1).add(self.stop))
        points = self.tr("{0} points").format(number(game.session.match.score))  # the winner's
        subtitle = " · ".join(
            [
                parts.words.title().name,
                points if len(self._seats) == 1 else parts.words.describe(game.session.options),
            ]
        )
        top = row().add(Heading(self.tr("Review"), subtitle, self.tr("Back"), self.back), share=1)
        if len(self._seats) > 1:
            names = {seat: parts.words.seat_name(each, seat) for seat, each in enumerate(self._seats)}
            top.add(
                Picker(
                    self.tr("Seat"),
                    names,
                    self._seat,
                    lambda seat: app.router.replace(routes.Review(game, seat)),
                )
            )
        chart = Panel(caption(self.chart.accessibleName()), self.chart, self.progress)
        if look.stacked:
            page = (
                column(top, gap=8, margin=8)
                .add(board, share=1)
                .add(self._move_panel(), chart, self._game_panel())
            )
        else:
            lower = row(gap=14).add(self._move_panel(), share=7).add(self._game_panel(), share=4)
            body = (
                row(gap=14)
                .add(board, share=5)
                .add(column(gap=14, margin=(20, 10)).add(chart, share=1).add(lower), share=9)
            )
            page = column(top, margin=20).add(body, share=1)
        self.lay_out(page)
        self.chart.chosen.connect(self.go)
        self.move_view.played_out.connect(self._show_move)
        self.reviewer.advanced.connect(self._show)
        self.reviewer.start()

    def current_route(self) -> routes.Review:
        return routes.Review(self._game, self._seat, self._move)

    def back(self) -> None:
        self._app.router.back()

    def leave(self) -> None:
        self.reviewer.running = False

    def go(self, move: int) -> None:
        self._move = max(0, min(move, len(self.reviewer.decisions or ()) - 1))
        self._show()
        announce(self, ". ".join(label.text() for label in (self.move_caption, self.grade, self.words)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := STEPS.get(key_of(event)) or STEPS.get(event.key()):
            self.go(self._move + step)
        else:
            super().keyPressEvent(event)

    def _move_panel(self) -> Panel:
        self.move_caption, self.grade = caption(""), Label(role="title")
        self.words, self.moves = Paragraph(role="strong"), Paragraph()
        self.words.setMinimumHeight(look.lines(42, 2))
        self.first = self.mistake = Button(self.tr("Next mistake"), self._next_mistake, "tight")
        self.show_me = Button(self.tr("Show me"), self._show_me, "tight")
        self.try_it = Button(self.tr("Try it myself"), self._try_it, "tight")
        steps = (
            Button(words, partial(self._step, direction), "tight")
            for words, direction in ((self.tr("Previous move (,)"), -1), (self.tr("Next move (.)"), 1))
        )
        buttons = row(self.show_me, self.try_it, gap=8, even=True), row(*steps, gap=8, even=True)
        return Panel(
            self.move_caption, self.grade, self.words, self.moves, STRETCH, self.mistake, *buttons, gap=8
        )

    def _game_panel(self) -> Panel:
        self.accuracy = Label(role="huge")
        self.scoring, self.safety = Label(role="figure", align=RIGHT), Label(role="figure", align=RIGHT)
        parts = (
            row().add(Label(name), share=1).add(figure)
            for name, figure in ((self.tr("Scoring"), self.scoring), (self.tr("Safety"), self.safety))
        )
        self.counts = {grade: Label(role="figure", align=RIGHT) for grade in GRADES}
        lines = (
            row().add(Label(f"{grade_name(g)} {MARKS.get(g, '')}"), share=1).add(count)
            for g, count in self.counts.items()
        )
        self.accuracy_caption = caption("")
        watch = Button(
            self.tr("Watch replay"), lambda: self._app.router.open(routes.Watch(self._game)), "tight"
        )
        return Panel(self.accuracy_caption, self.accuracy, *parts, 8, *lines, STRETCH, watch, gap=6)

    def _decision(self) -> tuple[Decision | None, Placement | None]:
        """Return the decision that is shown, and its best placement once that is known."""
        decisions, verdicts, move = self.reviewer.decisions or (), self.reviewer.verdicts, self._move
        if move >= len(decisions):
            return None, None
        if move >= len(verdicts):
            return decisions[move], None
        placements = decisions[move].view().placements(self._seat)
        return decisions[move], placements[verdicts[move].best % len(placements)]

    def _show(self) -> None:
        reviewer, move = self.reviewer, self._move
        verdicts, moves = reviewer.verdicts, len(reviewer.decisions or ())
        self.chart.show_verdicts(verdicts, moves, move)
        self.progress.setVisible(not reviewer.done)
        self.meter.show_progress(len(verdicts), max(1, moves))
        self.stop.setText(self.tr("Cancel") if reviewer.running else self.tr("Go on"))
        self.accuracy_caption.setText(
            (self.tr("Accuracy") if reviewer.done else self.tr("Accuracy so far")).upper()
        )
        accuracy = reviewer.accuracy
        for label, figure in zip(
            (self.accuracy, self.scoring, self.safety), (accuracy.overall, *accuracy), strict=True
        ):
            label.setText(f"{figure:.0f}%" if verdicts else "–")
        counted = Counter[str](verdict.grade for verdict in verdicts)
        for grade, label in self.counts.items():
            label.setText(number(counted[grade]))
        if self._showing != (showing := (move, moves, move < len(verdicts), reviewer.decisions is None)):
            self._showing = showing
            self._show_move()

    def _show_move(self) -> None:
        decision, best = self._decision()
        self.move_caption.setText(self._caption(decision).upper() if decision else "")
        self.show_me.setEnabled(best is not None and not best.is_reroll)  # what that brings is luck
        self.try_it.setEnabled(decision is not None)
        if decision:
            view = decision.view()
            cells = _cells_to_mark(self.reviewer.verdicts[self._move].reason) if best else ()
            self.move_view.show_moves(view, decision.played, best, cells)
            self.in_sight.show_view(view)
        if not (decision and best):
            self.grade.setText(
                self.tr("No moves to review") if self.reviewer.done else self.tr("Not reviewed yet")
            )
            self.words.setText("")
            self.moves.setText("")
            return
        verdict, say = self.reviewer.verdicts[self._move], self._parts.words.say_placement
        self.grade.setText(verdict_title(verdict))
        self.words.setText(sentence(verdict.reason))
        in_points = verdict.grade in MARKS and verdict.in_points and verdict.reason.why != "lost"
        said = [
            (self.tr("It gave up about {0} points."), number(verdict.loss) if in_points else ""),
            (self.tr("Played: {0}"), say(decision.played)),
            (self.tr("Best: {0}"), "" if best == decision.played else say(best)),
        ]
        self.moves.setText("  ".join(form.format(words) for form, words in said if words))

    def _caption(self, decision: Decision) -> str:
        if decision.played.is_reroll:
            return self.tr("Reroll before move {0}").format(decision.number)
        moves = sum(not each.played.is_reroll for each in self.reviewer.decisions or ())
        return self.tr("Move {0} of {1}").format(decision.number, moves)

    def _step(self, direction: int) -> None:
        self.go(self._move + direction)

    def _next_mistake(self) -> None:
        bad = [index for index, verdict in enumerate(self.reviewer.verdicts) if verdict.grade in MARKS]
        if bad:
            self.go(next((index for index in bad if index > self._move), bad[0]))
        else:
            words = self.tr("No mistake was found.")
            self.moves.setText(words)
            announce(self, words)

    def _stop_or_go_on(self) -> None:
        if self.reviewer.running:
            self.reviewer.cancel()
        else:
            self.reviewer.start()

    def _show_me(self) -> None:
        """Play the reason's line, or the best move if the board already shows all that the reason says."""
        decision, best = self._decision()
        if decision and best:
            reason = self.reviewer.verdicts[self._move].reason
            line = reason.line if reason.trigger else (Step.of(best),)
            self.move_view.play(play_line(self._session, decision, line, imagined=reason.imagined))

    def _try_it(self) -> None:
        if decision := self._decision()[0]:
            playback = Playback(self._session)
            playback.seek(decision.moment)
            request = taking_over(playback, self._seats, self._seat)
            self._app.router.open(routes.Play(request, judged_seat=self._seat))
