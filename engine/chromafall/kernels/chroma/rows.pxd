# This module picks the evaluator's rows for a position of Chroma Drop.
# Each row of the board is read against its leading colour, which is the one that it is nearest to being.
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from chromafall.kernels.bitboard.board cimport CLASSIC_PLANES, filled
from chromafall.kernels.bitboard.planes cimport COLUMNS, Narrow, store
from chromafall.kernels.chroma.colours cimport HEIGHT, ORANGE, RED, WIDTH, YELLOW, mix
from chromafall.kernels.chroma.locks cimport State
from chromafall.kernels.search.net cimport Picked, pick
from chromafall.kernels.search.patterns cimport bit_length, either_way


cdef enum:
    FULL = (1 << WIDTH) - 1
    NOT_QUEUED = 3
    # These are the places of the groups of rows.
    HEIGHTS = 0
    SPOILT_HEIGHT = HEIGHTS + 3 * 15
    SHAPES_OF_ROWS = SPOILT_HEIGHT + 15 * 15
    COUNTS = SHAPES_OF_ROWS + 2 * 7875
    QUEUES = COUNTS + 7 * 4 * 3 * 3 * 3 * 2 * 3
    NEIGHBOURS = QUEUES + 2 * 4 * 7 * 4 * 2 * 4
    TOPS = NEIGHBOURS + 49 * 49
    SURFACES = TOPS + 7 * 7 * 7 * 7
    OUTLINES = SURFACES + 36 * 7 * 7
    INK = OUTLINES + 3125
    SUPPLIES = INK + 9 * 15 * 2
    TIMER = SUPPLIES + 9 * 5 * 3
    HELD = TIMER + 4 * 4 * 8 * 3 * 3
    TARGETS = HELD + 9 * 2 * 4 * 7
    TABLE_ROWS = TARGETS + 8 * 8 * 8


# These tables are filled in once.
cdef struct Lookups:
    uint16_t[1 << 3 * WIDTH] readings  # by a row's three planes: right cells, mixable cells, leading colour
    uint64_t[256] spread  # a byte's bits, one in each byte
    uint8_t[FULL + 1] counts
    uint16_t[FULL + 1] halves  # a mask's two halves as digits to base 5, each from the wall, a byte each


# A row is one row of the board, as it has been read.
cdef struct Row:
    int colour  # the leading one, or 0 for an empty row
    int right  # the count of its cells


cdef inline int read_row(int planes, const uint8_t* counts) noexcept nogil:
    cdef int[7] cells
    cdef int colour, x, one, other, mixable, merit, best = 0, reading = 0
    for colour in range(ORANGE + 1):
        cells[colour] = 0
    for x in range(WIDTH):
        colour = (planes >> x & 1) | (planes >> WIDTH + x & 1) << 1 | (planes >> 2 * WIDTH + x & 1) << 2
        cells[min(colour, ORANGE)] |= 1 << x
    for colour in range(RED, ORANGE + 1):
        mixable = 0
        for one in range(RED, YELLOW + 1):
            other = one % 3 + 1
            if mix(one, other) == colour:
                mixable = cells[one] | cells[other]
        merit = 5 * counts[cells[colour]] + 4 * counts[mixable]
        if merit > best:
            best, reading = merit, cells[colour] | mixable << WIDTH | colour << 2 * WIDTH
    return reading


cdef inline void fill_lookups(Lookups* lookups) noexcept nogil:
    cdef int i, x
    for i in range(256):
        for x in range(8):
            lookups.spread[i] |= <uint64_t>(i >> x & 1) << 8 * x
    for i in range(FULL + 1):
        for x in range(WIDTH):
            lookups.counts[i] += i >> x & 1
            lookups.halves[i] += (i >> x & 1) * (<const char*>b"\1\5\x19\x19\5\1")[x] << 8 * (x > 2)
    for i in range(1 << 3 * WIDTH):
        lookups.readings[i] = read_row(i, lookups.counts)


cdef inline int place_in_queue(const State* state, int colour) noexcept nogil:
    cdef int k
    for k in range(3):
        if state.targets[k] == colour:
            return k
    return NOT_QUEUED


cdef inline void pick_columns(
    const uint32_t* cells, uint32_t[CLASSIC_PLANES][COLUMNS] planes, const Row* rows, Picked* picked,
) noexcept nogil:
    """Pick by each column's height and top colour, beside its neighbours and the row that would come next."""
    cdef int[WIDTH] heights, tops
    cdef int x, y, k, outline = 0, mirrored = 0, before, after
    for x in range(WIDTH):
        y = heights[x] = bit_length(cells[x])
        tops[x] = 0
        for k in range(CLASSIC_PLANES):
            tops[x] |= (planes[k][x] << 1 >> y & 1) << k
        pick(picked, HEIGHTS + 15 * min(x, WIDTH - 1 - x) + y)
        k = rows[y - 1].colour if y else 0
        pick(picked, TOPS + ((min(tops[x], ORANGE) * 7 + k) * 7 + rows[y].colour) * 7 + rows[y].right)
    for x in range(WIDTH):
        before = 3 + max(-3, min(heights[x - 1] - heights[x], 3)) if x else 7
        after = 3 + max(-3, min(heights[x + 1] - heights[x], 3)) if x < WIDTH - 1 else 7
        k = either_way(before, after) * 7 + min(tops[x], ORANGE)
        pick(picked, SURFACES + k * 7 + rows[heights[x]].colour)
    for x in range(1, WIDTH):
        outline = 5 * outline + 2 + max(-2, min(heights[x] - heights[x - 1], 2))
        mirrored = 5 * mirrored + 2 + max(-2, min(heights[WIDTH - 1 - x] - heights[WIDTH - x], 2))
    pick(picked, OUTLINES + min(outline, mirrored))


cdef inline void pick_rows(
    const Lookups* lookups, const State* state, int held_shape, int held_colour, bint held_bleach,
    Picked* picked,
) noexcept nogil:
    cdef uint32_t[CLASSIC_PLANES][COLUMNS] planes
    cdef uint32_t[COLUMNS] columns
    cdef uint64_t[CLASSIC_PLANES][2] across  # a byte for each row
    cdef Row[HEIGHT + 1] rows
    cdef const uint8_t* counts = &lookups.counts[0]
    cdef int x, y, k, bits, reading, cells, right, mixable, wrong, buried, holes, shape, mixed, place
    cdef int tallest, above = 0, spoilt = 0, queued = 0, waiting = 0, lowest_open = 0
    store(filled(<Narrow*>state.board), columns)
    for k in range(CLASSIC_PLANES):
        store(state.board[k], planes[k])
        across[k][0] = across[k][1] = 0
        for x in range(WIDTH):
            across[k][0] |= lookups.spread[planes[k][x] & 255] << x
            across[k][1] |= lookups.spread[planes[k][x] >> 8] << x
    tallest = bit_length(columns[0] | columns[1] | columns[2] | columns[3] | columns[4] | columns[5])
    for y in range(tallest, HEIGHT + 1):
        rows[y] = Row(0, 0)
    for y in range(tallest - 1, -1, -1):
        bits = cells = 0
        for k in range(CLASSIC_PLANES):
            x = across[k][y >> 3] >> 8 * (y & 7) & FULL
            bits, cells = bits | x << WIDTH * k, cells | x
        reading = lookups.readings[bits]
        right, mixable = reading & FULL, reading >> WIDTH & FULL & ~above
        rows[y] = Row(reading >> 2 * WIDTH, counts[right])
        wrong, buried, holes = cells & ~right & ~above, cells & ~right & above, above & ~cells
        mixed, place = rows[y].colour > YELLOW, place_in_queue(state, rows[y].colour)
        shape = lookups.halves[right] + 2 * lookups.halves[wrong] + 3 * lookups.halves[buried]
        shape += 4 * lookups.halves[holes]
        pick(picked, SHAPES_OF_ROWS + 2 * either_way(shape & 255, shape >> 8) + mixed)
        k = (rows[y].right * 4 + min(counts[mixable], 3)) * 3 + min(counts[wrong & ~mixable], 2)
        k = (k * 3 + min(counts[buried], 2)) * 3 + min(counts[holes], 2)
        pick(picked, COUNTS + (k * 2 + mixed) * 3 + min(spoilt, 2))
        k = ((mixed * 4 + place) * 7 + rows[y].right) * 4 + min(counts[mixable], 3)
        pick(picked, QUEUES + (k * 2 + (buried | holes != 0)) * 4 + min(state.idle, 3))
        k = rows[y + 1].colour * 7 + rows[y + 1].right
        pick(picked, NEIGHBOURS + (rows[y].colour * 7 + rows[y].right) * 49 + k)
        spoilt += buried | holes != 0
        if right == FULL:
            queued, waiting = queued | 1 << place, waiting + (place == NOT_QUEUED)
        elif not buried | holes:
            lowest_open = rows[y].colour
        above |= cells
    pick_columns(columns, planes, rows, picked)
    pick(picked, SPOILT_HEIGHT + spoilt * 15 + tallest)
    pick(picked, INK + (state.ink * 15 + spoilt) * 2 + state.ink_spent)
    pick(picked, SUPPLIES + (state.ink * 5 + state.rerolls) * 3 + <int>(state.pieces % 3))
    k = (min(state.idle, 3) * 4 + <int>min(state.combo, 3)) * 8 + (queued & 7)
    pick(picked, TIMER + (k * 3 + min(waiting, 2)) * 3 + min(state.rerolls, 2))
    pick(picked, HELD + (((held_shape + 1) * 2 + held_bleach) * 4 + held_colour) * 7 + lowest_open)
    pick(picked, TARGETS + (state.targets[0] * 8 + state.targets[1]) * 8 + lowest_open)
