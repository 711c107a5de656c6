"""The player's settings: one typed structure, in a small JSON file."""

from typing import Annotated, Any

import msgspec

Milliseconds = Annotated[int, msgspec.Meta(ge=10, le=2000)]


class Sitter(msgspec.Struct, frozen=True):
    """Who takes a seat in a game for several."""

    name: str = ""
    bot: str = ""  # empty for a person


class Settings(msgspec.Struct):
    version: int = 1
    repeat_delay: Milliseconds = 160
    repeat_rate: Milliseconds = 45
    soft_drop_rate: Milliseconds = 35
    last_game: str = ""
    options: dict[str, Any] = msgspec.field(default_factory=dict)  # the last ones, for each game
    seats: list[Sitter] = msgspec.field(default_factory=list)
    window: bytes = b""  # its place, as Qt saves it
