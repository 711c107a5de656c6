# This module declares the parts of a Search that a game's kernel fills in.
from libc.stdint cimport int64_t

from chromafall.kernels.search.game cimport AnyNode, Game


# A search is a position, with the moves that can be made there.
cdef class Search:
    cdef Game game
    cdef AnyNode* root
    cdef list moves  # as the game's `play` takes them
    cdef readonly int table_rows
    cdef readonly int64_t tried  # moves, so far

    cdef void* set_up(self, size_t position_size, size_t node_size, int table_rows) except NULL
