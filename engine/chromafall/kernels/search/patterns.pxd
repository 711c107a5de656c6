# This module picks the evaluator's rows for the games in which three of a colour in a line clear.
# No row depends on which colour is which, or on left and right.
from libc.stdint cimport int64_t, uint32_t

from chromafall.kernels.bitboard.planes cimport COLUMNS, Plane, store
from chromafall.kernels.search.net cimport Picked, pick


cdef enum:
    BUCKETS = 40  # of points
    SIZES = 32  # of a count that has been scaled down to fit
    # These are the places of the groups of rows.
    HEIGHTS = 0
    STEPS = HEIGHTS + 5 * 25
    WINDOWS = STEPS + 55 * 4
    TOPS = WINDOWS + 528 * 16 * 3
    TALLEST = TOPS + 378 * 12
    PROBES = TALLEST + 25 * SIZES
    BEST_PROBE = PROBES + 6 * BUCKETS
    LEFT_OVER = BEST_PROBE + BUCKETS * SIZES
    TRIGGERS = LEFT_OVER + SIZES * SIZES
    PATTERN_ROWS = TRIGGERS + SIZES


# These are a board's columns as numbers. Column x is at x + 1, between two walls.
cdef struct Columns:
    int width
    int tallest
    int[COLUMNS + 2] heights
    uint32_t[COLUMNS + 2] filled
    uint32_t[3][COLUMNS] colour_bits
    uint32_t[8][COLUMNS + 2] like  # for each colour, the cells that match it


# Probes are what one more block of each colour would do, in the best place for it.
cdef struct Probes:
    int[6] buckets  # of the points
    int most_removed
    int triggers  # the places and colours that would clear anything


cdef inline int bit_length(uint32_t bits) noexcept nogil:
    cdef int shift = (bits > 0xFFFF) << 4, length = shift
    bits >>= shift
    shift = (bits > 0xFF) << 3
    bits, length = bits >> shift, length + shift
    shift = (bits > 0xF) << 2
    return length + shift + (<const char*>b"\0\1\2\2\3\3\3\3\4\4\4\4\4\4\4\4")[bits >> shift]


cdef inline int bucket_of(int64_t points) noexcept nogil:
    """Sort points into half octaves."""
    cdef int length = bit_length(<uint32_t>min(points, 1 << 19))
    return length if length < 2 else 2 * length - 2 + <int>(min(points, 1 << 19) >> length - 2 & 1)


cdef inline int either_way(int one, int other) noexcept nogil:
    """Number a pair of numbers, whichever comes first."""
    cdef int greater = max(one, other)
    return (greater * (greater + 1) >> 1) + min(one, other)


cdef inline int in_threes(uint32_t bits) noexcept nogil:
    """Read three bits as digits to base 3."""
    return (<const char*>b"\0\1\3\4\x09\x0a\x0c\x0d")[bits & 7]


cdef inline void read_columns(Columns* columns, Plane* board, Plane cells, int width) noexcept nogil:
    """Fill in all but `like`."""
    cdef int x
    store(cells, &columns.filled[1])
    for x in range(3):
        store(board[x], columns.colour_bits[x])
    columns.width, columns.tallest = width, 0
    columns.filled[0] = columns.filled[width + 1] = 0xFFFFFFFFu
    for x in range(1, width + 1):
        columns.heights[x] = bit_length(columns.filled[x])
        columns.tallest = max(columns.tallest, columns.heights[x])


cdef inline void read_like(Columns* columns, int colour, Plane cells) noexcept nogil:
    store(cells, &columns.like[colour][1])
    columns.like[colour][0] = 0


cdef inline int colour_at(const Columns* columns, int x, int y) noexcept nogil:
    return (
        (columns.colour_bits[0][x - 1] >> y & 1) | (columns.colour_bits[1][x - 1] >> y & 1) << 1
        | (columns.colour_bits[2][x - 1] >> y & 1) << 2
    )


cdef inline int depth_class(int depth) noexcept nogil:
    return (depth > 0) + (depth > 2)


cdef inline void pick_windows(const Columns* columns, int x, int colours, Picked* picked) noexcept nogil:
    """For each block, pick by which cells share its colour in a window 3 wide and 5 tall."""
    cdef int y, colour, middle, count = picked.count, height = columns.heights[x]
    cdef const uint32_t* like
    for y in range(height):
        colour = colour_at(columns, x, y)
        like = &columns.like[colour][x]
        middle = like[0] << 2 >> y
        picked.rows[count] = WINDOWS + depth_class(height - 1 - y) + 3 * (
            16 * either_way(like[-1] << 2 >> y & 31, like[1] << 2 >> y & 31) + (middle & 3 | middle >> 1 & 12)
        )
        count += <unsigned int>(colour - 1) < <unsigned int>colours
    picked.count = count


cdef inline int three_cells(const Columns* columns, int colour, int x, int y) noexcept nogil:
    """Number the cells at, under and over a place, each as empty, another colour or this one."""
    return in_threes((columns.filled[x] << 1 | 1) >> y) + in_threes(columns.like[colour][x] << 1 >> y)


cdef inline void pick_tops(const Columns* columns, int x, int colours, Picked* picked) noexcept nogil:
    cdef int depth, y, colour, middle
    for depth in range(min(2, columns.heights[x])):
        y = columns.heights[x] - 1 - depth
        colour = colour_at(columns, x, y)
        if 0 < colour <= colours:
            middle = three_cells(columns, colour, x, y)
            pick(picked, TOPS + middle % 3 + middle // 9 * 3 + 12 * either_way(
                three_cells(columns, colour, x - 1, y), three_cells(columns, colour, x + 1, y)
            ))


cdef inline int step_to(const Columns* columns, int x, int other) noexcept nogil:
    if not 0 < other <= columns.width:
        return 9
    return 4 + max(-4, min(columns.heights[other] - columns.heights[x], 4))


cdef inline void pick_columns(const Columns* columns, int colours, int rows, Picked* picked) noexcept nogil:
    """Pick the rows for each column of a board that is `rows` high. Only the first `colours` make runs."""
    cdef int x, steps
    for x in range(1, columns.width + 1):
        pick(picked, HEIGHTS + 25 * min(x - 1, columns.width - x) + columns.heights[x])
        steps = either_way(step_to(columns, x, x - 1), step_to(columns, x, x + 1))
        pick(picked, STEPS + 4 * steps + 4 * columns.heights[x] // (rows + 1))
        pick_windows(columns, x, colours, picked)
        pick_tops(columns, x, colours, picked)


cdef inline void add_probe(Probes* probes, int colour, int64_t points, int removed) noexcept nogil:
    probes.buckets[colour - 1] = max(probes.buckets[colour - 1], bucket_of(points))
    probes.most_removed = max(probes.most_removed, removed)
    probes.triggers += 1


cdef inline void pick_probes(
    const Columns* columns, const Probes* probes, int blocks, int cells, Picked* picked,
) noexcept nogil:
    """Pick the rows for the probes, and for how full the board is before and after the greatest."""
    cdef int colour, other, rank, best = 0, size = (SIZES - 1) * blocks // cells
    for colour in range(6):
        rank = 0
        for other in range(6):
            rank += 8 * probes.buckets[other] + other > 8 * probes.buckets[colour] + colour
        pick(picked, PROBES + rank * BUCKETS + probes.buckets[colour])
        best = max(best, probes.buckets[colour])
    pick(picked, TALLEST + columns.tallest * SIZES + size)
    pick(picked, BEST_PROBE + best * SIZES + size)
    pick(picked, LEFT_OVER + size * SIZES + (SIZES - 1) * max(0, blocks - probes.most_removed) // cells)
    pick(picked, TRIGGERS + min(probes.triggers, SIZES - 1))
