# A board is an array of planes: plane k holds bit k of every cell's code.
# Bits 0-2 are the colour (0 for empty), 3-5 the special, and 6 the ice.
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memcpy, memset

from chromafall.kernels.bitboard.planes cimport (
    COLUMNS, MAX_CELLS, MAX_HEIGHT, MAX_WIDTH, Plane, both, either, load_box, store, without,
)
from chromafall.kernels.bitboard.packing cimport SLACK, read_rows, transpose, write_rows


cdef enum:
    COLOUR = 0
    SPECIAL = 3
    ICE = 6
    CLASSIC_PLANES = 3
    PLANES = 7


cdef enum:
    BOMB = 1
    HORIZONTAL = 2
    VERTICAL = 3
    LIGHTNING = 4
    MEGA = 5
    ACTIVATOR = 6
    STONE = 7


cdef inline int check_size(int width, int height) except -1:
    if not (0 < width <= MAX_WIDTH and 0 < height <= MAX_HEIGHT):
        raise ValueError(f"no kernel for a field of {width} x {height}")
    return 0


cdef inline Plane nonzero(Plane* bits) noexcept nogil:
    """Return the cells whose three-bit code is not 0."""
    return either(either(bits[0], bits[1]), bits[2])


cdef inline Plane with_code(Plane among, Plane* bits, int code) noexcept nogil:
    among = both(among, bits[0]) if code & 1 else without(among, bits[0])
    among = both(among, bits[1]) if code & 2 else without(among, bits[1])
    return both(among, bits[2]) if code & 4 else without(among, bits[2])


cdef inline Plane filled(Plane* board) noexcept nogil:
    return nonzero(board + COLOUR)


cdef inline Plane stones(Plane* board) noexcept nogil:
    return with_code(board[SPECIAL], board + SPECIAL, STONE)


cdef inline void remove(Plane* board, int planes, Plane cells) noexcept nogil:
    cdef int k
    for k in range(planes):
        board[k] = without(board[k], cells)


cdef inline void pack(Plane* board, const uint8_t* cells, int width, int height) noexcept nogil:
    """Turn a byte for each cell, row by row from the floor, into PLANES planes."""
    cdef uint8_t[MAX_CELLS + SLACK] padded
    cdef Plane[8] bits
    cdef Plane inside
    cdef int k
    memcpy(padded, cells, width * height)
    memset(padded + width * height, 0, SLACK)
    load_box(&inside, 0, 0, width, height)
    read_rows(<Plane*>bits, padded, width, height)
    transpose(<Plane*>bits, 8)
    for k in range(PLANES):
        # No special or ice without a block, whatever the caller sent: the rules count on it.
        board[k] = both(bits[k], inside if k < SPECIAL else filled(board))


cdef inline void unpack(Plane* board, uint8_t* cells, int width, int height, bint top_first) noexcept nogil:
    cdef uint8_t[MAX_CELLS + SLACK] padded
    write_rows(board, PLANES, padded, width, height, top_first)
    memcpy(cells, padded, width * height)


cdef inline list list_cells(Plane cells):
    """Return a plane's cells as (x, y), column by column."""
    cdef uint32_t[COLUMNS] columns
    cdef int x, y
    cdef list found = []
    store(cells, columns)
    for x in range(COLUMNS):
        if not columns[x]:
            continue
        for y in range(32):
            if columns[x] >> y & 1:
                found.append((x, y))
    return found
