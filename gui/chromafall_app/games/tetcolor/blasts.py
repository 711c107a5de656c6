"""Each special goes off in its own way: as a ring, a beam, bolts, or wires to the other bombs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from chromafall.board import Block, Cell
from chromafall.games.cells import Special, colour_of, special_of
from chromafall.games.tetcolor.events import Wave
from chromafall_app.games.tetcolor import art
from chromafall_app.gameview.board_view import Layer
from chromafall_app.gameview.effects import Effects
from chromafall_app.ui.tiles.sprites import Mark, SpriteKey

SPREAD_TIME, SPREAD_STEPS = 130, 4  # for a blast to reach its furthest cell
RING_TIME = 300
RINGS = {Special.BOMB: 1.7, Special.MEGA: 2.6}  # how far each reaches, in cells


def show_blasts(effects: Effects, wave: Wave) -> None:
    bright, struck = effects.flashes.allow(wave.time), (*wave.destroyed, *wave.thawed)
    hit = {block[:2] for block in (*struck, *(blast.source for blast in wave.blasts))}
    arrivals: dict[tuple[Layer, Mark], int] = {}
    for source, area in wave.blasts:
        furthest = max((_distance(source[:2], cell) for cell in area), default=1)
        sheet = (
            (Layer.MARKS, (*cell, (art.blasted, colour_of(source.code), cell in hit, bright)))
            for cell in area
        )
        shapes = ((Layer.SPARKS, mark) for mark in _shapes(source, area, struck, bright=bright))
        for layer, mark in (*sheet, *shapes):
            step = max(0, _distance(source[:2], (int(mark[0]), int(mark[1]))) - 1) * SPREAD_STEPS // furthest
            arrivals[layer, mark] = min(step, arrivals.get((layer, mark), step))
    groups: dict[tuple[Layer, int], list[Mark]] = defaultdict(list)
    lit: set[tuple[float, float]] = set()
    for (layer, mark), step in arrivals.items():
        if layer is Layer.SPARKS or mark[:2] not in lit:  # light on light would only get brighter
            groups[layer, step].append(mark)
        if layer is Layer.MARKS:
            lit.add(mark[:2])
    for (layer, step), marks in groups.items():
        delay = SPREAD_TIME * step // SPREAD_STEPS
        effects.fade(marks, layer, wave.time + delay, wave.lasts * 7 // 10 - delay, hold=0.7)
    for special, reach in RINGS.items():
        cells = [source[:2] for source, _ in wave.blasts if special_of(source.code) is special]
        if cells and bright:
            effects.flipbook(
                [(art.ring, frame, reach) for frame in range(art.RING_FRAMES)], cells, wave.time, RING_TIME
            )


def blast_sprites() -> Iterator[SpriteKey]:
    colours, ways = range(1, 7), [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    yield from ((art.blasted, colour, hit, True) for colour in colours for hit in (False, True))
    yield from ((art.ring, frame, reach) for frame in range(art.RING_FRAMES) for reach in RINGS.values())
    yield from ((art.beam, colour, upright, True) for colour in colours for upright in (False, True))
    yield from ((art.bolt, colour, *way, True) for colour in (0, *colours) for way in ways)


def _shapes(source: Block, area: Iterable[Cell], struck: Iterable[Block], *, bright: bool) -> Iterator[Mark]:
    special, colour, cells = special_of(source.code), colour_of(source.code), {*area, source[:2]}
    for kind, axis in (Special.HORIZONTAL, 1), (Special.VERTICAL, 0):
        if special in (kind, Special.MEGA):
            yield from (
                (*cell, (art.beam, colour, not axis, bright)) for cell in cells if cell[axis] == source[axis]
            )
    for x, y, code in struck:
        if (x, y) in cells and special is Special.ACTIVATOR:
            yield from _path(source[:2], (x, y), 0, bright)
        elif (x, y) in cells and special in (Special.LIGHTNING, Special.MEGA) and colour_of(code) == colour:
            yield from _path(source[:2], (x, y), colour, bright)


def _path(start: Cell, end: Cell, colour: int, bright: bool) -> Iterator[Mark]:
    """Yield the steps of a bolt. Those to different blocks share their first steps, and so they fork."""
    x, y = start
    while (x, y) != end:
        across, up = end[0] - x, end[1] - y
        dx, dy = (
            (far > 0) - (far < 0) if 2 * abs(far) >= abs(other) else 0
            for far, other in ((across, up), (up, across))
        )
        yield x, y, (art.bolt, colour, dx, dy, bright)
        x, y = x + dx, y + dy


def _distance(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
