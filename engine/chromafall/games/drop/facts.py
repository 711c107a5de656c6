"""This module lists the facts about a move of Drop, from which a review explains it."""

from collections.abc import Iterator, Sequence
from itertools import chain

from chromafall.board import Block, Board, Cell
from chromafall.core.view import Fact
from chromafall.games import facts
from chromafall.games.drop.spheres import ELEMENTS, LANES, PRISM, ROWS, VOID, Release, heights
from chromafall.kernels import drop

_DIRECTIONS = (1, 0), (0, 1), (1, 1), (1, -1)


def facts_of(
    resolver: drop.ReleaseResolver, before: Board, blocks: Sequence[Block], after: Board
) -> list[Fact]:
    places = tuple(
        (lane, top)
        for lane, top in zip(range(LANES), heights(after), strict=True)
        if any(resolver.play(after.cells, [Release(element, lane)])[2] for element in ELEMENTS)
    )
    prisms = tuple(block[:2] for block in blocks if block.code == PRISM)
    voids = tuple(block[:2] for block in blocks if block.code == VOID)
    pairs = list(_pairs(after))
    return [
        Fact("surge", int(not blocks), ()),
        Fact("prism", len(prisms), prisms),
        Fact("openings", len(places), places, is_fault=False),
        Fact("void", len(voids), voids, is_fault=False),
        Fact("pairs", len(pairs), tuple(dict.fromkeys(chain(*pairs))), is_fault=False),
        facts.height(after, least=2),
        facts.touching(before, blocks, _alike),
    ]


def _pairs(board: Board) -> Iterator[tuple[Cell, Cell]]:
    """Yield each two spheres that one more, in a cell that is still empty, would make a run."""
    spheres = {(x, y): code for x, y, code in board.blocks()}
    for (x, y), code in spheres.items():
        for dx, dy in _DIRECTIONS:
            for apart, gaps in (1, (-1, 2)), (2, (1,)):
                other = x + apart * dx, y + apart * dy
                if _alike(code, spheres.get(other, 0)):
                    cells = ((x + gap * dx, y + gap * dy) for gap in gaps)
                    if any(0 <= a < LANES and 0 <= b < ROWS and (a, b) not in spheres for a, b in cells):
                        yield (x, y), other


def _alike(one: int, other: int) -> bool:
    return (
        one in (*ELEMENTS, PRISM) and other in (*ELEMENTS, PRISM) and (one == other or PRISM in (one, other))
    )
