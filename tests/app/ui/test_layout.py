"""These tests check that every screen fits the window, at many sizes of window and text."""

import itertools

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect
from PySide6.QtWidgets import QPushButton, QScrollArea

from chromafall.games import GAMES
from chromafall_app.gameview.game_view import GameView
from chromafall_app.ui.widgets import overlay
from chromafall_app.ui.widgets.menu import Scroller
from chromafall_app.ui.widgets.text import Label, Paragraph
from player import settings_tour, tour


def check_panels_fit(game_view):
    hud = game_view.panels.hud
    for panel in hud.widgets():
        if panel.isVisible():
            assert game_view.rect().contains(panel.geometry())
    for panel in hud.left + hud.right:
        if hud.buttons and panel.isVisible():
            assert not hud.buttons.geometry().intersects(panel.geometry())


def check_text_fits(player, widget):
    bounds = QRect(widget.mapTo(player.window, QPoint()), widget.size())
    if any(area.isAncestorOf(widget) for area in player.screen.findChildren(QScrollArea)):
        bounds.moveTop(0)  # a menu may scroll
    assert player.window.rect().contains(bounds), widget.text()
    assert widget.height() >= widget.heightForWidth(widget.width()), widget.text()
    if isinstance(widget, Label):
        assert widget.fitted()[1] == widget.text()
        assert widget.height() >= widget.fontMetrics().height(), widget.text()
    elif isinstance(widget, QPushButton):
        assert widget.width() >= widget.sizeHint().width(), widget.text()


@pytest.mark.parametrize(
    ("width", "height", "text_size", "language", "game"),
    [
        *((400, 700, 100, "en", game) for game in GAMES),
        *((800, 600, 100, "en", game) for game in ("duo", "chroma", "drop")),
        *((800, 780, 200, "en", game) for game in ("duo", "chroma", "drop")),
        *((1366, 700, 200, "en", game) for game in ("tetcolor", "chroma", "drop")),
        *((400, 600, 100, "ko", game) for game in ("tetcolor", "chroma", "drop")),
        (1280, 800, 100, "en", "tetcolor"),
        (1920, 1080, 100, "en", "duo"),
        (800, 1200, 100, "en", "chroma"),
        (1600, 600, 100, "en", "drop"),
        (1100, 700, 150, "en", "drop"),
        (1093, 560, 200, "en", "chroma"),  # 1366 × 768 with 125% scaling
    ],
)
def test_nothing_is_clipped(player, game, width, height, text_size, language, no_game_over_guard):
    settings = player.window.store.settings
    settings.text_size, settings.language = text_size, language
    player.window.apply_settings()
    player.resize(width, height)
    stops = tour(player, game)
    if game == "drop":  # the settings need only one visit
        stops = itertools.chain(stops, settings_tour(player))
    for _ in stops:
        player.qtbot.wait(5)
        for _ in range(
            10
        ):  # a figure from the background may just have come, and each level lays out in turn
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        if isinstance(player.top, overlay.Overlay) and text_size == 100 and height >= 700:
            assert not player.top.findChild(QScrollArea).verticalScrollBar().maximum(), player.showing
        game_view = player.screen.findChild(GameView)
        if game_view and game_view.panels:
            check_panels_fit(game_view)
        for area in player.screen.findChildren(Scroller):
            if area.isVisible():
                assert not area.horizontalScrollBar().maximum(), player.showing
        for widget in [*player.screen.findChildren(Paragraph), *player.screen.findChildren(QPushButton)]:
            if widget.isVisible():
                check_text_fits(player, widget)
