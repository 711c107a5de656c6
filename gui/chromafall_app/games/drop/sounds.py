"""Each event of Drop is matched with its sounds here."""

from collections.abc import Iterator

from chromafall.events import Event, Lost
from chromafall.games.drop.events import FloorRose, FloorWarning, Matched, Ready, Released, Surged
from chromafall.games.drop.spheres import LANES, SPHERE_NAMES, SURGE_NAMES
from chromafall.games.drop.view import DropView
from chromafall.games.falls import Fell
from chromafall_app.audio.cue import Cue, pan_of
from chromafall_app.games.drop.motion import landing_time

RELEASES_A_LEVEL = 10


def sounds(event: Event, view: DropView) -> Iterator[Cue]:
    match event:
        case Released(added=[(x, _, code)]):
            lands, pan = landing_time(event), pan_of([x], LANES)
            yield Cue("hard_drop" if event.shifts else "soft_drop", pan=pan_of([event.lane], LANES))
            yield Cue(SPHERE_NAMES[code], delay=lands, pan=pan)
            if event.shifts:
                yield Cue("shove", delay=lands // 2, pan=pan)
            if x != event.lane:
                yield Cue("bumper", delay=lands // 2, pan=pan)
        case Matched():
            yield Cue(
                "clear",
                max(1, event.pass_number),
                pan=pan_of((x for x, _, _ in event.gone), LANES),
            )
            if event.cracked:
                yield Cue("crack", delay=event.lasts // 2, pan=pan_of((x for x, _ in event.cracked), LANES))
        case Fell(falls=falls) if falls:
            yield Cue(
                "settle", delay=event.lasts * 2 // 3, pan=pan_of((block.x for block, _ in falls), LANES)
            )
        case Surged():
            yield Cue(SURGE_NAMES[event.what])
        case Ready() if view.has_rivals:
            yield Cue("turn")
        case FloorRose():
            yield Cue("floor")
        case FloorWarning():
            yield Cue("warning")
        case Lost():
            yield Cue("top_out")


def level_of(view: DropView) -> int:
    """Drop has no levels, so its music and backdrop follow the number of releases."""
    return 1 + view.moves // RELEASES_A_LEVEL
