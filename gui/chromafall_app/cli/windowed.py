"""`chromafall-window [FILE…]` starts the app without a terminal, so it reports a bad file in the window."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from chromafall_app.loading import loading

if TYPE_CHECKING:
    from chromafall_app.shell.main_window import MainWindow


def main() -> int:
    with loading("chromafall"):
        from chromafall_app.cli.play import open_window
        from chromafall_app.shell.handover import Handover
    paths = [Path(name) for name in sys.argv[1:]]

    def show_first_screen(window: "MainWindow") -> None:
        window.router.go_home()
        if paths:
            window.opener.open_files(paths)

    return open_window(show_first_screen, Handover.of_files(paths))
