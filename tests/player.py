"""These helpers use the window as a player does: keys go to the window, and Qt finds what has the focus."""

import functools

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from chromafall.core.options import option_sets
from chromafall.core.position import Position
from chromafall.core.start import Start
from chromafall.games import GAMES
from chromafall.replay.header import Seat
from chromafall_app.gameview.game_view import GameView
from chromafall_app.input.keys import stored_key
from chromafall_app.input.places import KEYPAD, PLACES
from chromafall_app.palettes.sight_test import QUESTIONS
from chromafall_app.screens.settings.screen import SECTIONS
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes
from chromafall_app.ui.tiles import art
from chromafall_app.ui.widgets.heading import Heading
from chromafall_app.ui.widgets.overlay import Overlay
from helpers import kept_game

NONE = Qt.KeyboardModifier.NoModifier


touch_screen = functools.cache(QTest.createTouchDevice)


def key(name):
    return getattr(Qt.Key, f"Key_{name}")


def sprites_on(board):
    shown = [(item, item.pixmap().toImage()) for item in board.scene().items() if item.isVisible()]
    return sorted(
        (item.x(), item.y(), item.zValue(), item.opacity(), hash(bytes(image.bits())))
        for item, image in shown
    )


def marked(renderer):
    """Return the cells of the moves that are marked on a board, each with whether its move is solid."""
    marks = (mark for group, _ in renderer._marks.values() for mark in group)
    return {(x, y, sprite[3]) for x, y, sprite in marks if sprite[0] is art.previewed_block}


def fresh_sprites(game_view, view):
    """Return the sprites on the board of a new game view of the same size, which has shown nothing else."""
    fresh = GameView(game_view.display, game_view.cursors.setup, view)
    if hasattr(game_view.cursors, "by_seat"):
        fresh.cursors.by_seat = game_view.cursors.by_seat
    if game_view.panels:
        fresh.add_panels(Heading("", "", "", print), 0)
    fresh._margin = game_view._margin
    fresh.setParent(game_view.parent())
    fresh.setGeometry(game_view.geometry())
    fresh.show()
    return sprites_on(fresh.board)


KEYS = {
    "left": "Left",
    "right": "Right",
    "turn_right": "Up",
    "turn_left": "Z",
    "hold": "Shift",
    "hard_drop": "Space",
    "recolour": "C",
    "bleach": "X",
    "reroll": "R",
}


def play(player, action):
    """Take an action by the keys that a player would press."""
    if action in KEYS:
        player.tap(KEYS[action])
        return
    verb, *numbers = action.split()
    cursors, view = player.screen.cursors, player.match.view()
    queue = view.player_states[0].queue
    while verb == "release" and queue[cursors.pick(0, view)] != queue[int(numbers[0]) - 1]:
        player.tap("Down")
    player.tap("Left " * 7 + "Right " * (int(numbers[-1]) - 1) + "Space")


def settle(player):
    while player.screen.passed is None and not player.match.to_move():
        player.wait(50)
    player.wait(10)


def tour(player, game):
    """Visit every screen that belongs to a game, and yield on each."""
    for leg in GAME_LEGS:
        yield from leg(player, game)


def settings_tour(player):
    """Visit About, each settings section, the screens for palettes and the first page, and yield on each."""
    for leg in SETTINGS_LEGS:
        yield from leg(player)


def _options(player, game):
    player.window.router.go_home()
    yield
    player.go(routes.Modes(game))
    yield
    for options in {each["mode"]: each for each in option_sets(GAMES[game].options)}.values():
        player.window.store.keep_options(GAMES[game], options)
        player.go(routes.Options(game, options["mode"]))
        yield
    player.go(routes.Options(game, race=True))
    yield
    player.window.store.settings.options.clear()


def _modes(player, game):
    spec = GAMES[game]
    for options in {each["mode"]: each for each in option_sets(spec.options)}.values():
        if options["mode"] not in ("endless", "duel", "training"):
            player.start(game, **options)
            yield
    alone = {"mode": "sprint"} if "sprint" in spec.modes else {}
    for other in Seat(), Seat("bot", "rival1"):
        player.go(routes.Play(GameRequest(spec, alone, 7, race=other)))
        player.await_play()
        yield


def _play(player, game):
    sets = list(option_sets(GAMES[game].options))
    player.start(game, **[each for each in sets if each["mode"] in ("endless", "training")][-1])
    player.tap("Space")
    yield
    player.tap("P")
    yield
    player.click(QCoreApplication.translate("Pause", "End game"))
    yield
    player.qtbot.wait(2)
    for context, name in (
        ("GameOver", "Share"),
        ("ShareDialog", "Text"),
        ("ShareDialog", "Position"),
        ("ShareDialog", "Clip"),
        ("ShareDialog", "Close"),
        ("GameOver", "Review"),
        ("AnalysisScreen", "Back"),
        ("LibraryScreen", "Date and score"),
        ("RangesDialog", "Cancel"),
        ("LibraryScreen", "Home"),
        ("HomeScreen", "Progress"),
        ("ProgressScreen", "Records"),
    ):
        player.button(QCoreApplication.translate(context, name)).click()
        yield


def _analysis(player, game):
    player.analyse(PlayedGame.read(kept_game(game).path))
    for keys in "M", "T", "Escape N", "Escape E":
        player.tap(keys)
        yield


def _exercises(player, game):
    player.go(routes.Progress(game))
    yield
    player.go(
        routes.Exercises(tuple(each for each in player.window.store.exercises.all() if each.game == game))
    )
    yield
    player.screen.try_bar.give_up.click()
    player.qtbot.waitUntil(lambda: player.screen.right is not None)
    yield


def _lessons(player, game):
    player.go(routes.Guide(game))
    yield
    player.go(routes.Lesson(game, -1))
    yield
    player.window.store.settings.lessons_offered = []
    player.window.router.go_home()
    player.screen.cards[game].play.click()
    yield


def _settings(player):
    player.go(routes.About())
    yield
    for tab in "rivals", "puzzles", "calendar", "achievements":
        player.go(routes.Progress("tetcolor", tab=tab))
        yield
    player.go(routes.Settings())
    for section in SECTIONS:
        player.screen._open(section)
        yield


def _palettes(player):
    player.window.opener.paste_palette("#a00 #00a #ee0 #a0a #0a0 #e80 #999")
    yield
    player.screen.rows["red"].swatch.click()
    yield


def _first_start(player):
    player.go(routes.FindColours())
    yield
    for _ in range(QUESTIONS):
        player.screen.tiles[0].click()
    yield
    player.window.store.is_first_start = True
    player.window.router.go_home()
    yield
    player.window.store.is_first_start = False


# A leg of a tour can begin on any screen.
GAME_LEGS = _options, _modes, _play, _analysis, _exercises, _lessons
SETTINGS_LEGS = _settings, _palettes, _first_start


class Player:
    """A player works the real window by keys, mouse and touch, on a clock that only `wait` moves."""

    def __init__(self, window, qtbot, clock):
        self.window, self.qtbot, self.clock = window, qtbot, clock

    @property
    def fingers(self):
        return touch_screen()

    @property
    def screen(self):
        return self.window.current

    @property
    def match(self):
        return self.screen.session.match

    @property
    def showing(self):
        return type(self.top).__name__

    @property
    def top(self):
        """This is the screen, or the dialog over it."""
        dialogs = [each for each in self.screen.findChildren(Overlay) if each.isVisible()]
        return dialogs[-1] if dialogs else self.screen

    def go(self, *route_stack):
        self.window.router.open_from_home(*route_stack)

    def open_settings(self, section):
        self.go(routes.Settings())
        self.screen._open(section)

    def start(self, game="tetcolor", seed=7, board=(), **options):
        start = Start(Position(tuple(board))) if board else None
        self.go(routes.Play(GameRequest(GAMES[game], options, seed, start=start)))
        self.await_play()

    def await_play(self):
        self.qtbot.waitUntil(lambda: self.screen.loop.running)

    def analyse(self, game, **route):
        """Open a game on the analysis board, and wait for its review."""
        self.go(routes.Library(), routes.Analysis(game, **route))
        self.qtbot.waitUntil(lambda: self.screen.reviewer.done, timeout=20_000)
        self.await_judge()
        return self.screen

    def await_judge(self):
        self.qtbot.waitUntil(lambda: not self.screen.navigator.advisor.busy)

    def watch(self, ms=60_000):
        """Let a replay play until it stops, or for so long."""
        for passed in range(0, ms, 20):
            if self.screen.player.playing:
                self.clock[:] = [now + min(20, ms - passed) for now in self.clock]
                self.screen.player.tick()

    def actions(self):
        return [command.action for command in self.screen.session.commands()]

    def cues(self):
        """Return the art, column and row of every mark on the board."""
        groups = self.screen.game_view.renderer._marks.values()
        return {(sprite_key[0], x, y) for marks, _ in groups for x, y, sprite_key in marks}

    def down(self, name, modifiers=NONE):
        QTest.keyPress(self.window.windowHandle(), key(name), modifiers)

    def up(self, name):
        QTest.keyRelease(self.window.windowHandle(), key(name))

    def tap(self, names, modifiers=NONE):
        for name in names.split():
            QTest.keyClick(self.window.windowHandle(), key(name), modifiers)

    def send(self, code, scan=0, repeat=False):
        """Send a key by its code and scan code. A system's repeat is a release and then a press."""
        press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
        for kind in (release, press) if repeat else (press, release):
            QApplication.sendEvent(
                QApplication.focusWidget(), QKeyEvent(kind, code, NONE, scan, scan, 0, "", repeat)
            )

    def hardware(self, change, place, types=None, modifiers=NONE, time=0):
        """Move a physical key "down" or "up". `types` is the sign that the layout has on it, if another."""
        place = stored_key(place)
        code = next(code for code, each in PLACES.items() if each == place)
        kind = QEvent.Type.KeyPress if change == "down" else QEvent.Type.KeyRelease
        meaning = ord(types.upper()) if isinstance(types, str) else types or place & ~KEYPAD
        event = QKeyEvent(kind, meaning, modifiers, code, code, 0, types if isinstance(types, str) else "")
        event.setTimestamp(time)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    def strike(self, place, types=None, modifiers=NONE):
        for change in "down", "up":
            self.hardware(change, place, types, modifiers)

    def wait(self, ms):
        for passed in range(0, ms, 10):
            self.clock[:] = [now + min(10, ms - passed) for now in self.clock]
            self.screen.loop.tick()

    def button(self, name):
        buttons = self.top.findChildren(QAbstractButton)
        return next(b for b in buttons if b.isVisible() and name in (b.text(), b.accessibleName()))

    def point(self, widget):
        QApplication.processEvents()
        return widget.mapTo(self.window, widget.rect().center())

    def click(self, name):
        QTest.mouseClick(
            self.window.windowHandle(), Qt.MouseButton.LeftButton, NONE, self.point(self.button(name))
        )

    def pick(self, name, label):
        self.click(name)
        menu = QApplication.activePopupWidget()
        [action] = [action for action in menu.actions() if action.text() == label]
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, NONE, menu.actionGeometry(action).center())
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def touch(self, *path):
        window = self.window.windowHandle()
        QTest.touchEvent(window, self.fingers).press(0, path[0]).commit()
        for point in path[1:]:
            QTest.touchEvent(window, self.fingers).move(0, point).commit()
        QTest.touchEvent(window, self.fingers).release(0, path[-1]).commit()

    def texts(self):
        QApplication.processEvents()
        return [label.text() for label in self.screen.findChildren(QLabel) if label.isVisible()]

    def resize(self, width, height):
        self.window.resize(width, height)
        self.qtbot.wait(20)
