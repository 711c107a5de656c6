"""Each event of Tetcolor and Duo is matched with its sounds here."""

from collections.abc import Iterator

from chromafall.events import Event
from chromafall.games.cells import Special, special_of
from chromafall.games.tetcolor.events import (
    Attacked,
    ClosedIn,
    Hit,
    Rose,
    RoundBegan,
    RoundEnded,
    Struck,
    Threatened,
    Wave,
)
from chromafall.games.tetcolor.view import TetcolorView
from chromafall_app.audio.cue import Cue, pan_of
from chromafall_app.games.falling.sounds import falling_sounds
from chromafall_app.gameview.attack import FLIGHT_TIME


def _versus_sounds(event: Event) -> Iterator[Cue]:
    match event:
        case Attacked():
            yield Cue("attack" if event.sent else "cancel")
        case Threatened():
            yield Cue("threat", delay=FLIGHT_TIME)
        case Rose():
            yield Cue("floor")
        case ClosedIn():
            yield Cue("warning")
        case RoundEnded(result="won"):
            yield Cue("all_clear")
        case RoundBegan():
            yield Cue("go")


def sounds(event: Event, view: TetcolorView) -> Iterator[Cue]:
    if not isinstance(event, Hit):
        yield from falling_sounds(event, view)
        yield from _versus_sounds(event)
        return
    width = view.board.width
    if isinstance(event, Struck) and event.multiplier:
        yield Cue("clear", event.pass_number, pan=pan_of((x for x, _, _ in event.destroyed), width))
        if any(line.full_row for line in event.lines):
            yield Cue("row")
    if isinstance(event, Wave):
        columns = {special_of(source.code): source.x for source, _ in event.blasts}
        yield from (Cue(special.name.lower(), pan=pan_of([x], width)) for special, x in columns.items())
    stones = [block for block in event.destroyed if special_of(block.code) is Special.STONE]
    for name, blocks in ("thaw", event.thawed), ("stone", stones):
        if blocks:
            yield Cue(name, delay=event.lasts // 2, pan=pan_of((x for x, _, _ in blocks), width))
