"""In Versus one game fills both boards, and attack flies between them."""

from chromafall.events import Event
from chromafall.replay.writer import ReplayWriter
from chromafall_app.gameview.display import Scoreline
from chromafall_app.gameview.game_loop import Steering
from chromafall_app.gameview.game_view import GameView
from chromafall_app.i18n.players import player_name
from chromafall_app.input.key_repeat import KeyRepeat
from chromafall_app.input.player_input import PlayerInput, Press
from chromafall_app.screens.play.two_board_screen import TwoBoardScreen
from chromafall_app.ui import routes
from chromafall_app.ui.app import App


class VersusScreen(TwoBoardScreen):
    """The other board is a bot's, or a second person's."""

    has_attacks = True

    def __init__(self, app: App, writer: ReplayWriter, route: routes.Play) -> None:
        two_people = all(seat.kind == "person" for seat in writer.header.seats)
        super().__init__(app, writer, route, two_people=two_people)
        self._is_other_stale = True
        self.loop.happened.connect(self._show_events)

    def _make_other_board(self) -> tuple[str, str]:
        own, settings, seats = self.game_view.playfield, self._app.store.settings, self.setup.seats
        seat, is_person = 1 - own, len(self.setup.people()) == 2
        setup = self.setup._replace(live=is_person, keys=self._parts.keymap(settings, "right").bindings())
        view = self.session.match.view(seat)
        self.other = GameView(self.game_view.display, setup, view, playfield=seat, margin=self.board_margin)
        if is_person:
            self.cursors.give_to([own])
            self.other.cursors.give_to([seat])
            self.loop.steerings.append(Steering(KeyRepeat(settings, self._pace), self.other.cursors, seat))
            self.second_input = PlayerInput(self.other.cursors, self)
            self.second_input.pressed.connect(self._press_second)
            self.second_input.released.connect(self.loop.release)
            self.other.tapped.connect(self.second_input.tap)
        name = self._own_name(player_name(seats[own], own), is_named=bool(seats[own].name))
        return name, player_name(seats[seat], seat)

    def _press_second(self, press: Press) -> None:
        self._is_other_stale = True
        if self.takes_presses():
            self.loop.press(press, 1)

    def _show_events(self, events: list[Event]) -> None:
        display = self.other.display
        assert display.attack_sent
        self.other.show_events(events)
        for event in events:
            if blocks := display.attack_sent(event):
                self.boards.launch(int(event.playfield == self.other.playfield), blocks, event.time)
            if self.other.shows(event):
                self._is_other_stale = True
                if self.second_input:
                    self._app.sound.play(*display.sounds(event, self.other.view))

    def _draw_other_board(self) -> int | None:
        if self._is_other_stale or self.other.view.over != self.session.over:
            self._is_other_stale = False
            self.other.show_view(self.other.view_in(self.session.match))
        return self.other.frame(self.loop.now)

    def _scoreline(self) -> Scoreline:
        assert self.game_view.display.scoreline
        return self.game_view.display.scoreline(self.game_view.view, self.session.match.time)
