"""Versus and Race are both played on this screen, which has a second board."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from chromafall.replay.writer import ReplayWriter
from chromafall_app.gameview.display import Scoreline
from chromafall_app.gameview.game_loop import earliest
from chromafall_app.gameview.game_view import GameView
from chromafall_app.gameview.two_boards import BOARD_MARGIN, Side, TwoBoards
from chromafall_app.input.pads import PadPress
from chromafall_app.input.player_input import PlayerInput
from chromafall_app.screens.play.screen import PlayScreen
from chromafall_app.ui import routes
from chromafall_app.ui.app import App


class TwoBoardScreen(PlayScreen):
    """A second person has the right-hand keys and the first gamepad. The first has any other."""

    board_margin = BOARD_MARGIN
    has_attacks = False
    other: GameView
    second_input: PlayerInput | None = None

    def __init__(self, app: App, writer: ReplayWriter, route: routes.Play, *, two_people: bool) -> None:
        super().__init__(app, writer, route, "left" if two_people else "")
        self.game.drawn.connect(self._draw_the_rest)
        self._show_scoreline()

    def _make_other_board(self) -> tuple[str, str]:
        """Make `other` and any `second_input`, and return both players' names."""
        raise NotImplementedError

    def _scoreline(self) -> Scoreline:
        raise NotImplementedError

    def _draw_other_board(self) -> int | None:
        """Show the other board as it is now, and return when it next needs a frame."""
        raise NotImplementedError

    def _make_stage(self) -> QWidget:
        own, other = self._make_other_board()
        sides = (
            Side(self.game_view, own, self.game.input.tap if self.setup.people() else None),
            Side(self.other, other, self.second_input.tap if self.second_input else None),
        )
        self.boards = TwoBoards(sides, self.heading, self, attacks=self.has_attacks)
        self.boards.pressed.connect(self.game.input.button_down)
        self.boards.released.connect(self.game.input.button_up)
        self.boards.show_buttons(self.setup.buttons)
        return self.boards

    def say(self, text: str) -> bool:
        self.boards.say(text)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if self.second_input and not self.has_dialog():
            self.second_input.key_down(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        super().keyReleaseEvent(event)
        if self.second_input:
            self.second_input.key_up(event)

    def pad(self, press: PadPress) -> None:
        is_the_games = press.button != "Start" and not (press.down and self.has_dialog())
        if self.second_input and press.pad == 0 and is_the_games:
            self.second_input.pad(press)
        else:
            super().pad(press)

    def _draw_the_rest(self) -> None:
        now, due = self.loop.now, self._draw_other_board()
        if self.loop.is_waiting():
            self.other.renderer.effects.finish()
            self.boards.flights.flying.clear()
        flying = self.boards.flights.frame(now)
        self._show_scoreline()
        second = None if self.is_over else now + 1000 - now % 1000 + 1
        self.loop.frame_due = earliest(self.loop.frame_due, due, now + 16 if flying else None, second)
        self._show_any_ending()  # this may have been the other board's last frame

    def _show_scoreline(self) -> None:
        line = self._scoreline()
        self.boards.show_scoreline(line)
        self.narrator.task = ". ".join(filter(None, [f"{line.caption} {line.figure}", line.detail]))

    def _is_timed(self) -> bool:
        return True

    def _conceal(self, hidden: bool) -> None:
        super()._conceal(hidden)
        self.other.conceal(hidden)

    def _is_animating(self) -> bool:
        return self.game_view.animating or self.other.animating

    def _show_buttons(self, shown: bool) -> None:
        self.setup = self.cursors.setup = self.setup._replace(buttons=shown)
        self.boards.show_buttons(shown)

    def _own_name(self, name: str, *, is_named: bool) -> str:
        return name if is_named or self.second_input or not self.setup.people() else self.tr("You")
