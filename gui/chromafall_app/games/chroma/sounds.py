"""Each event of Chroma Drop is matched with its sounds here."""

from collections.abc import Iterator

from chromafall.events import Event, Refused
from chromafall.games.chroma.events import Bled, Cleared, TargetMovedOn, Used
from chromafall.games.chroma.view import ChromaView
from chromafall_app.audio.cue import Cue, pan_of
from chromafall_app.games.chroma.narration import refusal_words
from chromafall_app.games.falling.sounds import falling_sounds


def sounds(event: Event, view: ChromaView) -> Iterator[Cue]:
    match event:
        case Cleared():
            yield Cue("clear", event.combo + len(event.rows) - 1)
            yield Cue("combo" if event.for_combo else "row")
        case Bled():
            yield Cue(
                "bleed", delay=60, pan=pan_of((block.x for block, _ in event.beneath), view.board.width)
            )
        case Used():
            yield Cue(event.action)
        case TargetMovedOn():
            yield Cue("target")
        case Refused() if refusal_words(event):
            yield Cue("refuse")
        case _:
            yield from falling_sounds(event, view)
