"""These functions work out what is drawn on the cells: a move, the one that was played, and a reason."""

from typing import Any, NamedTuple

from chromafall.core.view import Placement, View
from chromafall.review.verdict import Reason, Step
from chromafall_app.gameview.renderer import Renderer
from chromafall_app.study.badges import corner_badge
from chromafall_app.ui.tiles import art
from chromafall_app.ui.tiles.sprites import Mark

EVERY_CELL = 3  # passes that have a figure on each cell; a later one has just one, or the board would drown


class MarkedMove(NamedTuple):
    """A marked move is drawn solid or dashed, with the sign of its badge."""

    placement: Placement
    sign: str
    solid: bool


def move_marks(renderer: Renderer[Any], move: MarkedMove, *, left: bool) -> list[Mark]:
    """Mark a move, with its badge on its highest corner to the left or the right."""
    marks = renderer.marks_of(move.placement, best=move.solid)
    if marks and move.sign:
        x, y, _ = max(marks, key=lambda mark: (mark[1], -mark[0] if left else mark[0]))
        marks.append((x, y, (corner_badge, move.sign, 0.1 if left else 0.9, 0.05)))
    return marks


def marks_beside(
    renderer: Renderer[Any], move: MarkedMove, taken: set[tuple[float, float]], *, left: bool
) -> list[Mark]:
    """Mark a second move. If it needs a cell that is taken, it hangs above its place, over an arrow."""
    marks, blocks = move_marks(renderer, move, left=left), move.placement.blocks
    if not any(block[:2] in taken for block in blocks):
        return marks
    bottom = min(block.y for block in blocks)
    lift = max(y for x, y in taken if any(block.x == x for block in blocks)) + 2 - bottom
    if max(block.y for block in blocks) + lift >= renderer.board.grid.height:
        return [mark for mark in marks if mark[:2] not in taken]  # its row in the list shows it whole
    arrow = min(block.x for block in blocks if block.y == bottom), bottom + lift - 1, (art.arrow_down,)
    return [*((x, y + lift, key) for x, y, key in marks), arrow]


def reason_marks(renderer: Renderer[Any], view: View, reason: Reason) -> list[Mark]:
    """Point out a reason's cells, and draw the move that triggers it. A chain's passes are numbered."""
    marks: list[Mark] = []
    if trigger := reason.trigger:
        blocks = (block for step in reason.line[1:] for block in step.blocks)
        marks += [(x, y, (art.faint_block, renderer.board.tile, code)) for x, y, code in blocks]
        marks.append((trigger.x, trigger.y, (corner_badge, "+", 0.16, 0.16)))
        marks += _blocks_to_come(renderer, view, reason)
    for number, cells in enumerate(reason.cells, 1):
        if number == 1:
            marks += [(x, y, (art.corners,)) for x, y in cells]
        if len(reason.cells) > 1:
            marks += [
                (x, y, (corner_badge, str(number), 0.76, 0.76))
                for x, y in (cells if number <= EVERY_CELL else cells[:1])
            ]
    return sorted(marks, key=lambda mark: mark[2][0] is corner_badge)


def _blocks_to_come(renderer: Renderer[Any], view: View, reason: Reason) -> list[Mark]:
    """Draw the blocks that the first move would bring to the reason's empty cells, by a shove or a fall."""
    step = reason.line[0]
    first = next((each for each in view.placements(step.player) if Step.of(each) == step), None)
    if first is None:
        return []
    after, shown = view.foresee(first).board, {block[:2] for block in step.blocks}
    cells = (cell for group in reason.cells for cell in group if cell not in shown and cell[1] < after.height)
    return [
        (*cell, (art.faint_block, renderer.board.tile, after[cell]))
        for cell in cells
        if after[cell] and not view.board[cell]
    ]
