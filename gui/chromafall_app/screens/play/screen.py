"""The play screen joins a live game to its file, its pause dialog, its hints and its result."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from chromafall.replay.writer import ReplayWriter
from chromafall_app.audio.cue import Cue
from chromafall_app.games.registry import all_parts
from chromafall_app.games.results import Outcome
from chromafall_app.gameview.live_screen import LiveScreen
from chromafall_app.input.bindings import HINT, PAUSE, PLACE, POINT, READ, REDO, RESTART, UNDO
from chromafall_app.input.cursors import PlaySetup
from chromafall_app.input.player_input import Press
from chromafall_app.screens.play.autosave import Autosave, played_game_of
from chromafall_app.screens.play.countdown import Countdown
from chromafall_app.screens.play.daily_question import DailyQuestion
from chromafall_app.screens.play.game_over import GameOver
from chromafall_app.screens.play.hints import Hints
from chromafall_app.screens.play.pause import Pause
from chromafall_app.screens.play.restart_cue import RestartCue
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.widgets.buttons import Toggle
from chromafall_app.ui.widgets.heading import Heading
from chromafall_app.ui.widgets.overlay import Callback, Overlay

NEW_FOR = 3  # games
SKIP_AFTER = 700  # ms of an ending, in which presses were still meant for the game


def _wants_buttons(app: App, game: str) -> bool:
    if (choice := app.store.settings.buttons) != "auto":
        return choice == "shown"
    if app.store.settings.switches != "off":
        return False
    return app.uses_pointer or not app.store.records.has_finished(game, NEW_FOR)


class PlayScreen(LiveScreen):
    """This screen plays a game that is saved as it goes."""

    board_margin = 0

    def __init__(self, app: App, writer: ReplayWriter, route: routes.Play, side: str = "") -> None:
        """`route` is where Restart and Play again lead. With a `side`, two people share the keyboard."""
        session, header, store = writer.session, writer.header, app.store
        parts, summary, settings = all_parts()[header.game], played_game_of(writer).summary(), store.settings
        best = store.records.best(session.spec.id, session.options, header.daily, without=writer.path)
        watched = all(seat.kind == "bot" for seat in summary.seats)
        practice = header.practice and not (watched or header.race)
        keys = parts.keymap(settings, side).bindings()
        setup = PlaySetup(
            session.options,
            summary.seats,
            best if summary.ranked else None,
            practice,
            keys=keys,
            buttons=_wants_buttons(app, header.game),
        )
        pace = settings.pace if session.match.view().timed else 100
        if min(pace, session.slowest_pace) < 100:
            session.note_pace(pace)
        if settings.switches != "off" and setup.people():
            session.note_aid("switches")
        super().__init__(app, parts.display(), session, setup, pace, margin=self.board_margin)
        self._parts, self.best, self._pace = parts, best, pace
        self._restart_route, self._starts_paused = replace(route, paused=False), route.paused
        self.overlay: Overlay | None = None
        self._ranked = summary.ranked
        self._has_been_seen = session.match.time > 0
        self._concealed = self._ending = self._is_making_result = False
        self.autosave = Autosave(writer, store, self)
        self.autosave.problem_changed.connect(self.say)
        self._hints = Hints(session, self.cursors, parts.words, self)
        self._hints.answered.connect(self.loop.tick)
        self.commands = {PAUSE: self.pause}
        if practice:
            self.commands |= {
                UNDO: self._undo,
                REDO: self._redo,
                HINT: self._hint,
                RESTART: self._ask_to_restart,
            }

        subtitle = [parts.words.brief(session.options, daily=bool(header.daily))]
        if watched:
            subtitle.append(self.tr("The computer plays"))
        elif practice and not session.spec.is_practice(session.options):
            subtitle.append(self.tr("Practice"))
        if header.race:
            subtitle.insert(0, self.tr("Race"))
        self.heading = Heading(parts.words.title().name, " · ".join(subtitle), self.tr("Pause"), self.pause)
        self.stage = self._make_stage()
        self.setAccessibleName(parts.words.title().name)
        self.countdown = Countdown(self)
        self.countdown.done.connect(self._run)
        self._restart_cue = RestartCue(self)
        self._restart_cue.filled.connect(self._ask_to_restart)
        self.game.input.released.connect(self._restart_cue.release)
        self.game.changed.connect(self._hints.follow)
        self.game.changed.connect(self.autosave.keep_up)
        self.game.drawn.connect(self._show_any_ending)
        self.loop.bot_failed.connect(self._show_bot_failure)

    @property
    def is_over(self) -> bool:
        return self.session.over

    def _make_stage(self) -> QWidget:
        """Return the widget that fills the window while the game is on."""
        self.panels = self.game_view.add_panels(self.heading, self.session.match.time)
        return self.game_view

    def current_route(self) -> routes.Route:
        path = self.autosave.writer.path
        if self.session.begun or path.exists():
            return routes.Resume(path, paused=True)
        return replace(self._restart_route, paused=True)

    def enter(self) -> None:
        self._go_on()
        if self._starts_paused:
            self.pause()

    def leave(self) -> None:
        self._stop()
        self.autosave.close()
        if self.overlay:
            self.overlay.leave()

    def abandon(self) -> None:
        self.autosave.abandon()
        self.loop.stop()

    def pause(self) -> None:
        self.loop.tick()
        if self.overlay:
            return
        if self.is_over:
            self._show_result()
            return
        self._suspend()
        self._app.sound.play(Cue("pause"))
        buttons = Toggle(self.tr("Buttons and keys"), self._choose_buttons, on=self.setup.buttons)
        keys, restart, end = self.setup.keys[PAUSE].keys, self._ask_to_restart, self._ask_to_end
        self._set_overlay(
            Pause(self, keys, self._go_on, restart, end, self._save_for_later, self._settings, buttons)
        )

    def has_dialog(self) -> bool:
        return self.overlay is not None

    def press(self, press: Press) -> None:
        action = press.binding.action
        if self.overlay:
            return
        if (
            self.session.over
            and not action.startswith(READ)
            and (action == HINT or action not in self.commands)
        ):
            if (
                self.is_over
                and not action.startswith(POINT)
                and self.loop.catch_up()
                and self.loop.now > self.session.match.time + SKIP_AFTER
            ):
                self._show_result()
            return
        if action == PLACE and self.cursors.offered:
            self.session.note_aid("pointing")
        if self._concealed and action.startswith(READ):
            return
        if action == RESTART and RESTART not in self.commands:  # practice has nothing to lose by a slip
            self._restart_cue.hold(
                press.source, self.game_view.well.translated(self.game_view.mapTo(self, QPoint()))
            )
            return
        super().press(press)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stage.setGeometry(self.rect())
        self.countdown.setGeometry(self.rect().adjusted(0, 0, 0, -self.height() // 5))

    def _go_on(self) -> None:
        self.setFocus()
        self._set_overlay(None)
        # A ranked game shows its board with the clock stopped only once, in its first countdown.
        timed = self._is_timed() and not self.is_over
        self._conceal(timed and self._ranked and self._has_been_seen)
        self._has_been_seen = True
        if timed:
            self.countdown.start()
        else:
            self._start()

    def _show_bot_failure(self, cause: str) -> None:
        self.pause()
        if self.overlay:
            self.overlay.say(self.tr("The game is kept, but {0}. Resume loads the bot again.").format(cause))

    def _is_timed(self) -> bool:
        return self.game_view.view.timed

    def _start(self) -> None:
        self.game.start()

    def _run(self) -> None:
        if self.isActiveWindow():
            self._conceal(False)
            self._start()
        else:
            self.pause()

    def _stop(self) -> None:
        self.countdown.stop()
        self._restart_cue.cancel()
        self.game.stop()

    def _suspend(self) -> None:
        self._stop()
        self._save_now()
        self._conceal(self.game_view.view.timed)

    def _save_now(self) -> None:
        self.autosave.save_now()

    def _conceal(self, hidden: bool) -> None:
        self._concealed = hidden
        self.game_view.conceal(hidden)

    def _show_any_ending(self) -> None:
        """Let the last move and the ending play out on the board, but finish the file at once."""
        if self.is_over and not self.overlay:
            if not self._ending:
                self._ending = True
                self.autosave.close()
                self._app.sound.music.pause(True)
            if not self._is_animating():
                self._show_result()

    def _is_animating(self) -> bool:
        return self.game_view.animating

    def _choose_buttons(self, shown: bool) -> None:
        self._app.store.settings.buttons = "shown" if shown else "hidden"
        self._app.save_settings_soon()
        self._show_buttons(shown)

    def _show_buttons(self, shown: bool) -> None:
        self.setup = self.cursors.setup = self.setup._replace(buttons=shown)
        self.panels.replace_hud()
        self.game_view.fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._app.store.settings.buttons == "auto" and not self.setup.buttons:
            self._show_buttons(True)

    def _set_overlay(self, overlay: Overlay | None) -> None:
        if self.overlay:
            self.overlay.hide()
            self.overlay.deleteLater()
        self.overlay = overlay
        self._app.sound.music.pause(overlay is not None)
        self.stage.setHidden(isinstance(overlay, GameOver))
        self.heading.back.setEnabled(overlay is None)

    def _ask_to_restart(self) -> None:
        self._ask_if_it_counts(self.tr("Restart anyway"), self._restart)

    def _ask_to_end(self) -> None:
        self._ask_if_it_counts(self.tr("End it anyway"), self._end)

    def _ask_if_it_counts(self, verb: str, give_up: Callback) -> None:
        """Give the game up, but ask first if that would make it the day's result in a daily."""
        session, day = self.session, self.autosave.writer.header.daily
        self.loop.tick()
        if day and self._ranked and session.begun and not session.over:
            attempts = self._app.store.records.daily_attempts(session.spec.id, session.options)
            if day not in dict(attempts):
                self._suspend()
                self._set_overlay(DailyQuestion(self, session.match.score, verb, give_up, self._go_on))
                return
        give_up()

    def _restart(self) -> None:
        self.session.end()
        self._app.router.replace(self._restart_route)

    def _end(self) -> None:
        self.session.end()
        self.game.jump()
        self._go_on()

    def _undo(self) -> None:
        self.loop.tick()
        if self.session.undo():
            self._ending = False
            self._app.sound.play(Cue("undo"))
            self.narrator.note_jump(self.tr("Undone"))
            self.autosave.reopen()
            self.game.jump()
            self._set_overlay(None)
            self.setFocus()
            self.game.start()

    def _redo(self) -> None:
        self.loop.tick()
        if self.session.redo():
            self._app.sound.play(Cue("redo"))
            self.narrator.note_jump(self.tr("Redone"))
            self.game.jump()
            self.loop.tick()

    def _hint(self) -> None:
        if self.loop.catch_up():
            self._app.sound.play(Cue("hint"))
            self._hints.ask()
            self.loop.draw_and_schedule()

    def _settings(self) -> None:
        self._save_and(partial(self._app.router.open, routes.Settings()))

    def _save_for_later(self) -> None:
        self._save_and(self._app.router.go_home)

    def _save_and(self, leave: Callback) -> None:
        self._save_now()
        if not self.autosave.problem:  # otherwise leaving would lose the game
            leave()
        elif self.overlay:
            self.overlay.say(self.autosave.problem)

    def _outcome(self) -> Outcome:
        return self._parts.results.outcome(self.setup, self.session.result(), self.game_view.view)

    def _show_result(self) -> None:
        if not self._is_making_result:  # the result takes the pointer off the board, which draws it again
            self._is_making_result = True
            self._make_result()
            self._is_making_result = False

    def _make_result(self) -> None:
        self.loop.repeat.release_all()
        self._restart_cue.cancel()
        self.game.awake.let_sleep()
        self.game_view.renderer.effects.finish()
        self.autosave.close()
        outcome = self._outcome()
        self._set_overlay(
            GameOver(self, self._app, self.autosave.played_game(), outcome, self._restart, self._undo)
        )
        if self.overlay and self.autosave.problem:
            self.overlay.say(self.autosave.problem)
