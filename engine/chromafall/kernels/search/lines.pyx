"""This module follows first moves through imagined futures."""
from libc.stdint cimport int64_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free

from chromafall.kernels.randomness.splitmix cimport next_word
from chromafall.kernels.search.beam cimport MAX_WIDTH, POINT, best_line
from chromafall.kernels.search.evaluator cimport Evaluator
from chromafall.kernels.search.game cimport AnyNode, Head
from chromafall.kernels.search.net cimport CERTAIN

POINT_VALUE = POINT
FULL_RISK = CERTAIN


# A line is a first move and a future, and how well the two went.
cdef struct Line:
    uint32_t move
    uint64_t seed
    Head end


cdef class Search:
    """A search is a position, with the moves that can be made there. A game's `make_search` makes one."""

    def __dealloc__(self):
        free(self.root)
        free(self.game.position)

    cdef void* set_up(self, size_t position_size, size_t node_size, int table_rows) except NULL:
        """Allocate the root and the position, for the game to fill in, and return the position."""
        assert node_size <= sizeof(AnyNode)
        self.root, self.game.position = <AnyNode*>calloc(1, sizeof(AnyNode)), calloc(1, position_size)
        if self.root == NULL or self.game.position == NULL:
            raise MemoryError
        self.game.node_size, self.table_rows = node_size, table_rows
        self.root.head.dealt = True
        return self.game.position

    def run(self, Evaluator evaluator not None, moves, seeds, int width, int plies):
        cdef int i, futures = len(seeds), count = len(moves) * futures
        cdef int64_t tried = 0
        if not (0 < width <= MAX_WIDTH and plies >= 0):
            raise ValueError("the budget is out of range")
        if evaluator.rows != self.table_rows:
            raise ValueError("this evaluator is for another game")
        cdef Line* lines = <Line*>calloc(count + 1, sizeof(Line))
        if lines == NULL:
            raise MemoryError
        try:
            for i in range(count):
                lines[i].move, lines[i].seed = self.moves[moves[i // futures]], seeds[i % futures]
            with nogil:
                for i in range(count):
                    lines[i].end = best_line(
                        &self.game, &evaluator.nets, &self.root.head, lines[i].move,
                        next_word(&lines[i].seed), width, plies, &tried,
                    )
            self.tried += tried
            ends = [(lines[i].end.scoring, lines[i].end.risk) for i in range(count)]
            return [ends[i * futures:(i + 1) * futures] for i in range(len(moves))]
        finally:
            free(lines)
