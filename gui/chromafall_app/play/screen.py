"""The play screen: it takes the player's input to a live game, and keeps its file."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QResizeEvent

from chromafall import review
from chromafall.events import Event
from chromafall.replay.writer import Recorder
from chromafall_app.controls import keymap
from chromafall_app.controls.keys import identity_of, is_shortcut, key_of, pad_key
from chromafall_app.controls.pads import PadPress
from chromafall_app.games.presenter import Presenter
from chromafall_app.navigation import Navigator
from chromafall_app.play.controls import HINT, PAUSE, REDO, RESTART, UNDO, Binding, Controls, Repeat
from chromafall_app.play.driver import Driver
from chromafall_app.play.game_over import GameOver
from chromafall_app.play.hands import Seating
from chromafall_app.play.hinter import Hinter
from chromafall_app.play.keeper import Keeper
from chromafall_app.play.narrator import Narrator
from chromafall_app.play.overlays import Countdown, Does, Overlay, Pause
from chromafall_app.play.table import Table
from chromafall_app.request import Request
from chromafall_app.review.attempt import Attempt
from chromafall_app.sound.player import Cue
from chromafall_app.widgets.heading import Heading
from chromafall_app.widgets.menu import Screen


class PlayScreen(Screen):
    def __init__(
        self, presenter: Presenter, recorder: Recorder, request: Request, navigator: Navigator
    ) -> None:
        """`request` is what Restart and Play again ask for."""
        super().__init__()
        self._presenter, self._request, self._navigator = presenter, request, navigator
        self.session = session = recorder.session
        self.keeper = Keeper(recorder, navigator.store, self)
        self.keeper.keeping = request.attempt is None
        header, daily, summary = recorder.header, recorder.header.daily, self.keeper.record().summary()
        self.best = navigator.store.records.best(
            session.spec.id, session.options, daily, without=recorder.path
        )
        settings, record = navigator.store.settings, self.best if summary.ranked else None
        self.seating = Seating(
            session.options, summary.seats, record, header.practice, keys=keymap.of(presenter, settings)
        )
        self.hands = presenter.make_hands(self.seating)
        self.overlay: Overlay | None = None
        pace = settings.pace if session.state.view().timed else 100
        if min(pace, session.slowest_pace) < 100:
            session.note_pace(pace)
        self.controls = Controls(list(self.seating.keys.values()), settings, pace)
        self.driver = Driver(session, self.controls, self.hands, self, pace)
        self.narrator = Narrator(presenter.make_voice(self.hands), settings.verbosity, self)
        self._hinter = Hinter(session, self.hands, presenter.adviser(session.options), self)
        self._hinter.answered.connect(self.driver.tick)
        self._own: dict[str, Does] = {
            PAUSE: self.pause,
            UNDO: self._undo,
            REDO: self._redo,
            HINT: self._hint,
            RESTART: self._restart,
        }
        self._stale = False  # whether the table is behind the game

        self.setAccessibleName(presenter.title().name)
        by_choice = header.practice and not session.spec.practice(session.options)
        heading = Heading(
            presenter.title().name,
            " · ".join(
                [presenter.subtitle(session.options, daily=bool(daily)), *[self.tr("Practice")] * by_choice]
            ),
            self.tr("Pause"),
            self.pause,
        )
        self.table = Table(presenter, self.hands, session.state.view(), heading, session.state.time)
        self.table.setParent(self)
        self.gestures = self.hands.watch(self.table.board)
        self.countdown = Countdown(self)

        self.driver.told.connect(self._tell)
        self.driver.ticked.connect(self._draw)
        self.driver.froze.connect(self.pause)
        self.hands.changed.connect(self._go_stale)
        self.countdown.done.connect(self._run)
        self.keeper.trouble.connect(self.table.say)
        self.gestures.acted.connect(self._tap)
        self.table.pressed.connect(self._press_button)
        self.table.released.connect(self._release)

    def enter(self) -> None:
        self.setFocus()
        self._cover(None)
        self.table.conceal(False)
        self._stale = True
        if self.table.view.timed and not self.session.over:
            self.countdown.start()
        else:
            self.driver.start()

    def leave(self) -> None:
        self._halt()
        self.keeper.close()

    def pause(self) -> None:
        self.driver.tick()
        if self.overlay:
            return
        self._halt()
        self.keeper.save_now()
        self.table.conceal(self.table.view.timed)
        keys = self.controls.bindings[PAUSE].keys
        self._cover(
            Pause(self, keys, self.enter, self._restart, self._end, self._save_for_later, self._settings)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        binding = self.controls.for_key(key_of(event))
        if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
            self._tap(UNDO if event.matches(QKeySequence.StandardKey.Undo) else REDO)
        elif binding and not (event.isAutoRepeat() or is_shortcut(event)):
            self._press(identity_of(event), binding)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._release(identity_of(event))

    def pad(self, press: PadPress) -> None:
        binding, source = self.controls.for_key(pad_key(press.button)), (press.pad, press.button)
        if not press.down:
            self._release(source)
        elif self.overlay:
            super().pad(press)
        elif binding:
            self._press(
                source,
                binding._replace(action=self.hands.from_pad(binding.action, press.pad), hand=-1 - press.pad),
            )

    def pad_lost(self) -> None:
        self.pause()

    def focusNextPrevChild(self, next: bool) -> bool:
        return super().focusNextPrevChild(next) if self.overlay else False

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:
            self.pause()
        return super().event(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous():
            self.pause()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.table.setGeometry(self.rect())
        self.countdown.setGeometry(self.rect().adjusted(0, 0, 0, -self.height() // 5))

    def _press(self, source: Hashable, binding: Binding) -> None:
        if self.overlay:
            return
        if binding.action.startswith("read "):
            self.narrator.read(binding.action.removeprefix("read "), self.table.view)
        elif binding.action in self._own:
            if binding.action == PAUSE or self.seating.practice:
                self._own[binding.action]()
        elif self.driver.catch_up():
            if binding.repeat is Repeat.SLIDE or self.session.state.to_move():
                self.controls.hold(source, binding, self.driver.now)
            if not self.controls.holds_back(binding, self.driver.now):
                self.driver.act(binding.action)
            self.driver.finish()
        elif not self.overlay and binding.repeat is Repeat.SLIDE:
            self.controls.hold(source, binding, self.driver.now)  # held through the countdown

    def _release(self, source: Hashable) -> None:
        running = self.driver.catch_up()
        self.controls.release(source, self.driver.now)
        if running:
            self.driver.finish()

    def _press_button(self, action: str) -> None:
        self._press(action, self.controls.bindings.get(action, Binding(action, "", ())))

    def _tap(self, action: str) -> None:
        self._press_button(action)
        self.controls.release(action, self.driver.now)

    def _run(self) -> None:
        if self.isActiveWindow():
            self.driver.start()
        else:
            self.pause()

    def _tell(self, events: list[Event]) -> None:
        self._stale = True
        for event in events:
            if event.new_hand:
                self.gestures.cancel()
            self.hands.tell(event)
            self.table.tell(event)
            self.narrator.tell(event)
            self._navigator.sound.play(self._presenter.sound(event))

    def _go_stale(self) -> None:
        self._stale = True

    def _draw(self) -> None:
        if self._stale:
            self._hinter.follow()
            self._stale = False
            view = self.session.state.view()
            if view.danger > self.table.view.danger:
                self._navigator.sound.play(Cue("warning"))
            self.table.show_view(view)
            self.narrator.follow(view)
            self.keeper.keep_up()
        self.driver.frame_due = self.table.frame(self.driver.now)
        if self._request.attempt and not self.overlay:
            self._judge_attempt(*self._request.attempt)
        if self.session.over and not self.overlay:
            self._show_result()

    def _judge_attempt(self, seat: int, back: Does) -> None:
        """Once the first move has played out."""
        session, request = self.session, self._request
        if not (
            session.begun
            and (session.over or session.state.to_move())
            and (made := review.decisions(session, seat))
        ):
            return

        def play_on() -> None:
            self._request, self.keeper.keeping = request._replace(attempt=None), True
            self.enter()

        self._halt()
        self.table.jump(session.state.view())
        self.table.show_panels()
        self._cover(
            Attempt(
                self,
                review.judge(session.spec, made[0]),
                partial(self._navigator.play, request),
                back,
                play_on,
            )
        )

    def _halt(self) -> None:
        self.countdown.stop()
        self.driver.stop()
        self.gestures.cancel()
        self.hands.rest()

    def _cover(self, overlay: Overlay | None) -> None:
        if self.overlay:
            self.overlay.hide()
            self.overlay.deleteLater()
        self.overlay = overlay
        self.table.heading.back.setEnabled(overlay is None)

    def _restart(self) -> None:
        self.session.end()
        self._navigator.play(self._request)

    def _end(self) -> None:
        self.session.end()
        self._jump()
        self.enter()

    def _undo(self) -> None:
        self.driver.tick()
        if self.session.undo():
            self.keeper.reopen()
            self._jump()
            self._cover(None)
            self.setFocus()
            self.driver.start()

    def _redo(self) -> None:
        self.driver.tick()
        if self.session.redo():
            self._jump()
            self.driver.tick()

    def _jump(self) -> None:
        self.driver.rejoin()
        self.hands.advise(None)
        self.table.jump(self.session.state.view())
        self._stale = True

    def _hint(self) -> None:
        if self.driver.catch_up():
            self._hinter.ask()
            self.driver.finish()

    def _settings(self) -> None:
        navigator, path, request = self._navigator, self.keeper.recorder.path, self._request
        back = (
            partial(navigator.resume, path)
            if path.exists() or self.session.begun
            else partial(navigator.play, request)
        )
        self._save_and(partial(navigator.go_settings, partial(navigator.return_paused, back)))

    def _save_for_later(self) -> None:
        self._save_and(self._navigator.go_home)

    def _save_and(self, leave: Does) -> None:
        self.keeper.save_now()
        if not self.keeper.problem:  # otherwise leaving would lose the game
            leave()
        elif self.overlay:
            self.overlay.say(self.keeper.problem)

    def _show_result(self) -> None:
        self.controls.release_all()
        self.keeper.close()
        outcome = self._presenter.outcome(self.seating, self.session.result(), self.table.view)
        record = self.keeper.record()
        self._cover(GameOver(self, self._navigator, record, outcome, self._restart, self._undo))
        if self.overlay and self.keeper.problem:
            self.overlay.say(self.keeper.problem)
