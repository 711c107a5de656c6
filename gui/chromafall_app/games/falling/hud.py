"""Every game with falling pieces has the same key help and practice buttons in its HUD."""

from typing import Any

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from chromafall_app.gameview.action_buttons import button_row, word_button
from chromafall_app.gameview.hud import Hud
from chromafall_app.gameview.panels import ControlsPanel
from chromafall_app.input.bindings import HINT, PAUSE, REDO, UNDO
from chromafall_app.input.cursors import Cursors, PlaySetup
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import column
from chromafall_app.ui.widgets.text import Paragraph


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


def finish_hud(hud: Hud[Any], cursors: Cursors, scores: QWidget, button_bar: QWidget) -> None:
    """Add the shared parts. A replay has no use for buttons or keys, and practice has three more."""
    setup = cursors.setup
    keys = steering_keys(setup)
    hud.top = scores if look.portrait else None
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
    hud.left_out = [widget for widget in (scores, button_bar, keys) if widget not in hud.widgets()]
