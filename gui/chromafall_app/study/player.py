"""A line player plays a game or a variation on a board, at any speed, and jumps about in it."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from chromafall.playback import Moment, Playback
from chromafall_app.audio.cue import Cue
from chromafall_app.audio.player import Sound
from chromafall_app.gameview import game_loop
from chromafall_app.gameview.narrator import Narrator
from chromafall_app.study.board import StudyBoard

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
FASTEST_EFFECTS = 2  # faster than this they would only flash
FRAME_TIME = 16
EFFECTS_TIME = 3000  # ms after the end, for the last effects


class LinePlayer(QObject):
    """The player keeps the clock of what a study board shows."""

    moved = Signal()  # after a jump, a frame, a start or a stop

    def __init__(self, board: StudyBoard, playback: Playback, sound: Sound, narrator: Narrator) -> None:
        super().__init__(board)
        self._board, self.playback, self._sound, self._narrator = board, playback, sound, narrator
        self.speed: float = 1
        self.now: float = playback.now.time
        self.held = False  # while the timeline is dragged
        self._last_tick = 0
        self._until: Moment | None = None
        self._timer = QTimer(self, interval=FRAME_TIME, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        board.renderer.celebrated.connect(self._celebrate)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def play(self, until: Moment | None = None) -> None:
        self._last_tick, self._until = game_loop.clocks()[0], until
        self._board.clear_marks()
        self._board.show_view(self._board.view_in(self.playback.match))
        self._timer.start()
        self.moved.emit()

    def stop(self) -> None:
        self._timer.stop()

    def change_speed(self, direction: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + direction, len(SPEEDS) - 1))]
        self.moved.emit()

    def go(self, moment: Moment) -> None:
        """Jump to a moment, and show what was happening then as far as it had got."""
        board, (before, events) = self._board, self.playback.seek(moment)
        self.now = moment.time + (EFFECTS_TIME if moment == self.playback.last else 0)
        board.clear_marks()
        board.jump(board.view_in(before))
        board.renderer.effects.wordless = True
        board.show_events(events)
        for event in filter(board.shows, events):
            if event.is_pass and not (self.playing or self.held):
                self._narrator.note(event)
        board.show_view(board.view_in(self.playback.match))
        board.renderer.effects.wordless = False
        self._draw()

    def tick(self) -> None:
        before, self._last_tick = self._last_tick, game_loop.clocks()[0]
        if not self.playing or self.held:
            return
        board, playback, end = self._board, self.playback, self._until or self.playback.last
        self.now += min(self._last_tick - before, game_loop.FROZEN_AFTER) * self.speed
        if events := playback.advance(min(end, playback.at(int(self.now)))):
            if self.speed <= 1:
                for event in filter(board.shows, events):
                    self._sound.play(*board.display.sounds(event, board.view))
            if self.speed <= FASTEST_EFFECTS:
                board.show_events(events)
                board.show_view(board.view_in(playback.match))
            else:
                board.jump(board.view_in(playback.match))
        if playback.now == end and (not board.animating or self.now >= end.time + EFFECTS_TIME):
            self.stop()
            self.go(end)
        else:
            self._draw()

    def _celebrate(self, cue: Cue) -> None:
        if self.playing and self.speed <= 1:
            self._sound.play(cue)

    def _draw(self) -> None:
        self._board.clock = self.playback.now.time
        self._board.frame(int(self.now))
        self.moved.emit()
