# This module picks the evaluator's rows for a board of Tetcolor or Duo.
from libc.stdint cimport uint32_t

from chromafall.kernels.bitboard.board cimport (
    CLASSIC_PLANES, ICE, PLANES, SPECIAL, filled, nonzero, with_code,
)
from chromafall.kernels.bitboard.planes cimport (
    COLUMNS, Plane, both, count, either, store, up, without,
)
from chromafall.kernels.bitboard.runs cimport run_gaps
from chromafall.kernels.falling.landings cimport lowest_bit, with_all_below
from chromafall.kernels.search.net cimport Picked, pick
from chromafall.kernels.search.patterns cimport (
    PATTERN_ROWS, SIZES, Columns, Probes, add_probe, colour_at, depth_class, pick_columns, pick_probes,
    read_columns, read_like,
)
from chromafall.kernels.tetcolor.passes cimport ChainResult, run_chain
from chromafall.kernels.tetcolor.play cimport MAX_SHAPES, Position, cell_at, points_of


# These are the places of the groups of rows.
cdef enum:
    STYLES = PATTERN_ROWS
    HOLES = STYLES + 2 * (MAX_SHAPES + 1) * 8
    ENTRY = HOLES + SIZES * 8
    SPECIALS = ENTRY + 25 * 25
    ROW_FILLS = SPECIALS + 16 * 3 * 3 * 4
    TABLE_ROWS = ROW_FILLS + 11 * 3 * 3


cdef inline void probe(
    const Position* position, Plane* board, const Columns* columns, int colour, Plane places, bint arcade,
    Probes* probes,
) noexcept nogil:
    """Put one block of a colour in each of these places, and resolve."""
    cdef Plane* planes = <Plane*>position.planes
    cdef Plane[PLANES] tried
    cdef Plane cell
    cdef ChainResult result
    cdef uint32_t[COLUMNS] found
    cdef uint32_t lanes = 0
    cdef int x, k
    store(places, found)
    for x in range(position.width):
        lanes |= (found[x] != 0) << x
    while lanes:
        x = lowest_bit(lanes)
        lanes &= lanes - 1
        cell = cell_at(planes, x, columns.heights[x + 1])
        for k in range(PLANES if arcade else CLASSIC_PLANES):
            tried[k] = either(board[k], cell) if colour >> k & 1 else board[k]
        run_chain(<Plane*>tried, planes[0], position.rows_clear, arcade, &result, NULL)
        add_probe(probes, colour, points_of(&result), result.destroyed)


cdef inline void pick_specials(
    const Position* position, Plane* board, const Columns* columns, Picked* picked,
) noexcept nogil:
    """Pick by each special's kind, its depth, its height, and how many of its colour it touches."""
    cdef uint32_t[5][COLUMNS] bits
    cdef const uint32_t* like
    cdef uint32_t near
    cdef int x, y, k, kind, touching, place
    store(either(nonzero(board + SPECIAL), board[ICE]), bits[4])
    for k in range(4):
        store(board[SPECIAL + k], bits[k])
    for x in range(position.width):
        while bits[4][x]:
            y = lowest_bit(bits[4][x])
            bits[4][x] &= bits[4][x] - 1
            kind = 0
            for k in range(4):
                kind |= (bits[k][x] >> y & 1) << k
            like = &columns.like[colour_at(columns, x + 1, y)][x]
            near = (like[0] << 1 >> y & 7) | (like[1] << 1 >> y & 5) << 3 | (like[2] << 1 >> y & 7) << 6
            touching = (near != 0) + (near & near - 1 != 0)
            place = 4 * depth_class(columns.heights[x + 1] - 1 - y) + 4 * y // position.height
            pick(picked, SPECIALS + (kind * 3 + touching) * 12 + place)


cdef inline void pick_row_fills(const Columns* columns, Picked* picked) noexcept nogil:
    """Pick by how full each row is, how many of its gaps are covered, and how far down it lies."""
    cdef uint32_t[4] digits  # of each row's count of blocks
    cdef uint32_t carry, holes, one_hole = 0, more_holes = 0
    cdef int x, y, k, blocks
    digits[0] = digits[1] = digits[2] = digits[3] = 0
    for x in range(1, columns.width + 1):
        carry = columns.filled[x]
        holes = ~carry & (1u << columns.heights[x]) - 1
        one_hole, more_holes = one_hole | holes, more_holes | one_hole & holes
        for k in range(4):
            digits[k], carry = digits[k] ^ carry, digits[k] & carry
    for y in range(columns.tallest):
        blocks = 0
        for k in range(4):
            blocks |= (digits[k] >> y & 1) << k
        k = (one_hole >> y & 1) + (more_holes >> y & 1)
        pick(picked, ROW_FILLS + (blocks * 3 + k) * 3 + min((columns.tallest - y) // 4, 2))


cdef inline void pick_rows(
    const Position* position, Plane* board, bint arcade, Picked* picked,
) noexcept nogil:
    cdef Plane field = (<Plane*>position.planes)[0], cells = filled(board), like
    cdef Plane covered = with_all_below(cells), open_cells = without(field, covered)
    cdef Plane tops = without(open_cells, up(open_cells, 1))
    cdef Columns columns
    cdef Probes probes
    cdef int colour, blocks = count(cells), area = position.width * position.height
    cdef int size = 8 * blocks // (area + 1), middle = (position.width + 1) // 2
    read_columns(&columns, board, cells, position.width)
    read_like(&columns, 0, without(cells, cells))
    probes.most_removed = probes.triggers = 0
    for colour in range(1, 7):
        like = with_code(cells, board, colour)
        read_like(&columns, colour, like)
        probes.buckets[colour - 1] = 0
        probe(position, board, &columns, colour, both(run_gaps(like), tops), arcade, &probes)
    pick_columns(&columns, 6, position.height, picked)
    pick_probes(&columns, &probes, blocks, area, picked)
    pick(picked, STYLES + (2 * position.shape_count + (position.draw_size > 0)) * 8 + size)
    pick(picked, HOLES + min(count(covered) - blocks, SIZES - 1) * 8 + size)
    # A piece enters over the middle columns, and must get past their neighbours.
    cdef int entry = max(columns.heights[middle], columns.heights[position.width + 1 - middle])
    pick(picked, ENTRY + 25 * entry + max(
        columns.heights[middle - 1], columns.heights[position.width + 2 - middle]
    ))
    if arcade:
        pick_specials(position, board, &columns, picked)
    if position.rows_clear:
        pick_row_fills(&columns, picked)
