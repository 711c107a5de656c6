"""Send the window random keys, clicks, resizes and focus changes: python scripts/monkey.py [EVENTS] [SEED]

Meanwhile it deletes, replaces, cuts short, locks and write-protects the files of a scratch data folder.
It fails on an exception, a hang, or a move that was shown and is in no replay. A seed repeats the
events; work in the background may still finish at another moment.
"""

import argparse
import faulthandler
import os
import sys
import tempfile

import workspace

HANG_SECONDS = 60  # for one event


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("events", nargs="?", type=int, default=100_000)
    parser.add_argument("seed", nargs="?", type=int, default=1)
    arguments = parser.parse_args()
    workspace.enter_if_needed(window=True)
    os.environ.update(
        QT_QPA_PLATFORM="offscreen",
        SDL_AUDIODRIVER="dummy",
        SPEECHD_ADDRESS="unix_socket:/nowhere",
        SPEECHD_CMD="false",
        QT_LOGGING_RULES="default.warning=false",
    )

    from monkeying.damage import obey_permissions

    obey_permissions()
    from monkeying.monkey import Monkey

    def progress(done: int) -> None:
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        if sys.stderr.isatty() and done % 100 == 0:
            print(f"\r{done:,} of {arguments.events:,}", end="", file=sys.stderr)

    faulthandler.enable()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["CHROMAFALL_HOME"] = home
        monkey = Monkey(arguments.seed)
        monkey.run(arguments.events, progress)
        faulthandler.cancel_dump_traceback_later()
        faults = [*monkey.faults, *monkey.ledger.faults]
    print("\n" + ", ".join(f"{screen} {count:,}" for screen, count in monkey.seen.most_common()))
    print("Files: " + ", ".join(f"{harm} {count:,}" for harm, count in monkey.damage.done.most_common()))
    print(f"{monkey.seen.total():,} events, {monkey.ledger.game_count:,} games, {len(faults)} faults")
    if faults:
        sys.exit("\n".join(dict.fromkeys(faults)))


if __name__ == "__main__":
    main()
