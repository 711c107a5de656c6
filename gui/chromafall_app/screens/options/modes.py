"""The Modes screen shows each of a game's modes as a picture and a line."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chromafall.board import Block
from chromafall.core.mode import VERSUS
from chromafall.core.options import MODE, Options, salvage_options
from chromafall.core.puzzle import PUZZLE
from chromafall_app.games.parts import GameParts
from chromafall_app.games.registry import all_parts
from chromafall_app.games.words import Wording
from chromafall_app.i18n.formats import minutes
from chromafall_app.i18n.players import bot_name
from chromafall_app.storage.progress import ladder
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.blocks import paint_blocks
from chromafall_app.ui.tiles.glyphs import draw_glyph
from chromafall_app.ui.tiles.painter import at, outline, rounded
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row, show_current
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.heading import Heading
from chromafall_app.ui.widgets.menu import Menu
from chromafall_app.ui.widgets.text import EvenParagraph, Label, draw_fitted

RACE = "race"


class ModePicture(QWidget):
    """The picture has a well for each board, with the mode's sign above or between them."""

    def __init__(self, parts: GameParts, boards: list[list[Block]], sign: str, glyph: str) -> None:
        super().__init__()
        self._parts, self._boards, self._sign, self._glyph = parts, boards, sign, glyph
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(90), look.px(90 if look.stacked else 130))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, count, gap, parts = look.theme, len(self._boards), look.px(8), self._parts
        width = (self.width() - gap * (count - 1)) / count
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, blocks in enumerate(self._boards):
                well = QRectF(index * (width + gap), 0, width, self.height())
                rounded(painter, well, look.px(10), theme.well)
                outline(painter, well, look.px(10), parts.scenery.edge(theme), 1.5)
                columns, rows = parts.spec.grid.width, max(y for _, y, _ in blocks) + 1
                cell = int(min((width - gap) / columns, well.height() * 0.6 / rows))
                floor = QRectF(well.x(), well.bottom() - gap / 2 - rows * cell, width, rows * cell)
                paint_blocks(
                    painter, floor, [*blocks, Block(0, 0, 0), Block(columns - 1, 0, 0)], parts.tile, cell
                )
            top = QRectF(0, 0, self.width(), self.height() * 0.42)
            size = min(top.height() * 0.6, look.px(54))
            badge = QRectF(0, 0, min(self.width() * 0.8, size * (0.9 + 0.5 * max(1, len(self._sign)))), size)
            badge.moveCenter(top.center())
            rounded(painter, badge, size / 2, theme.raised)
            if self._glyph:
                draw_glyph(painter, self._glyph, at(badge, 0.5, 0.5), size * 0.3, theme.accent)
            else:
                draw_fitted(
                    painter, badge, self._sign, round(size * 0.5 / look.scale), theme.accent, bold=True
                )


class ModeCard(Panel):
    """A card has a mode's picture and line, how the player has done, and the button that leads on."""

    def __init__(self, picture: ModePicture, wording: Wording, record: str, button: Button) -> None:
        super().__init__(role="card", margin=9 if look.stacked else 12)
        self.button, self.about = button, EvenParagraph(wording.about, "small" if look.stacked else "body")
        words = column(button, 2, self.about, Label(record, "strong"), gap=4, margin=(4, 2))
        if look.stacked:
            self.box.add(row(gap=12).add(picture, share=3).add(words.add(STRETCH), share=5))
        else:
            self.box.add(picture, share=1).add(6, words)
        button.setAccessibleDescription(wording.about)
        button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            show_current(self, event.type() == QEvent.Type.FocusIn)
        return False

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.rect().contains(event.position().toPoint()):
            self.button.click()


class ModesScreen(Menu):
    """The modes come from the game's spec, and Race follows them, since it goes with any mode for one."""

    def __init__(self, app: App, route: routes.Modes) -> None:
        super().__init__()
        self._app, self._route, self._parts = app, route, (parts := all_parts()[route.game])
        app.store.settings.last_game, self.scenery = route.game, parts.scenery
        self.cards = {str(mode): self._card(str(mode)) for mode in parts.spec.modes}
        race = Wording(
            self.tr("Race"), self.tr("The same pieces, side by side: your best, a rival or a friend.")
        )
        picture = ModePicture(parts, [self._sample(0), self._sample(1)], "", "next_move")
        self.cards[RACE] = ModeCard(picture, race, "", self._button(race.name, RACE))
        cards = list(self.cards.values())
        for card in cards:
            card.about.sibling_texts = [] if look.stacked else [other.about.text() for other in cards]
        title, about = parts.words.title()
        heading = Heading(title, "" if look.stacked else about, self.tr("Home"), self.back)
        if look.stacked:
            page = column(heading, gap=8, margin=8).add(*cards, share=1)
        else:
            lines = column(gap=16, margin=(40, 4))
            across = (len(cards) + 1) // 2
            for start in 0, across:
                lines.add(row(*cards[start : start + across], gap=16, even=True), share=1)
            page = column(heading, gap=12, margin=20).add(lines, share=1)
        self.lay_out(page)
        self.first = self.cards[route.focus or str(app.store.options(parts.spec)[MODE])].button

    def current_route(self) -> routes.Modes:
        focus = next((mode for mode, card in self.cards.items() if card.button is self.focusWidget()), "")
        return routes.Modes(self._route.game, focus)

    def back(self) -> None:
        self._app.router.back()

    def _button(self, name: str, mode: str) -> Button:
        return Button(name, partial(self._open, mode), "tight")

    def _open(self, mode: str) -> None:
        self.cards[mode].button.setFocus()
        game = self._route.game
        self._app.router.open(routes.Options(game, race=True) if mode == RACE else routes.Options(game, mode))

    def _card(self, mode: str) -> ModeCard:
        parts, store = self._parts, self._app.store
        options, wording = store.options(parts.spec, mode), parts.words.choice(MODE, mode)
        record = parts.menus.describe_best(store, options)
        if mode == VERSUS:
            record = self.tr("Next: {0}").format(bot_name(f"rival{ladder(store.records).next}"))
        picture = self._picture(salvage_options(parts.spec.options, {MODE: mode}))
        return ModeCard(picture, wording, record, self._button(wording.name, mode))

    def _picture(self, options: Options) -> ModePicture:
        """The sign says what sets a mode apart: its goal, its two boards, its clock or its seats."""
        parts, spec = self._parts, self._parts.spec
        if PUZZLE in options:
            shown = parts.words.puzzle_order()[4]
            return ModePicture(parts, [parts.menus.picture({**options, PUZZLE: shown})], "", "star")
        match, seats = spec.new_match(0, options, spec.position_type()), spec.seat_count(options)
        if len(match.playfields) > 1:
            return ModePicture(parts, [self._sample(0), self._sample(1)], self.tr("VS"), "")
        if time_left := getattr(match.position(match.to_move()[0]), "time_left", None):
            return ModePicture(parts, [self._sample(1)], minutes(time_left), "")
        if spec.is_practice(options):
            return ModePicture(parts, [self._sample(0)], "", "turn_left")
        return ModePicture(parts, [self._sample(0)], self.tr("VS") if seats > 1 else "∞", "")

    def _sample(self, mirrored: int) -> list[Block]:
        last = self._parts.spec.grid.width - 1
        blocks = self._parts.menus.picture(salvage_options(self._parts.spec.options, {}))
        return [Block(last - x if mirrored else x, y, code) for x, y, code in blocks]
