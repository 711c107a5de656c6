# This module finds full rows, and the runs of every colour at once.
from chromafall.kernels.bitboard.planes cimport (
    Plane, both, differ, down, either, left, right, shifted, up, whole_rows, without,
)


cdef inline Plane run_middles(Plane* colour, Plane cells, int dx, int dy) noexcept nogil:
    """Return the cells that have their own colour on both sides, along one axis."""
    cdef Plane unlike = differ(colour[0], shifted(colour[0], -dx, -dy))
    unlike = either(unlike, differ(colour[1], shifted(colour[1], -dx, -dy)))
    unlike = either(unlike, differ(colour[2], shifted(colour[2], -dx, -dy)))
    cdef Plane like_next = without(cells, unlike)
    return both(like_next, shifted(like_next, dx, dy))


cdef inline Plane find_runs(Plane* colour, Plane cells) noexcept nogil:
    cdef Plane across = run_middles(colour, cells, 1, 0)
    cdef Plane upright = run_middles(colour, cells, 0, 1)
    cdef Plane rising = run_middles(colour, cells, 1, 1)
    cdef Plane falling = run_middles(colour, cells, 1, -1)
    cdef Plane found = either(either(across, upright), either(rising, falling))
    found = either(found, either(up(upright, 1), down(upright, 1)))
    found = either(found, right(either(across, either(up(rising, 1), down(falling, 1)))))
    return either(found, left(either(across, either(down(rising, 1), up(falling, 1)))))


cdef inline Plane run_gaps_along(Plane cells, int dx, int dy) noexcept nogil:
    cdef Plane before = shifted(cells, dx, dy), after = shifted(cells, -dx, -dy)
    cdef Plane ends = either(both(before, shifted(before, dx, dy)), both(after, shifted(after, -dx, -dy)))
    return either(ends, both(before, after))


cdef inline Plane run_gaps(Plane cells) noexcept nogil:
    """Return the places that would make a run with two of these cells."""
    cdef Plane straight = either(run_gaps_along(cells, 1, 0), run_gaps_along(cells, 0, 1))
    return either(straight, either(run_gaps_along(cells, 1, 1), run_gaps_along(cells, 1, -1)))


cdef inline Plane full_rows(Plane cells, Plane field) noexcept nogil:
    return without(field, whole_rows(without(field, cells)))
