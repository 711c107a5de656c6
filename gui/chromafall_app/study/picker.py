"""With the move picker, a player makes one move by the game's own controls while the clock stands still."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from chromafall.core.match import Match
from chromafall.core.playfield import Refusal
from chromafall.core.view import REROLL, View
from chromafall.events import Refused
from chromafall_app.audio.player import Sound
from chromafall_app.gameview.action_buttons import FaceButton
from chromafall_app.gameview.hud import Hud
from chromafall_app.gameview.narrator import Narrator
from chromafall_app.input.bindings import PAUSE, READ, Repeat
from chromafall_app.input.pads import PadPress
from chromafall_app.input.player_input import PlayerInput, Press
from chromafall_app.study.board import StudyBoard
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import column, row

BUTTONS_IN_A_ROW = 5


class MovePicker(QObject):
    """The picker steers a copy of the match, and reports the actions once they have made a move."""

    picked = Signal(int, object)  # a player, and their actions
    cancelled = Signal()  # by the pause key
    clicked = Signal()  # the board, while no move is being made

    def __init__(self, board: StudyBoard, sound: Sound, narrator: Narrator) -> None:
        super().__init__(board)
        self._board, self._sound, self._narrator = board, sound, narrator
        self._match: Match | None = None
        self._player, self._actions = 0, list[str]()
        self._input, self._gestures = (
            PlayerInput(board.cursors, self),
            board.display.make_gestures(board.board, board.cursors.setup),
        )
        self._input.pressed.connect(self._press)
        self._gestures.acted.connect(self._input.tap)
        board.board.viewport().installEventFilter(self)  # after the gestures', so it comes first

    @property
    def active(self) -> bool:
        return self._match is not None

    def begin(self, match: Match, player: int) -> None:
        self._match, self._player, self._actions = match.clone(), player, []
        self._board.cursors.give_to([player])
        self._board.clear_marks()
        self._board.jump(match.view(player))
        self._board.clock = match.time
        self._show(match)

    def stop(self) -> None:
        self._match = None
        self._board.cursors.give_to([])
        self._gestures.cancel()

    def buttons(self) -> QWidget:
        """Make the buttons with which a pointer steers."""
        hud, widget = Hud[View](), QWidget()
        hud.setParent(widget)
        hud.pressed.connect(self._input.tap)
        buttons = [
            FaceButton(binding, hud, icon=icon, word=word, note="" if look.stacked else binding.key_name)
            for binding, icon, word in self._board.display.try_buttons(self._board.cursors.setup.keys)
        ]
        across = len(buttons) if len(buttons) <= BUTTONS_IN_A_ROW else (len(buttons) + 1) // 2
        lines = (row(*buttons[i : i + across], gap=6, even=True) for i in range(0, len(buttons), across))
        widget.setLayout(column(*lines))
        return widget

    def key_down(self, event: QKeyEvent) -> bool:
        """Take a key, and return whether it is one of the game's."""
        binding = self._input.binding_for(event)
        if binding and (binding.repeat is not Repeat.NEVER or not event.isAutoRepeat()):
            self._press(Press(None, binding))
        return binding is not None

    def tap(self, action: str) -> None:
        self._input.tap(action)

    def pad(self, press: PadPress) -> None:
        self._input.pad(press)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self.active or not isinstance(event, QMouseEvent | QWheelEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            self.clicked.emit()
        return True

    def _press(self, press: Press) -> None:
        binding, match = press.binding, self._match
        if match is None:
            return
        if binding.action == PAUSE:
            self.cancelled.emit()
        elif binding.action.startswith(READ):
            self._narrator.read(binding.action.removeprefix(READ), self._board.view)
        elif binding.is_for_the_game:
            times = match.board.height if binding.all_the_way else 1
            for name in (binding.makes or (binding.action,)) * times:
                if not all(self._act(match, action) for _, action in self._board.cursors.take(name, match)):
                    break
            if self._match is match:
                self._show(match)

    def _act(self, match: Match, action: str) -> bool:
        """Take an action, and return whether another can follow it."""
        moves = match.moves
        try:
            events = match.act(self._player, action)
        except Refusal as refusal:
            refused = Refused(match.time, self._player, action, str(refusal))
            self._sound.play(*self._board.display.sounds(refused, self._board.view))
            self._narrator.note(refused)
            return False
        self._actions.append(action)
        if match.moves != moves or action == REROLL or self._player not in match.to_move():
            self.stop()
            self.picked.emit(self._player, tuple(self._actions))
            return False
        for event in events:
            self._sound.play(*self._board.display.sounds(event, self._board.view))
        return True

    def _show(self, match: Match) -> None:
        self._board.show_view(match.view(self._player))
        self._board.frame(match.time)
        self._narrator.follow(self._board.view)
