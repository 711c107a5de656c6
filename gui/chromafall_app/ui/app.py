"""The main window gives every screen this interface, so that no screen needs to import the shell."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from chromafall_app.audio.player import Sound
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.store import Store
from chromafall_app.ui.router import Router


class Opener(Protocol):
    """An opener reads replays, positions and palettes, and goes to the screen that shows them."""

    def load(self, path: Path, then: Callable[[PlayedGame], object]) -> None: ...
    def open_files(self, paths: Sequence[Path]) -> None: ...
    def ask_for_palette(self) -> None: ...
    def paste_position(self, code: str) -> None: ...
    def paste_palette(self, text: str) -> None: ...


class App(Protocol):
    """The app holds the things that outlive any one screen."""

    store: Store
    sound: Sound
    router: Router
    language_problem: str  # why the chosen language cannot be shown, if it cannot

    @property
    def opener(self) -> Opener: ...
    def apply_settings(self) -> None: ...
    def save_settings_soon(self) -> None: ...
    def isFullScreen(self) -> bool: ...
    def toggle_full_screen(self) -> None: ...
    def close(self) -> bool: ...
