# This module runs the chain after a lock in Tetcolor and Duo: find, strike, waves, collapse, and again.
from libc.stdint cimport uint16_t, uint64_t

from chromafall.kernels.bitboard.board cimport CLASSIC_PLANES, COLOUR, ICE, PLANES, filled, remove, stones
from chromafall.kernels.bitboard.collapse cimport collapse
from chromafall.kernels.bitboard.planes cimport (
    MAX_CELLS, Plane, any_set, both, count, either, empty_like, without,
)
from chromafall.kernels.bitboard.runs cimport find_runs, full_rows
from chromafall.kernels.tetcolor.waves cimport armed_among, blast


cdef enum:
    STRIKE = 0
    WAVE = 1
    COLLAPSE = 2
    # A cell is struck at most twice, each time with a collapse, and goes off at most once.
    MAX_STEPS = 5 * MAX_CELLS
    STEP_PLANES = PLANES + 1
    MAX_EXACT_PASSES = 47  # a longer chain's score may not fit 63 bits


# A chain result holds the score and the counts of one whole chain.
cdef struct ChainResult:
    uint64_t score  # modulo 2^64; the exact score comes from points and blasted
    int passes
    int waves
    int destroyed  # by passes and waves together
    int blasted  # by waves, a point each
    uint16_t[MAX_CELLS] points  # of each pass, before its multiplier


# A trace records each step of a chain, so that play can show it.
cdef struct Trace:
    int steps
    char[MAX_STEPS] kinds
    void* planes  # for each step: the board after it, then its armed (or fixed) cells


cdef inline object exact_score(const ChainResult* result):
    if result.passes <= MAX_EXACT_PASSES:
        return result.score
    score = <object>result.blasted
    for k in range(result.passes):
        score += <object>result.points[k] << <object>k
    return score


cdef inline void record(Trace* trace, char kind, Plane* board, Plane gone, Plane marked) noexcept nogil:
    if trace == NULL:
        return
    cdef Plane* step = <Plane*>trace.planes + trace.steps * STEP_PLANES
    cdef int k
    for k in range(PLANES):
        step[k] = without(board[k], gone)
    step[PLANES] = marked
    trace.kinds[trace.steps] = kind
    trace.steps += 1


cdef inline Plane thaw(Plane* board, Plane struck, Plane* anchors) noexcept nogil:
    """Take the ice off the struck cells, and return those that had none."""
    cdef Plane bare = without(struck, board[ICE])
    anchors[0] = either(anchors[0], both(struck, board[ICE]))
    board[ICE] = without(board[ICE], struck)
    return bare


cdef inline void run_chain(
    Plane* board, Plane field, bint rows_clear, bint arcade, ChainResult* result, Trace* trace,
) noexcept nogil:
    """Pass a constant for `arcade`, and NULL for no trace, and the compiler drops what is unused."""
    cdef int planes = PLANES if arcade else CLASSIC_PLANES
    cdef uint64_t multiplier = 1
    cdef Plane gone, armed, anchors, area
    cdef int n, points
    result.score = result.passes = result.waves = result.destroyed = result.blasted = 0
    while True:
        gone = find_runs(board + COLOUR, filled(board))
        if rows_clear:
            gone = either(gone, full_rows(filled(board), field))
        anchors = armed = empty_like(field)
        if not any_set(gone):
            return
        if arcade:
            gone = without(thaw(board, gone, &anchors), stones(board))
            if not any_set(either(gone, anchors)):
                return
            armed = armed_among(board, gone)
        n = count(gone)
        if n:
            points = n * (n + 1) >> 1
            result.points[result.passes] = <uint16_t>points
            result.score += points * multiplier
            result.passes += 1
            result.destroyed += n
            multiplier *= 2
        record(trace, STRIKE, board, gone, armed)

        while arcade and any_set(armed):
            area = blast(board, armed)
            remove(board, planes, gone)
            gone = thaw(board, both(area, filled(board)), &anchors)
            armed = armed_among(board, gone)
            n = count(gone)
            result.score += n
            result.blasted += n
            result.destroyed += n
            result.waves += 1
            record(trace, WAVE, board, gone, armed)

        remove(board, planes, gone)
        if arcade:
            anchors = either(both(anchors, filled(board)), stones(board))
        collapse(board, planes, anchors, field)
        record(trace, COLLAPSE, board, empty_like(field), anchors)
