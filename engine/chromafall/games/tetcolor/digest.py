"""Rules version 1 of Tetcolor and Duo hashes exactly this. Replays store the digest, so it never changes."""

from chromafall.core.spec import DigestRules
from chromafall.games.falling.digest import falling_fields, piece_fields
from chromafall.games.tetcolor.playfield import TetcolorPlayfield


def _fields(playfield: TetcolorPlayfield) -> list[object]:
    return [
        *falling_fields(playfield),
        *map(piece_fields, playfield.next),
        [playfield.dealer.piece_stream.state, playfield.dealer.special_stream.state],
        playfield.destroyed,
        len(playfield.trace.steps),
        *playfield.mode_fields(),
    ]


DIGEST_1 = DigestRules(frozenset({"edition", "style", "speed"}), _fields)
