# This module lists a piece's landings quickly, for the search and for learners.
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from chromafall.kernels.bitboard.planes cimport COLUMNS, Plane, down, either, store, without
from chromafall.kernels.falling.moves cimport FitMap, Spot, find_placements, spawn_spot
from chromafall.kernels.falling.shapes cimport MAX_SIDE, Pose, ShapeTable


# A move holds a spot's column, row and pose in its lowest bits. A game may use those from here up.
cdef enum:
    SPOT_BITS = 12


cdef inline uint32_t move_to(int x, int y, int turns) noexcept nogil:
    return x | y << 4 | turns << 9


cdef inline int column_of(uint32_t move) noexcept nogil:
    return move & 15


cdef inline int row_of(uint32_t move) noexcept nogil:
    return move >> 4 & 31


cdef inline int turns_of(uint32_t move) noexcept nogil:
    return move >> 9 & 3


cdef inline int lowest_bit(uint32_t bits) noexcept nogil:
    cdef const char* places = (
        b"\x00\x01\x1c\x02\x1d\x0e\x18\x03\x1e\x16\x14\x0f\x19\x11\x04\x08"
        b"\x1f\x1b\x0d\x17\x15\x13\x10\x07\x1a\x0c\x12\x06\x0b\x05\x0a\x09"
    )
    return places[<uint32_t>((bits & (~bits + 1)) * 0x077CB531u) >> 27]  # by a de Bruijn sequence


cdef inline Plane with_all_below(Plane cells) noexcept nogil:
    cells = either(cells, down(cells, 1))
    cells = either(cells, down(cells, 2))
    cells = either(cells, down(cells, 4))
    cells = either(cells, down(cells, 8))
    return either(cells, down(down(cells, 8), 8))


cdef inline void find_equal_poses(ShapeTable* table, const int* codes, int* same_as) noexcept nogil:
    cdef uint64_t[4][2] pictures  # a byte for each cell of a pose's square
    cdef Pose* pose
    cdef int turns, other, i, at
    for turns in range(4):
        pose, same_as[turns] = &table.poses[turns], turns
        pictures[turns][0] = pictures[turns][1] = 0
        for i in range(table.blocks):
            at = pose.y[i] * MAX_SIDE + pose.x[i]
            pictures[turns][at >> 3] |= <uint64_t>(codes[i] | 128) << 8 * (at & 7)
        for other in range(turns - 1, -1, -1):
            if pictures[other][0] == pictures[turns][0] and pictures[other][1] == pictures[turns][1]:
                same_as[turns] = other


cdef inline int list_landings(
    Plane empty, ShapeTable* table, const int* codes, int width, int height, uint32_t* moves,
) noexcept nogil:
    """List each different place where a new piece can come to rest, and return how many there are."""
    cdef Plane[4] resting
    cdef uint32_t[COLUMNS] columns
    cdef int[4] same_as
    cdef int turns, x, count = 0
    find_equal_poses(table, codes, same_as)
    find_placements(empty, table, spawn_spot(table, width, height), <Plane*>resting)
    for turns in range(4):
        resting[same_as[turns]] = either(resting[same_as[turns]], resting[turns])
    for turns in range(4):
        if same_as[turns] == turns:
            store(resting[turns], columns)
            for x in range(width):
                while columns[x]:
                    moves[count] = move_to(x, lowest_bit(columns[x]), turns)
                    columns[x] &= columns[x] - 1
                    count += 1
    return count


cdef inline void map_landings(
    Plane empty, ShapeTable* table, const int* codes, Spot start, FitMap* landings,
) noexcept nogil:
    """Mark each different place where a piece can come to rest, in the first pose that reaches it."""
    cdef Plane[4] resting
    cdef int[4] same_as
    cdef int turns, other
    find_equal_poses(table, codes, same_as)
    find_placements(empty, table, start, <Plane*>resting)
    for turns in range(4):
        for other in range(turns):
            if same_as[other] == same_as[turns]:
                resting[turns] = without(resting[turns], resting[other])
        store(resting[turns], landings.columns[turns])


cdef inline void write_mask(const FitMap* landings, int width, int height, uint8_t* mask) noexcept nogil:
    """Set each landing's byte in a mask of zeros, which goes by turns, then x, then y."""
    cdef uint32_t rows
    cdef int turns, x
    for turns in range(4):
        for x in range(width):
            rows = landings.columns[turns][x]
            while rows:
                mask[(turns * width + x) * height + lowest_bit(rows)] = 1
                rows &= rows - 1


cdef inline uint32_t checked_move(ShapeTable* table, spot, int width, int height) except? 0:
    cdef int x = spot[0], y = spot[1], turns = spot[2] & 3
    if not (0 <= x <= width - table.poses[turns].width and 0 <= y <= height - table.poses[turns].height):
        raise ValueError(f"{spot} is not on the board")
    return move_to(x, y, turns)
