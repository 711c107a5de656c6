"""`chromafall clip` makes an animated GIF of some moves, which it paints with Qt but without a display."""

import argparse

from chromafall import ChromafallError
from chromafall_app.cli.card import start_painting, write_picture
from chromafall_app.cli.common import print_json, read_played_game


def run(call: argparse.Namespace) -> int:
    if call.out.suffix.lower() != ".gif":
        call.wrong_call("the clip's name must end in .gif")
    if None not in (call.first, call.last) and call.first > call.last:
        call.wrong_call("--from must not be after --to")
    played = read_played_game(call.file)
    if not start_painting():
        return 1
    from chromafall_app.games.card import clip_of

    try:
        clip = clip_of(played, call.first, call.last)
        for _ in clip.make():
            pass
    except ChromafallError as error:
        raise ChromafallError(f"{call.file}: {error}") from error
    write_picture(call.out, clip.gif)
    if call.json:
        print_json({"file": str(call.out), "from": clip.first, "to": clip.last, "bytes": len(clip.gif)})
    return 0
