# This module holds the two learned nets, Scoring and Safety, in whole numbers.
# A position picks some rows of a table, and those are added up. Each net has half of every row.
from libc.stdint cimport int16_t, int64_t, uint16_t, uint32_t

cimport chromafall.kernels.bitboard.vectors as v


cdef enum:
    LANES = 16  # of one net
    SCORING = 0  # the first lane of each net
    SAFETY = LANES
    ROW = 2 * LANES
    MAX_PICKED = 640
    RANDOM_ROWS = 256  # training starts with noise in these, so a game keeps its heights there
    ONE = 1024  # in a net's output, a discount or a share
    CERTAIN = 1 << 20  # a risk of 100%


# These are the rows that a position picks. A row may be picked more than once.
cdef struct Picked:
    int count
    uint32_t[MAX_PICKED] rows


cdef inline void pick(Picked* picked, int row) noexcept nogil:
    picked.rows[picked.count] = row
    picked.count += 1


cdef inline void add_rows(const int16_t* table, const Picked* picked, int16_t* sums) noexcept nogil:
    cdef v.vec a = v.v_zero(), b = a, c = a, d = a
    cdef const uint16_t* row
    cdef int i
    for i in range(picked.count):
        row = <const uint16_t*>table + picked.rows[i] * ROW
        a, b = v.v_add16(a, v.v_load16(row)), v.v_add16(b, v.v_load16(row + 8))
        c, d = v.v_add16(c, v.v_load16(row + 16)), v.v_add16(d, v.v_load16(row + 24))
    v.v_store16(<uint16_t*>sums, a)
    v.v_store16(<uint16_t*>sums + 8, b)
    v.v_store16(<uint16_t*>sums + 16, c)
    v.v_store16(<uint16_t*>sums + 24, d)


cdef inline int slope(const int16_t* sums, int lane) noexcept nogil:
    """Lane 0 counts twice. The others count only while positive, for and against in turn."""
    return 2 if lane == 0 else (sums[lane] > 0) * (2 * (lane & 1) - 1)


cdef inline int output(const int16_t* sums) noexcept nogil:
    cdef int lane, total = 0
    for lane in range(LANES):
        total += slope(sums, lane) * sums[lane]
    return total


cdef inline int chance(int odds) noexcept nogil:
    """Turn a logarithm of odds, to base 2 and in ONEs, into a share of CERTAIN."""
    cdef int size = min(odds if odds > 0 else -odds, 24 * ONE), part = size % ONE
    cdef int64_t power = CERTAIN - part * (688 - 176 * part // ONE)  # a parabola that is near 2^-part
    power >>= size // ONE
    cdef int lesser = <int>(power * CERTAIN // (power + CERTAIN))
    return CERTAIN - lesser if odds > 0 else lesser
