# This module says what a game gives the search and the trainer: a position, and four functions.
from libc.stdint cimport int64_t, uint32_t, uint64_t

from chromafall.kernels.bitboard.vectors cimport vec
from chromafall.kernels.search.net cimport Picked


cdef enum:
    MAX_MOVES = 2048


# Every game's node starts with a head. A node is the game after some moves.
cdef struct Head:
    int64_t points  # that the last step earned for its seat, less the mean of what its rivals earned
    int64_t own_points  # the same for seat 0, whose first move is being judged
    uint64_t stream  # for whatever is out of sight
    int seat  # that is to move
    bint dealt  # whether it has all that it moves with
    bint imagined  # whether its points are to be capped, as those of a piece from out of sight
    bint lost  # by the seat that moved
    bint finished  # without a loss
    # The search fills in the rest.
    int risk
    int64_t earned  # by seat 0 on the way here
    int64_t scoring  # that, and the points to come


# This has room for a node of any game.
cdef struct AnyNode:
    Head head
    vec[32] rest


# A game is these rules and this position.
cdef struct Game:
    size_t node_size
    int rivals  # who take turns with seat 0
    void* position  # what the player sees that no move changes
    # This brings the next piece, and whatever else happens between two moves.
    void (*deal)(const void* position, Head* node) noexcept nogil
    int (*list_moves)(const void* position, const Head* node, uint32_t* moves) noexcept nogil
    void (*play)(const void* position, Head* node, uint32_t move) noexcept nogil
    void (*pick_rows)(const void* position, const Head* node, Picked* picked) noexcept nogil
