"""A scan goes through steps. These are the ones for a menu: its rows, and then the controls in a row."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QPersistentModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QMenu, QSlider, QWidget

from chromafall_app.ui.spoken_menus import spoken_name

MOST_STOPS = 20  # on a slider
PAGE = 8  # rows of a list


def _nothing() -> None:
    pass


MOST_WORDS = 12


class Step(NamedTuple):
    """A step is one stop of a scan. Choosing it either does something, or scans the steps inside it."""

    name: str
    widgets: Sequence[QWidget] = ()  # that are ringed
    show: Callable[[], object] = _nothing
    choose: Callable[[], object] = _nothing
    inside: Sequence["Step"] = ()
    written: bool = False  # whether its name must be shown, since nothing else shows what it is


def group(steps: Sequence[Step], name: str = "") -> Step:
    if len(steps) == 1:
        return steps[0]
    widgets = [widget for step in steps for widget in step.widgets]
    names = [step.name.partition(",")[0] for step in steps]
    if sum(len(each.split()) for each in names) > MOST_WORDS:
        names = [QCoreApplication.translate("Menus", "From {0} to {1}").format(names[0], names[-1])]
    return Step(name or ", ".join(names), widgets, inside=steps)


def controls_of(parent: QWidget) -> list[QWidget]:
    kinds = QAbstractButton | QSlider | QAbstractItemView
    return [
        each
        for each in parent.findChildren(QWidget)
        if isinstance(each, kinds) and each.isVisible() and each.isEnabled()
    ]


def menu_steps(controls: Sequence[QWidget]) -> list[Step]:
    rows: list[list[QWidget]] = []
    for control in sorted(controls, key=lambda each: bounds(each).center().y()):
        if (
            rows
            and abs(bounds(control).center().y() - bounds(rows[-1][0]).center().y())
            < rows[-1][0].fontMetrics().height()
        ):
            rows[-1].append(control)
        else:
            rows.append([control])
    return [group([_step(each) for each in sorted(row, key=lambda each: bounds(each).x())]) for row in rows]


def popup_steps(menu: QMenu) -> list[Step]:
    enter = partial(_press, menu, Qt.Key.Key_Return)
    return [
        Step(each.iconText(), show=partial(menu.setActiveAction, each), choose=enter)
        for each in menu.actions()
    ]


def bounds(widget: QWidget) -> QRect:
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _step(control: QWidget) -> Step:
    name, ring = spoken_name(control), [control]
    if isinstance(control, QAbstractButton):
        return Step(name, ring, choose=partial(_click, control))
    if isinstance(control, QSlider):
        span, unit = control.maximum() - control.minimum(), control.singleStep()
        values = range(
            control.minimum(), control.maximum() + 1, unit * max(1, -(-span // (unit * MOST_STOPS)))
        )
        return Step(
            name,
            ring,
            inside=[Step(str(v), ring, choose=partial(control.setValue, v), written=True) for v in values],
        )
    assert isinstance(control, QAbstractItemView)
    model, at = control.model(), control.currentIndex().row()
    rows = [model.index(row, 0) for row in range(at + 1, min(at + 1 + PAGE, model.rowCount()))]
    rows += [model.index(row, 0) for row in range(at, max(-1, at - PAGE), -1)]
    inside = [
        Step(
            str(row.data(Qt.ItemDataRole.AccessibleTextRole) or ""),
            ring,
            partial(control.setCurrentIndex, QPersistentModelIndex(row)),
        )
        for row in rows
    ]
    return Step(name, ring, inside=inside)


def _click(button: QAbstractButton) -> None:
    if button.focusPolicy() & Qt.FocusPolicy.TabFocus:
        button.setFocus()
    button.click()


def _press(widget: QWidget, key: Qt.Key) -> None:
    QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier))
