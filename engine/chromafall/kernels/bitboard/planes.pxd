# A plane is one bit for each cell of a field, with a vector lane for each column and the floor in bit 0.
# Rules are written over the fused type Plane, and compiled once for each size.
from libc.stdint cimport uint8_t, uint16_t, uint32_t

cimport chromafall.kernels.bitboard.vectors as v


cdef enum:
    COLUMNS = 12  # that a Wide plane has room for
    MAX_WIDTH = 10
    MAX_HEIGHT = 24
    MAX_CELLS = 240


# A Narrow plane holds a field of up to 8 x 16 in one vector.
cdef struct Narrow:
    v.vec p


# A Wide plane holds a field of up to 12 x 32.
cdef struct Wide:
    v.wide p


# A Plane is a plane of either size.
ctypedef fused Plane:
    Narrow
    Wide


cdef inline bint is_narrow(int width, int height) noexcept nogil:
    return width <= 8 and height <= 16


cdef inline Plane both(Plane a, Plane b) noexcept nogil:
    if Plane is Narrow:
        return Narrow(v.v_and(a.p, b.p))
    else:
        return Wide(v.w_and(a.p, b.p))


cdef inline Plane either(Plane a, Plane b) noexcept nogil:
    if Plane is Narrow:
        return Narrow(v.v_or(a.p, b.p))
    else:
        return Wide(v.w_or(a.p, b.p))


cdef inline Plane differ(Plane a, Plane b) noexcept nogil:
    if Plane is Narrow:
        return Narrow(v.v_xor(a.p, b.p))
    else:
        return Wide(v.w_xor(a.p, b.p))


cdef inline Plane without(Plane a, Plane b) noexcept nogil:
    if Plane is Narrow:
        return Narrow(v.v_without(a.p, b.p))
    else:
        return Wide(v.w_without(a.p, b.p))


cdef inline Plane plus(Plane a, Plane b) noexcept nogil:
    """Add the planes column by column, as numbers."""
    if Plane is Narrow:
        return Narrow(v.v_add16(a.p, b.p))
    else:
        return Wide(v.w_add(a.p, b.p))


cdef inline Plane minus(Plane a, Plane b) noexcept nogil:
    if Plane is Narrow:
        return Narrow(v.v_sub16(a.p, b.p))
    else:
        return Wide(v.w_sub(a.p, b.p))


cdef inline Plane striped_like(Plane like, uint8_t rows) noexcept nogil:
    """Return a plane that repeats these eight rows, beyond the field's edge too."""
    if Plane is Narrow:
        return Narrow(v.v_bytes(rows))
    else:
        return Wide(v.w_bytes(rows))


cdef inline Plane empty_like(Plane like) noexcept nogil:
    return striped_like(like, 0)


cdef inline Plane up(Plane a, int rows) noexcept nogil:
    if Plane is Narrow:
        return Narrow(v.v_up16(a.p, rows))
    else:
        return Wide(v.w_up(a.p, rows))


cdef inline Plane down(Plane a, int rows) noexcept nogil:
    if Plane is Narrow:
        return Narrow(v.v_down16(a.p, rows))
    else:
        return Wide(v.w_down(a.p, rows))


cdef inline Plane left(Plane a) noexcept nogil:
    if Plane is Narrow:
        return Narrow(v.v_next16(a.p))
    else:
        return Wide(v.w_next(a.p))


cdef inline Plane right(Plane a) noexcept nogil:
    if Plane is Narrow:
        return Narrow(v.v_prev16(a.p))
    else:
        return Wide(v.w_prev(a.p))


cdef inline Plane shifted(Plane a, int dx, int dy) noexcept nogil:
    cdef int _
    for _ in range(dx):
        a = right(a)
    for _ in range(-dx):
        a = left(a)
    return up(a, dy) if dy >= 0 else down(a, -dy)


cdef inline Plane whole_rows(Plane a) noexcept nogil:
    """Return every row that has a bit in it, beyond the field's edge too."""
    if Plane is Narrow:
        return Narrow(v.v_or_lanes16(a.p))
    else:
        return Wide(v.w_or_lanes(a.p))


cdef inline Plane whole_columns(Plane a) noexcept nogil:
    if Plane is Narrow:
        return Narrow(v.v_nonzero16(a.p))
    else:
        return Wide(v.w_nonzero(a.p))


cdef inline Plane all_if_any(Plane a) noexcept nogil:
    """Return every cell if any is set, and otherwise none, without a branch to mispredict."""
    return whole_columns(whole_rows(a))


cdef inline bint any_set(Plane a) noexcept nogil:
    if Plane is Narrow:
        return v.v_any(a.p)
    else:
        return v.w_any(a.p)


cdef inline int count(Plane a) noexcept nogil:
    if Plane is Narrow:
        return v.v_sum_bytes(v.v_popcount(a.p))
    else:
        return v.w_count(a.p)


cdef inline void load(Plane* a, const uint32_t* columns) noexcept nogil:
    """Read a plane from COLUMNS numbers, one for each column."""
    cdef uint16_t[8] narrow
    cdef int x
    if Plane is Narrow:
        for x in range(8):
            narrow[x] = <uint16_t>columns[x]
        a.p = v.v_load16(narrow)
    else:
        a.p = v.w_load(columns)


cdef inline void store(Plane a, uint32_t* columns) noexcept nogil:
    cdef uint16_t[8] narrow
    cdef int x
    if Plane is Narrow:
        v.v_store16(narrow, a.p)
        for x in range(COLUMNS):
            columns[x] = narrow[x] if x < 8 else 0
    else:
        v.w_store(columns, a.p)


cdef inline void load_box(Plane* a, int x, int y, int width, int height) noexcept nogil:
    cdef uint32_t[COLUMNS] columns
    cdef int i
    for i in range(COLUMNS):
        columns[i] = ((1u << height) - 1) << y if x <= i < x + width else 0
    load(a, columns)
