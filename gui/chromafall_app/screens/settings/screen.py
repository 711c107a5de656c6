"""The settings are shown a section at a time, and every change applies at once."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from chromafall_app.audio.cue import Cue
from chromafall_app.audio.speech import announce
from chromafall_app.games.registry import all_parts
from chromafall_app.input.keys import pad_key
from chromafall_app.input.pads import PadPress
from chromafall_app.screens.settings.bindings import BindingList, Capture
from chromafall_app.screens.settings.fields import Fields
from chromafall_app.screens.settings.test_board import TestBoard
from chromafall_app.screens.settings.theme_tiles import theme_tiles
from chromafall_app.storage.settings import Settings
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Item, Panel, column, row
from chromafall_app.ui.widgets.buttons import Button, Choice, Picker, Toggle
from chromafall_app.ui.widgets.heading import Heading
from chromafall_app.ui.widgets.menu import Menu, Scroller
from chromafall_app.ui.widgets.text import Notice, Paragraph

SECTIONS: dict[str, tuple[str, ...]] = {
    "theme": ("theme",),
    "display": ("text_size", "glyph_size", "ghost", "grid", "patterns", "effects", "reduced_motion"),
    "controls": ("repeat_delay", "repeat_rate", "soft_drop_rate", "drop_guard", "pointer", "buttons", "keys"),
    "sound": ("volume", "music", "muted"),
    "pace": ("pace", "switches", "scan_time"),
    "speech": ("voice", "verbosity"),
    "language": ("language",),
    "backup": (),
}
REMAKE_THE_PAGE = ("theme", "text_size", "language")


def _completed(app: App, route: routes.Settings) -> routes.Settings:
    """Return the route, with what it leaves open filled in from the last visit and the last game."""
    last = app.router.last(routes.Settings) or routes.Settings("theme")
    if not route.section:
        route = replace(route, section=last.section, scrolled=last.scrolled)
    games = route.game, app.store.settings.last_game, last.game, *all_parts()
    return replace(route, game=next(game for game in games if game in all_parts()))


class SettingsScreen(Menu):
    """This screen shows one section of the settings, and is made anew when a change alters its own look."""

    def __init__(self, app: App, route: routes.Settings) -> None:
        super().__init__()
        self._app = app
        self._route = route = _completed(app, route)
        self._settings, self._parts = app.store.settings, all_parts()[route.game]
        self._fields = Fields(self._settings, self._change, self)
        self.test_board = (
            TestBoard(self._parts, self._settings) if route.section in ("display", "controls") else None
        )
        names = {
            "theme": self.tr("Theme"),
            "display": self.tr("Display"),
            "controls": self.tr("Controls"),
            "sound": self.tr("Sound"),
            "pace": self.tr("Pace"),
            "speech": self.tr("Speech"),
            "language": self.tr("Language"),
            "backup": self.tr("Backup"),
        }
        if look.stacked:
            sections: QWidget = Picker(self.tr("Section"), names, route.section, self._open)
        else:
            sections = tabs = Choice(self.tr("Section"), {**names}, route.section)  # type: ignore[dict-item]
            tabs.changed.connect(lambda: self._open(str(tabs.value)))
        sections.setObjectName("sections")
        heading = Heading(self.tr("Settings"), "", self.tr("Back"), self.back)
        reset, self.notice = Button(self.tr("Reset"), self._reset), Notice()
        reset.setAccessibleName(self.tr("Reset {0}").format(names[route.section]))
        reset.setObjectName("reset")
        if not SECTIONS[route.section]:
            reset.hide()
        panel = Panel(*self._section(), STRETCH, gap=14, margin=12 if look.stacked else 24)
        test_board = (
            column(24, self.test_board.note, 14).add(self.test_board, share=1) if self.test_board else None
        )
        self._scroller = Scroller(column(panel))
        margin, indent = (8, 0) if look.stacked else (20, 40)
        body = row(gap=14).add(self._scroller, share=7)
        if test_board and look.stacked:
            panel.box.add(test_board)
        elif test_board:
            body.add(test_board, share=3)
        page = column(sections, self.notice, gap=12, margin=(indent, 0)).add(body, share=1)
        top = row().add(heading, share=1).add(reset, max(0, indent - 10))
        self.setLayout(column(top, gap=12, margin=margin).add(page, share=1))
        self.notice.say(app.language_problem)
        first = self.findChild(QWidget, route.focus) or sections
        self.first = first.buttons[first.value] if isinstance(first, Choice) else first

    def enter(self) -> None:
        super().enter()
        QTimer.singleShot(0, self, self._scroll_back)

    def back(self) -> None:
        self._app.router.back()

    def current_route(self) -> routes.Settings:
        return replace(self._route, scrolled=self._scroller.verticalScrollBar().value())

    def pad(self, press: PadPress) -> None:
        capture = self.findChild(Capture)
        if capture and capture.isVisible() and press.down:
            capture.take(pad_key(press.button))
        elif self.test_board and self.test_board.trying:
            self.test_board.game.input.pad(press)
        else:
            super().pad(press)

    def _section(self) -> list[Item]:
        section, app = self._route.section, self._app
        if section == "backup":
            from chromafall_app.screens.settings.backup_panel import BackupPanel

            panel = BackupPanel(app, self._route.report)
            panel.restored.connect(self._show_restored)
            return [panel]
        if section == "theme":
            grid, _ = theme_tiles(app.store, partial(self._change, "theme"), 2 if look.stacked else 4)
            editing = (
                Button(self.tr("Edit this palette"), partial(app.router.open, routes.PaletteEditor())),
                Button(self.tr("Import…"), app.opener.ask_for_palette),
            )
            find = Button(self.tr("Find my colours"), partial(app.router.open, routes.FindColours()))
            return (
                [grid, find, row(*editing, even=True)]
                if look.stacked
                else [grid, row(find, *editing, even=True)]
            )
        rows: list[Item] = [self._fields.row(field) for field in SECTIONS[section] if field != "keys"]
        if section == "display":
            full = Toggle(self.tr("Full screen"), lambda on: app.toggle_full_screen(), on=app.isFullScreen())
            rows.append(full)
        elif section == "sound" and not app.sound.working:
            rows.append(Paragraph(self.tr("No sound device was found.")))
        elif section == "controls":
            rows += self._bindings()
        return rows

    def _bindings(self) -> list[Item]:
        games = {game: parts.words.title().name for game, parts in all_parts().items()}
        game = Picker(self.tr("Game"), games, self._route.game, self._choose_game)
        presets = {
            "": self.tr("Presets"),
            "standard": self.tr("Standard"),
            "left": self.tr("Left hand"),
            "right": self.tr("Right hand"),
        }
        preset = Picker(self.tr("Keys"), presets, "", self._use_preset)
        game.setObjectName("game")
        preset.setObjectName("preset")
        about = Paragraph(
            self.tr("+ adds a key or a pad's button. Choosing one that is listed removes it."), "small"
        )
        sides = {
            "": self.tr("One board"),
            "left": self.tr("Two boards: left"),
            "right": self.tr("Two boards: right"),
        }
        side = Picker(self.tr("Whose keys"), sides, self._route.side, self._choose_side)
        side.setObjectName("side")
        preset.setEnabled(not self._route.side)
        return [
            row(game, preset, even=True),
            side,
            about,
            BindingList(self._parts.keymap(self._settings, self._route.side), self, self._remake),
        ]

    def _change(self, field: str, value: object) -> None:
        setattr(self._settings, field, value)
        if field in REMAKE_THE_PAGE:
            self._remake(f"theme {value}" if field == "theme" else field)
            return
        if self._route.section in ("display", "pace", "speech"):
            self._app.apply_settings()
            self.notice.say(self._fields.problem(field))
        elif self._route.section == "sound":
            self._app.sound.music.follow()
            if field != "music":
                self._app.sound.play(Cue("clear", 1))
        if self.test_board:
            self.test_board.renew()
        self._app.save_settings_soon()

    def _show_restored(self, report: str) -> None:
        self._route = replace(self._route, report=report)
        announce(self, report)
        self._remake("restore")

    def _reset(self) -> None:
        usual = Settings()
        for field in SECTIONS[self._route.section]:
            setattr(self._settings, field, getattr(usual, field))
        self._remake("reset")

    def _open(self, section: str) -> None:
        self._app.router.replace(routes.Settings(section, self._route.game))

    def _choose_game(self, game: str) -> None:
        self._app.router.replace(replace(self.current_route(), game=game, focus="game"))

    def _choose_side(self, side: str) -> None:
        self._app.router.replace(replace(self.current_route(), side=side, focus="side"))

    def _use_preset(self, preset: str) -> None:
        if preset:
            self._parts.keymap(self._settings).use_preset(preset)
        self._remake("preset")

    def _remake(self, focus: str) -> None:
        """Put the settings into force, and make the page anew with the focus on the named control."""
        route = replace(self.current_route(), focus=focus)
        self._app.apply_settings()
        self._app.router.replace(route)

    def _scroll_back(self) -> None:
        self._scroller.verticalScrollBar().setValue(self._route.scrolled)
        if self._scroller.isAncestorOf(self.first):
            self._scroller.ensureWidgetVisible(self.first, 0, 0)
