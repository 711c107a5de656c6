"""`chromafall` and `chromafall play`. Qt is imported only here, so the other commands need no display."""

import argparse
import sys

from chromafall_app.cli.common import request_from
from chromafall_app.request import Request


def home(call: argparse.Namespace) -> int:
    return _open_window(None)


def run(call: argparse.Namespace) -> int:
    return _open_window(request_from(call))


def _open_window(request: Request | None) -> int:
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        print(f"chromafall: the window needs a library that is missing ({error})", file=sys.stderr)
        return 1
    from chromafall_app.launch import launch

    return launch(request)
