"""A falling piece makes a sound when it moves, turns or locks, from the side of the board that it is on."""

from collections.abc import Iterator

from chromafall.events import Event, LevelUp, Lost
from chromafall.games.falling.events import Dropped, Locked, Moved
from chromafall.games.falling.view import FallingView
from chromafall.games.falls import Fell
from chromafall_app.audio.cue import Cue, pan_of


def falling_sounds(event: Event, view: FallingView) -> Iterator[Cue]:
    width = view.board.width
    match event:
        case Moved(how=how) if how != "gravity":
            step = {"left": -1, "right": 1}.get(how, 0)
            yield Cue("move" if step else how, pan=pan_of((x + step for x, _, _ in view.piece), width))
        case Dropped() | Locked():
            yield Cue(
                "lock" if isinstance(event, Locked) else "hard_drop",
                pan=pan_of((x for x, _, _ in event.blocks), width),
            )
        case Fell(falls=falls) if falls:
            yield Cue(
                "settle", delay=event.lasts * 2 // 3, pan=pan_of((block.x for block, _ in falls), width)
            )
        case LevelUp():
            yield Cue("level")
        case Lost():
            yield Cue("top_out")


def level_of(view: FallingView) -> int:
    return view.level
