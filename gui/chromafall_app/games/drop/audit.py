"""A game of Drop ends with its audit and ranking, or with a puzzle's stars."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from chromafall.games.drop.players import Audit
from chromafall.games.drop.view import DropView
from chromafall.replay.header import Seat
from chromafall_app.games.drop.player_panel import Badge
from chromafall_app.games.drop.spheres import SEATS
from chromafall_app.i18n.formats import number
from chromafall_app.i18n.players import player_name, winners
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.painter import at, legible
from chromafall_app.ui.widgets.boxes import STRETCH, column, row
from chromafall_app.ui.widgets.counting_label import CountingLabel
from chromafall_app.ui.widgets.text import CENTRE, RIGHT, Label

LINE_TIME = 550


class AuditSheet(QWidget):
    """The audit sheet reveals each player's final score a line at a time, and then the ranking."""

    def __init__(self, view: DropView, seats: Sequence[Seat], verdict: str) -> None:
        """A `verdict` replaces the winner and the ranking, in a game where nobody competes."""
        super().__init__()
        audit, several = view.audit, len(view.audit) > 1
        self._to_show: list[list[Callable[[], object]]] = []
        self._sheet = column(gap=4)
        self.verdict = Label(role="heading", align=CENTRE)
        self.title = Label(role="good", align=CENTRE)
        self._crown = Crown()
        self._sheet.add(row(STRETCH, self._crown, self.verdict, STRETCH), 0 if verdict else self.title, 6)
        self._share = 2 if len(audit) > 3 else len(audit) + 1
        if several:
            heads = row(gap=4).add(Label(), share=self._share)
            for seat in range(len(audit)):
                heads.add(row(STRETCH, Badge(seat, 22)), share=1)
            self._sheet.add(heads)
        self._line(self.tr("Kinetic Score"), [line.points for line in audit], number)
        self._line(self.tr("Surges kept"), [line.surges for line in audit], _signed)
        if several:
            self._line(self.tr("Lowest lanes"), [line.lowest for line in audit], _signed)
        self._line(self.tr("Top row"), [line.top_row for line in audit], _signed)
        self._line(self.tr("Total"), [line.total for line in audit], number, "good")
        names = [player_name(seat, index) for index, seat in enumerate(seats)]
        self._to_show.append(
            [partial(self.verdict.setText, verdict or winners([line.place for line in audit], seats))]
        )
        if not verdict:
            self._rank(audit, names)
            if [line.place for line in audit].count(1) == 1:
                title = self.tr("Master Director of the Abyssal Nexus")
                self._to_show[-1] += [partial(self.title.setText, title), self._crown.show]
        self.lasts = LINE_TIME * (len(self._to_show) - 1)
        self.setLayout(self._sheet)
        self._timer = QTimer(self, interval=LINE_TIME)
        self._timer.timeout.connect(self._show_line)
        self._timer.start()
        self._show_line()

    def _line(
        self, name: str, values: Sequence[int], text: Callable[[int], str], role: str = "strong"
    ) -> None:
        cells = [CountingLabel("small" if look.portrait and len(values) > 4 else role, RIGHT) for _ in values]
        self._sheet.add(row(gap=4).add(Label(name), share=self._share).add(*cells, share=1))
        self._to_show.append(
            [
                partial(cell.count_to, value, LINE_TIME * 3 // 4, text(value))
                for cell, value in zip(cells, values, strict=True)
            ]
        )

    def _rank(self, audit: Sequence[Audit], names: Sequence[str]) -> None:
        places = (
            self.tr("1st"),
            self.tr("2nd"),
            self.tr("3rd"),
            self.tr("4th"),
            self.tr("5th"),
            self.tr("6th"),
        )
        self._sheet.add(8)
        for seat in sorted(range(len(audit)), key=lambda seat: audit[seat].place):
            line, role = audit[seat], "good" if audit[seat].place == 1 else "strong"
            name = f"{look.theme.sign(SEATS[seat])} {names[seat]}"
            cells = [
                (Label(role=role), places[line.place - 1]),
                (Label(role=role), self.tr("{0} (overflowed)").format(name) if line.overflowed else name),
                (Label(role=role, align=RIGHT), number(line.total)),
            ]
            self._sheet.add(
                row().add(cells[0][0], share=1).add(cells[1][0], share=6).add(cells[2][0], share=2)
            )
            self._to_show[-1] += [partial(label.setText, text) for label, text in cells]

    def _show_line(self) -> None:
        for show in self._to_show.pop(0):
            show()
        if not self._to_show:
            self._timer.stop()


class Crown(QWidget):
    """The crown comes beside the winner's name, once the audit is done."""

    def __init__(self) -> None:
        super().__init__(visible=False)
        self.setFixedSize(look.lines(34, 0.5), look.lines(30, 0.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        points = ((0.1, 0.86), (0.02, 0.24), (0.3, 0.52), (0.5, 0.1), (0.7, 0.52), (0.98, 0.24), (0.9, 0.86))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(legible(look.theme, 3)))
            painter.drawPolygon([at(box, x, y) for x, y in points])


def _signed(points: int) -> str:
    if not points:
        return "–"
    sign = "+" if points > 0 else "−"
    return sign + number(abs(points))
