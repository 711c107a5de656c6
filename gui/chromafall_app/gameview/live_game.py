"""A live game is one that is being played now, from the player's input to what is seen and heard."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from chromafall.core.view import View
from chromafall.events import Event
from chromafall.session import Session
from chromafall_app.audio.cue import Cue
from chromafall_app.audio.player import Sound
from chromafall_app.gameview.game_loop import GameLoop, Steering
from chromafall_app.gameview.game_view import GameView
from chromafall_app.gameview.narrator import Narrator
from chromafall_app.input.awake import Awake
from chromafall_app.input.key_repeat import KeyRepeat
from chromafall_app.input.player_input import PlayerInput, Press
from chromafall_app.storage.settings import Settings
from chromafall_app.ui.widgets.backdrop import backdrop

FEWEST_FOR_A_RECORD = 12  # moves; a best that falls sooner was hardly a game


class LiveGame(QObject):
    """A live game connects `input` to `loop`, and the loop to the view, the sound and the narrator.

    Its owner chooses which of `input.pressed` the game should get, and passes those to `loop.press`.
    """

    changed = Signal()  # after anything has happened in the game, before it is shown
    drawn = Signal()  # after each frame

    def __init__(
        self,
        session: Session,
        game_view: GameView,
        settings: Settings,
        *,
        sound: Sound | None = None,
        narrator: Narrator | None = None,
        pace: int = 100,
    ) -> None:
        super().__init__(game_view)
        self._session, self._game_view, self._sound, self._narrator = session, game_view, sound, narrator
        self._stale = True  # whether the view is behind the game
        self._last_sound: tuple[str, int] | None = None
        self._pace, self._waiting_cues = pace, QObject(self)  # the parent of their timers
        self._celebrated_record = not self._is_short_of_best(game_view.view)
        self.input = PlayerInput(game_view.cursors, self)
        steering = Steering(KeyRepeat(settings, pace), game_view.cursors, game_view.playfield)
        self.loop = GameLoop(session, steering, self, pace)
        self.awake = Awake(self)

        game_view.pressed.connect(self.input.button_down)
        game_view.released.connect(self.input.button_up)
        game_view.tapped.connect(self.input.tap)
        self.input.pressed.connect(self._stay_awake)
        self.input.released.connect(self.loop.release)
        self.loop.happened.connect(self._show_events)
        self.loop.ticked.connect(self.draw)
        game_view.cursors.changed.connect(self.mark_stale)
        game_view.cursors.sounded.connect(self._play)
        game_view.renderer.celebrated.connect(self._play)
        if narrator:
            narrator.sounded.connect(self._play)

    def start(self) -> None:
        self._stale = True
        self.loop.start()

    def stop(self) -> None:
        self.loop.stop()
        self._drop_waiting_cues()
        self.awake.let_sleep()
        self._game_view.cancel_gesture()
        self._game_view.cursors.note_pause()

    def jump(self) -> None:
        """Follow the session to another moment, after an undo, a redo or an ending."""
        self.loop.resync()
        self._drop_waiting_cues()
        self._game_view.cursors.advise(None)
        self._game_view.jump(self._view())
        self._stale = True

    def mark_stale(self) -> None:
        self._stale = True

    def draw(self) -> None:
        game_view = self._game_view
        if self._stale:
            self.changed.emit()
            self._stale = False
            view = self._view()
            if view.danger and not game_view.view.danger and not view.over:
                self._play(Cue("warning"))
            game_view.show_view(view)
            if not (self._celebrated_record or self._is_short_of_best(view) or view.over):
                self._celebrated_record = True
                if view.moves >= FEWEST_FOR_A_RECORD:
                    game_view.renderer.celebrate(self.tr("New best!"), "record", self.loop.now, size=2)
            if self._narrator:
                own = self._session.match.playfields[game_view.playfield]
                self._narrator.follow(view, settled=view.over or bool(own.to_move()) or not own.deadline())
        if self.loop.is_waiting():
            game_view.renderer.effects.finish()  # or they would hang there, with the clock
        game_view.clock = self._session.match.time
        self.loop.frame_due = game_view.frame(self.loop.now)
        if self._sound:  # which the settings' test board has not
            music = self._sound.music
            music.level, music.danger = game_view.display.level(game_view.view), game_view.view.danger
            if not game_view.animating:  # since a new backdrop repaints the whole window
                backdrop.follow_level(music.level)
        self.drawn.emit()

    def _is_short_of_best(self, view: View) -> bool:
        best = self._game_view.cursors.setup.best
        return bool(best and view.score <= best)

    def _play(self, cue: Cue) -> None:
        if self._sound and cue.delay:
            play = partial(self._sound.play, cue._replace(delay=0))
            QTimer.singleShot(cue.delay * 100 // self._pace, self._waiting_cues, play)
        elif self._sound:
            self._sound.play(cue)

    def _drop_waiting_cues(self) -> None:
        self._waiting_cues.deleteLater()
        self._waiting_cues = QObject(self)

    def _stay_awake(self, press: Press) -> None:
        if press.binding.is_from_a_pad:
            self.awake.keep()

    def _show_events(self, events: list[Event]) -> None:
        self._stale = True
        self._game_view.show_events(events)
        showing: Counter[int] = Counter()  # steps that happen at one time are shown one after another
        for event in filter(self._game_view.shows, events):
            if self._narrator:
                self._narrator.note(event)
            for cue in self._game_view.display.sounds(event, self._game_view.view):
                if (cue.name, event.time) != self._last_sound or cue.step:  # an instant slide is one sound
                    self._play(cue._replace(delay=cue.delay + showing[event.time]))
                self._last_sound = cue.name, event.time
            showing[event.time] += getattr(event, "lasts", 0)

    def _view(self) -> View:
        return self._game_view.view_in(self._session.match)
