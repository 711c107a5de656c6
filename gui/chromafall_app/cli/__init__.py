"""This package is the `chromafall` command.

Its exit status is 0 for success, 1 for bad input or a failed check, and 2 for a wrong call.
"""

import io
import os
import sys
from collections.abc import Sequence

from chromafall_app.loading import loading


def _run(arguments: Sequence[str] | None) -> int:
    from chromafall_app.cli.parser import make_parser

    call = make_parser().parse_args(arguments)
    return int(call.run(call))


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe its old code page. Elsewhere, a file's name may not fit the terminal.
            piped = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if piped else None, errors="backslashreplace")
    with loading("chromafall"):
        from chromafall import ChromafallError
        from chromafall_app.cli import play
    try:
        status = _run(arguments) if (sys.argv[1:] if arguments is None else arguments) else play.home()
        if sys.stdout:
            sys.stdout.flush()
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # the reader left, as `head` does
        return 1
    except KeyboardInterrupt:
        return 130
    except ChromafallError as error:
        print(f"chromafall: {error}", file=sys.stderr)
    except OSError as error:
        print(f"chromafall: {error.filename or 'input or output'}: {error.strerror}", file=sys.stderr)
    return 1
