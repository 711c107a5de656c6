"""Every game with falling pieces has the same key help, practice buttons and modes' panels in its HUD."""

from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from chromafall.core.options import MODE
from chromafall.core.puzzle import PUZZLE
from chromafall.games.falling.modes import ATTACK_TIME, TIME_ATTACK
from chromafall.games.falling.view import FallingView
from chromafall_app.games.words import Words
from chromafall_app.gameview.action_buttons import button_row, word_button
from chromafall_app.gameview.display import SightPart
from chromafall_app.gameview.hud import Hud
from chromafall_app.gameview.panels import ControlsPanel, Scores, side_panel
from chromafall_app.i18n.formats import minutes
from chromafall_app.input.bindings import HINT, PAUSE, REDO, UNDO
from chromafall_app.input.cursors import Cursors, PlaySetup
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, column
from chromafall_app.ui.widgets.meter import Meter
from chromafall_app.ui.widgets.text import Label, Paragraph

V = TypeVar("V", bound=FallingView)


def steering_keys(setup: PlaySetup) -> ControlsPanel:
    key, named = setup.keys, ["soft_drop", "hard_drop"]
    if setup.pauses:
        named.append(PAUSE)
    lines = [
        (QCoreApplication.translate("Steering", "Move"), [key["left"], key["right"]]),
        (QCoreApplication.translate("Steering", "Turn"), [key["turn_left"], key["turn_right"]]),
        *((key[action].name, [key[action]]) for action in named),
    ]
    return ControlsPanel(lines)


def time_left(view: FallingView, now: int) -> str:
    return minutes(max(0, (view.ends_at or 0) - now) + 999)


def clock_in_sight(view: FallingView, now: int) -> list[SightPart]:
    name = QCoreApplication.translate("Steering", "Time left")
    return [SightPart(name, time_left(view, now))] if view.ends_at else []


class FallingHud(Hud[V]):
    """This HUD can have the clock of a time attack."""

    clock: tuple[Label, Meter] | None = None

    def tick(self, view: V, now: int) -> int | None:
        if not (self.clock and view.ends_at) or view.over:
            return None
        (label, meter), left = self.clock, max(0, view.ends_at - now)
        label.setText(time_left(view, now))
        meter.show_progress((left + 999) // 1000, ATTACK_TIME // 1000)
        return now + (left % 1000 or 1000) if left else None


def _add_mode_panel(hud: FallingHud[Any], setup: PlaySetup, words: Words, scores: Scores) -> None:
    """A time attack has its clock first, and a puzzle has its goal in place of the score."""
    side = hud.right if look.portrait else hud.left
    if setup.options[MODE] == TIME_ATTACK:
        name = QCoreApplication.translate("Steering", "Time left")
        hud.clock = Label(role="title"), Meter(name)
        if look.portrait:
            side.insert(0, side_panel(*hud.clock, gap=2))
            hud.collapsible += [] if scores.panel in hud.collapsible else [scores.panel]
        else:
            hud.top = QWidget()
            hud.top.setLayout(column(STRETCH, *hud.clock, 8, gap=2))
    elif setup.options[MODE] == PUZZLE:
        puzzle = words.spec.puzzle(setup.options)
        tip = [Paragraph(words.puzzle_tip(puzzle), "small")] if puzzle and not look.portrait else []
        goal = side_panel(Paragraph(words.puzzle_goal(), "small" if look.portrait else "strong"), *tip)
        side[side.index(scores.panel)] = goal
        hud.collapsible = [*(each for each in hud.collapsible if each is not scores.panel), goal]


def finish_hud(
    hud: FallingHud[Any], cursors: Cursors, words: Words, scores: Scores, button_bar: QWidget
) -> None:
    """Add the shared parts. A replay has no use for buttons or keys, and practice has three more."""
    setup = cursors.setup
    keys = steering_keys(setup)
    hud.top = scores if look.portrait else None
    _add_mode_panel(hud, setup, words, scores)
    hud.buttons = button_bar if setup.people() and setup.buttons else None
    if setup.people() and setup.buttons and not look.portrait:
        if hud.right[-1] in hud.collapsible:
            hud.right.insert(-1, keys)
        else:
            hud.right.append(keys)
        hud.collapsible.insert(0, keys)
    if setup.live and setup.practice:
        buttons = [word_button(setup.keys[action], hud) for action in (UNDO, REDO, HINT)]
        practice, advice = QWidget(), Paragraph(role="small" if look.portrait else "strong")
        practice.setLayout(column(button_row(buttons[:2]), buttons[2], advice, gap=5))
        side = hud.right if look.portrait else hud.left
        side.insert(1, practice)
        hud.parts.append(lambda view: advice.setText(cursors.advice.words if cursors.advice else ""))
    hud.left_out += [
        widget for widget in (scores, scores.panel, button_bar, keys) if widget not in hud.widgets()
    ]
