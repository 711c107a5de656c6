# This resolves many boards of Tetcolor or Duo. Each back end's module includes it, and is compiled apart.
from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t, uintptr_t
from libc.string cimport memcpy, memset

from chromafall.kernels.bitboard cimport vectors
from chromafall.kernels.bitboard.board cimport (
    CLASSIC_PLANES, COLOUR, ICE, PLANES, SPECIAL, check_size, filled, nonzero, pack, with_code,
)
from chromafall.kernels.bitboard.planes cimport (
    MAX_CELLS, Narrow, Plane, Wide, any_set, both, either, is_narrow, load_box, striped_like, without,
)
from chromafall.kernels.bitboard.packing cimport (
    SLACK, read_rows, transpose, transpose_small_codes, write_rows,
)
from chromafall.kernels.tetcolor.passes cimport MAX_EXACT_PASSES, ChainResult, run_chain

BACK_END = vectors.BACK_END.decode()


# A batch is the arrays of one call, in which each board has its top row first.
cdef struct Batch:
    int width
    int height
    bint rows_clear
    Py_ssize_t boards
    Py_ssize_t item_size  # of a cell in `before`
    const uint8_t* before
    uint8_t* after
    int64_t* scores
    int64_t* passes
    int64_t* waves


# A cell is a code as the caller's array holds it.
ctypedef fused Cell:
    uint8_t
    uint16_t
    uint32_t
    uint64_t


cdef inline bint copy_cells(const Cell* cells, uint8_t* copy, int size) noexcept nogil:
    """Copy codes into bytes, and return whether they all fit."""
    cdef Cell seen = 0
    cdef int at
    for at in range(size):
        seen |= cells[at]
        copy[at] = <uint8_t>cells[at]
    return seen <= 255


cdef bint copy_board(const uint8_t* cells, Py_ssize_t item_size, uint8_t* copy, int size) noexcept nogil:
    if item_size == 8:
        return copy_cells(<const uint64_t*>cells, copy, size)
    if item_size == 4:
        return copy_cells(<const uint32_t*>cells, copy, size)
    if item_size == 2:
        return copy_cells(<const uint16_t*>cells, copy, size)
    return copy_cells(cells, copy, size)


cdef inline bint settle(
    Plane* board, Plane inside, bint arcade, const Batch* batch, uint8_t* after, ChainResult* result,
) noexcept nogil:
    """Check a board's codes and run its chain. Write its cells only if they may have changed."""
    cdef int k, planes = PLANES if arcade else CLASSIC_PLANES
    cdef Plane ice
    for k in range(planes):
        board[k] = both(board[k], inside)
    cdef Plane unknown = with_code(inside, board + COLOUR, 7)
    if arcade:
        ice = board[ICE]
        unknown = either(unknown, both(board[PLANES], inside))
        unknown = either(unknown, without(either(nonzero(board + SPECIAL), ice), filled(board)))
    if any_set(unknown):
        return False
    run_chain(board, inside, batch.rows_clear, arcade, result, NULL)
    if result.passes or (arcade and any_set(without(ice, board[ICE]))):
        write_rows(board, planes, after, batch.width, batch.height, True)
    return True


cdef inline bint resolve_board(
    Plane inside, const Batch* batch, const uint8_t* before, uint8_t* after, ChainResult* result,
) noexcept nogil:
    cdef Plane[8] bits
    cdef int y
    read_rows(<Plane*>bits, before + (batch.height - 1) * batch.width, -batch.width, batch.height)
    cdef Plane seen = bits[0]
    for y in range(1, 8):
        seen = either(seen, bits[y])
    # The next board's first cells may be among these. That only costs time.
    if any_set(without(seen, striped_like(seen, (1 << CLASSIC_PLANES) - 1))):
        transpose(<Plane*>bits, 8)
        return settle(<Plane*>bits, inside, True, batch, after, result)
    transpose_small_codes(<Plane*>bits)
    return settle(<Plane*>bits, inside, False, batch, after, result)


cdef inline bint resolve_sized(Plane* inside, Batch batch) noexcept nogil:
    cdef uint8_t[MAX_CELLS + SLACK] spare
    cdef int size = batch.width * batch.height
    cdef const uint8_t* before
    cdef uint8_t* after
    cdef ChainResult result
    cdef Py_ssize_t i
    cdef bint in_place
    memset(spare, 0, sizeof(spare))
    load_box(inside, 0, 0, batch.width, batch.height)
    for i in range(batch.boards):
        before, after = batch.before + i * size * batch.item_size, batch.after + i * size
        in_place = batch.item_size == 1 and (batch.boards - 1 - i) * size >= SLACK
        if in_place:
            memcpy(after, before, size)
        elif copy_board(before, batch.item_size, spare, size):
            before = after = spare
        else:
            return False
        if not resolve_board(inside[0], &batch, before, after, &result):
            return False
        if not in_place:
            memcpy(batch.after + i * size, spare, size)
        batch.scores[i] = <int64_t>result.score if result.passes <= MAX_EXACT_PASSES else -1
        batch.passes[i], batch.waves[i] = result.passes, result.waves
    return True


cdef bint resolve_batch(Batch batch) noexcept nogil:
    cdef Narrow narrow
    cdef Wide wide
    if is_narrow(batch.width, batch.height):
        return resolve_sized(&narrow, batch)
    return resolve_sized(&wide, batch)


cdef class Buffer:
    """This holds on to the memory of an array."""

    cdef Py_buffer view

    def __cinit__(self, array, int flags):
        PyObject_GetBuffer(array, &self.view, PyBUF_C_CONTIGUOUS | flags)

    def __dealloc__(self):
        PyBuffer_Release(&self.view)


def resolve_many(int width, int height, bint rows_clear, before, after, scores, passes, waves):
    cdef Buffer given = Buffer(before, 0), settled = Buffer(after, PyBUF_WRITABLE)
    cdef list figures = [Buffer(array, PyBUF_WRITABLE) for array in (scores, passes, waves)]
    check_size(width, height)
    cdef Py_ssize_t boards = settled.view.len // (width * height), item_size = given.view.itemsize
    if item_size not in (1, 2, 4, 8) or given.view.len != boards * width * height * item_size:
        raise ValueError("the cells are not a whole number of boards")
    if any([(<Buffer>each).view.len != boards * 8 for each in figures]):
        raise ValueError("each board needs 64 bits for each figure")
    cdef Batch batch = Batch(
        width, height, rows_clear, boards, item_size, <uint8_t*>given.view.buf, <uint8_t*>settled.view.buf,
        <int64_t*>(<Buffer>figures[0]).view.buf,
        <int64_t*>(<Buffer>figures[1]).view.buf,
        <int64_t*>(<Buffer>figures[2]).view.buf,
    )
    cdef bint known
    with nogil:
        known = resolve_batch(batch)
    return known


cdef void pack_all(Plane* packed, const Batch* batch, int planes) noexcept nogil:
    cdef Plane[PLANES] board
    cdef Py_ssize_t i
    cdef int k
    for i in range(batch.boards):
        pack(<Plane*>board, batch.before + i * batch.width * batch.height, batch.width, batch.height)
        for k in range(planes):
            packed[i * planes + k] = board[k]


cdef inline (uint64_t, uint64_t) resolve_each(Plane* packed, Batch batch, bint arcade) noexcept nogil:
    cdef int k, planes = PLANES if arcade else CLASSIC_PLANES
    cdef Plane[PLANES] board
    cdef Plane inside
    cdef ChainResult result
    cdef uint64_t score = 0, passes = 0
    cdef Py_ssize_t i
    load_box(&inside, 0, 0, batch.width, batch.height)
    for i in range(batch.boards):
        for k in range(planes):
            board[k] = packed[i * planes + k]
        run_chain(<Plane*>board, inside, batch.rows_clear, arcade, &result, NULL)
        score += result.score
        passes += result.passes
    return score, passes


cdef (uint64_t, uint64_t) resolve_packed(Plane* packed, Batch batch, bint arcade) noexcept nogil:
    if arcade:
        return resolve_each(packed, batch, True)
    return resolve_each(packed, batch, False)


cdef class PackedBoards:
    """These are boards kept as planes, as a search holds them, for timing the chains alone."""

    cdef Batch batch
    cdef bint arcade, narrow
    cdef bytearray memory
    cdef void* packed

    def __cinit__(self, int width, int height, bint rows_clear, bytes cells not None):
        check_size(width, height)
        self.batch = Batch(
            width, height, rows_clear, len(cells) // (width * height), 1, cells, NULL, NULL, NULL, NULL,
        )
        self.arcade, self.narrow = max(cells, default=0) >> CLASSIC_PLANES != 0, is_narrow(width, height)
        cdef int planes = PLANES if self.arcade else CLASSIC_PLANES
        cdef size_t plane = sizeof(Narrow) if self.narrow else sizeof(Wide)
        self.memory = bytearray(self.batch.boards * planes * plane + 64)
        self.packed = <void*>((<uintptr_t><char*>self.memory | 63) + 1)  # aligned for the widest register
        if self.narrow:
            pack_all(<Narrow*>self.packed, &self.batch, planes)
        else:
            pack_all(<Wide*>self.packed, &self.batch, planes)

    def resolve_all(self):
        if self.narrow:
            return resolve_packed(<Narrow*>self.packed, self.batch, self.arcade)
        return resolve_packed(<Wide*>self.packed, self.batch, self.arcade)
