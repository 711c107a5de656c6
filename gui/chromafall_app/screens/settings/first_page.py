"""The first page asks a new player, once, for the settings without which they might not be able to play."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from chromafall_app.audio.speech import announce
from chromafall_app.input.pads import PadPress
from chromafall_app.screens.settings.fields import Fields
from chromafall_app.screens.settings.theme_tiles import theme_tiles
from chromafall_app.storage.settings import Settings
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row
from chromafall_app.ui.widgets.buttons import Button, Choice
from chromafall_app.ui.widgets.menu import Menu, Scroller
from chromafall_app.ui.widgets.text import Label, Notice, Paragraph

HOLD_TIME = 2000  # ms


def follow_the_system(settings: Settings) -> None:
    """Start from the system's own preferences, as far as this version of Qt gives them."""
    hints = QGuiApplication.styleHints()
    access = hints.accessibility() if hasattr(hints, "accessibility") else None
    if access and access.contrastPreference().name == "HighContrast":
        settings.theme = "contrast"
    elif hints.colorScheme() == Qt.ColorScheme.Light:
        settings.theme = "light"
    if motion := getattr(access, "motionPreference", None):
        settings.reduced_motion = motion().name == "ReducedMotion"


class FirstPage(Menu):
    """Every change applies at once. Here a key chooses as it is let go, since holding it starts a scan."""

    def __init__(self, app: App, route: routes.Home) -> None:
        super().__init__()
        self._app, self._route = app, route
        self._fields = fields = Fields(app.store.settings, self._change, self)
        self._held = QTimer(self, singleShot=True, interval=HOLD_TIME)
        self._held.timeout.connect(partial(self._change, "switches", "one"))
        self.notice = Notice()
        grid, _ = theme_tiles(app.store, partial(self._change, "theme"), 2 if look.stacked else 4)
        find = Button(self.tr("Find my colours"), partial(app.router.open, routes.FindColours()))
        start = Button(self.tr("Start (Esc)"), self.back)
        find.setObjectName("find")
        self._words = (
            self.tr("Make it yours"),
            self.tr("You can change all this later. To use one switch, hold it for two seconds."),
        )
        title = column(Paragraph(self._words[0], "title"), Paragraph(self._words[1]))
        question = Label(self.tr("Which colours are easiest to tell apart?"), "strong")
        seeing = fields.row("text_size"), fields.row("reduced_motion"), fields.row("pace")
        others = fields.row("voice"), fields.row("switches")
        if look.stacked:
            page = column(title, start, gap=10, margin=10)
            page.add(Panel(seeing[0], question, grid, find, *seeing[1:], *others, gap=12, margin=10))
            self.setLayout(column(Scroller(page), self.notice, gap=0))  # where it cannot scroll out of sight
        else:
            top = row().add(title, share=1).add(20, start)
            page = column(STRETCH, top, self.notice, gap=12, margin=(52 if look.scale >= 1 else 8, 16))
            page.add(Panel(row().add(question, share=1).add(find), grid))
            page.add(
                row(*(Panel(*each, STRETCH, gap=12) for each in (seeing, others)), gap=12, even=True), STRETCH
            )
            self.lay_out(page)
        first = (route.focus and self.findChild(QWidget, route.focus)) or start
        self.first = first.buttons[first.value] if isinstance(first, Choice) else first

    def enter(self) -> None:
        super().enter()
        if not self._route.focus:
            announce(self, ". ".join(self._words))

    def back(self) -> None:
        self._app.store.is_first_start = False
        self._app.router.go_home()

    def choose(self, button: Button) -> None:
        self._held.start()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in self.choose_keys and not event.isAutoRepeat():
            self._let_go()

    def pad(self, press: PadPress) -> None:
        if press.button == "A" and not press.down:
            self._let_go()
        super().pad(press)

    def _let_go(self) -> None:
        was_short, focus = self._held.isActive(), self.focusWidget()
        self._held.stop()
        if was_short and isinstance(focus, Button):
            focus.click()

    def _change(self, field: str, value: object) -> None:
        setattr(self._app.store.settings, field, value)
        self._app.apply_settings()
        self._app.save_settings_soon()
        if field in ("theme", "text_size", "switches"):
            self._app.router.replace(
                replace(self._route, focus=f"theme {value}" if field == "theme" else field)
            )
        else:
            self.notice.say(self._fields.problem(field))
