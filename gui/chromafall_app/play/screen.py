"""The play screen: it takes the player's input to a live game, and keeps its file."""

from collections.abc import Hashable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent

from chromafall.events import Event
from chromafall.replay.writer import Recorder
from chromafall_app.games.presenter import Presenter
from chromafall_app.navigation import Navigator
from chromafall_app.play.controls import PAUSE, Binding, Controls, Repeat
from chromafall_app.play.driver import Driver
from chromafall_app.play.gestures import Gestures
from chromafall_app.play.keeper import Keeper
from chromafall_app.play.keys import identity_of, is_shortcut, key_of
from chromafall_app.play.overlays import Countdown, GameOver, Overlay, Pause
from chromafall_app.play.table import Table
from chromafall_app.request import Request
from chromafall_app.storage.daily import standing
from chromafall_app.widgets.heading import Heading
from chromafall_app.widgets.menu import Screen
from chromafall_app.widgets.text import number


class PlayScreen(Screen):
    def __init__(
        self, presenter: Presenter, recorder: Recorder, request: Request, navigator: Navigator
    ) -> None:
        """`request` is what Restart and Play again ask for."""
        super().__init__()
        self._presenter, self._request, self._navigator = presenter, request, navigator
        self.session = session = recorder.session
        self._daily = daily = recorder.header.daily
        self.keeper = Keeper(recorder, self)
        self.best = navigator.store.index.best(session.spec.id, session.options, daily, without=recorder.path)
        self.overlay: Overlay | None = None
        self.controls = Controls(presenter.bindings(), navigator.store.settings)
        self.driver = Driver(session, self.controls, self)
        self._stale = False  # whether the table is behind the game

        heading = Heading(
            presenter.title().name,
            presenter.subtitle(session.options, daily=bool(daily)),
            self.tr("Pause"),
            self.pause,
        )
        self.table = Table(presenter, session.options, self.best, session.state.view(), heading)
        self.table.setParent(self)
        self.gestures = Gestures(self.table.board)
        self.countdown = Countdown(self)

        self.driver.told.connect(self._tell)
        self.driver.ticked.connect(self._draw)
        self.driver.froze.connect(self.pause)
        self.countdown.done.connect(self._run)
        self.keeper.trouble.connect(self.table.say)
        self.gestures.acted.connect(self._tap)
        self.table.pressed.connect(self._press_button)
        self.table.released.connect(self._release)

    def enter(self) -> None:
        self.setFocus()
        self._cover(None)
        self.table.conceal(False)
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
        self._cover(Pause(self, keys, self.enter, self._restart, self._end, self._save_for_later))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        binding = self.controls.for_key(key_of(event))
        if binding and not (event.isAutoRepeat() or is_shortcut(event)):
            self._press(identity_of(event), binding)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._release(identity_of(event))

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
        if self.overlay:
            self.overlay.setGeometry(self.rect())

    def _press(self, source: Hashable, binding: Binding) -> None:
        if self.overlay:
            return
        if binding.action == PAUSE:
            self.pause()
        elif self.driver.catch_up():
            if binding.repeat is Repeat.SLIDE or self.session.state.to_move():
                self.controls.hold(source, binding, self.driver.now)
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
        self._press(action, self.controls.bindings[action])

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
            self.table.tell(event)

    def _draw(self) -> None:
        if self._stale:
            self._stale = False
            if self.session.state.moves != self.table.view.moves:
                self.gestures.cancel()
            self.table.show_view(self.session.state.view())
            self.keeper.keep_up()
        self.table.frame(self.driver.now)
        frame = max(4, int(1000 / max(self.screen().refreshRate(), 30)))
        self.driver.frame_due = self.driver.now + frame if self.table.animating else None
        if self.session.over and not self.overlay:
            self._show_result()

    def _halt(self) -> None:
        self.countdown.stop()
        self.driver.stop()
        self.gestures.cancel()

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
        self._tell(self.session.end())
        self.enter()

    def _save_for_later(self) -> None:
        self.keeper.save_now()
        if not self.keeper.problem:  # otherwise leaving would lose the game
            self._navigator.go_home()
        elif self.overlay:
            self.overlay.say(self.keeper.problem)

    def _show_result(self) -> None:
        self.controls.release_all()
        self.keeper.close()
        navigator, state = self._navigator, self.session.state
        over = GameOver(
            self, self._restart, lambda: navigator.go_options(self.session.spec), navigator.go_home
        )
        self._cover(over)
        share = self._presenter.share(self.session.options, self._daily, state.score, state.board)
        figures = self._presenter.figures(self.session.result())
        over.show_result(state.score, self.best, state.time, figures, share, self._daily_note())

    def _daily_note(self) -> str:
        if not self._daily or not self.session.state.moves:
            return ""
        index = self._navigator.store.index
        index.close()
        attempts = index.daily_attempts(self.session.spec.id, self.session.options)
        streak, first = standing(attempts, self._daily)
        if sum(date == self._daily for date, _ in attempts) > 1 and first is not None:
            return self.tr("The day's first attempt is the one that counts: {0}").format(number(first))
        return self.tr("This attempt counts: {0}-day streak").format(streak) if streak else ""
