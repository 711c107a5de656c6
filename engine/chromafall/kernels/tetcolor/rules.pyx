"""This module resolves Tetcolor's and Duo's chains for Python, at once or step by step."""
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport uint8_t

from chromafall.kernels.bitboard.board cimport COLOUR, PLANES, check_size, filled, list_cells, pack, unpack
from chromafall.kernels.bitboard.planes cimport (
    MAX_CELLS, Narrow, Plane, Wide, both, is_narrow, load_box, shifted, without,
)
from chromafall.kernels.bitboard.runs cimport full_rows, run_middles
from chromafall.kernels.tetcolor.passes cimport (
    MAX_STEPS, STEP_PLANES, ChainResult, Trace, exact_score, run_chain,
)
from chromafall.kernels.tetcolor.waves cimport blast


# A field is the size of the board, and whether a full row clears on it.
cdef struct Field:
    int width
    int height
    bint rows_clear


cdef void resolve_planes(
    Plane* board, Field field, const uint8_t* before, uint8_t* after, ChainResult* result, Trace* trace,
) noexcept nogil:
    cdef Plane inside
    load_box(&inside, 0, 0, field.width, field.height)
    pack(board, before, field.width, field.height)
    run_chain(board, inside, field.rows_clear, True, result, trace)
    unpack(board, after, field.width, field.height, False)


cdef void resolve_cells(
    Field field, const uint8_t* before, uint8_t* after, ChainResult* result, Trace* trace,
) noexcept nogil:
    cdef Narrow[PLANES] narrow
    cdef Wide[PLANES] wide
    if is_narrow(field.width, field.height):
        resolve_planes(<Narrow*>narrow, field, before, after, result, trace)
    else:
        resolve_planes(<Wide*>wide, field, before, after, result, trace)


cdef list read_trace(Plane* step, Field field, Trace* trace):
    cdef uint8_t[MAX_CELLS] cells
    cdef list steps = []
    for i in range(trace.steps):
        unpack(step, cells, field.width, field.height, False)
        steps.append((trace.kinds[i], cells[:field.width * field.height], list_cells(step[PLANES])))
        step += STEP_PLANES
    return steps


cdef list find_lines(Plane* board, Field field, const uint8_t* cells):
    cdef Plane middles
    cdef int dx, dy
    cdef list lines = []
    pack(board, cells, field.width, field.height)
    for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]:
        middles = run_middles(board + COLOUR, filled(board), dx, dy)
        middle_cells = list_cells(middles)
        for x, y in list_cells(without(middles, shifted(middles, dx, dy))):
            length = 3
            while (x + (length - 2) * dx, y + (length - 2) * dy) in middle_cells:
                length += 1
            lines.append((x - dx, y - dy, dx, dy, length, False))
    if field.rows_clear:
        load_box(&middles, 0, 0, field.width, field.height)
        for x, y in list_cells(full_rows(filled(board), middles)):
            if x == 0:
                lines.append((0, y, 1, 0, field.width, True))
    return lines


cdef list find_area(Plane* board, Field field, const uint8_t* cells, int x, int y):
    cdef Plane bomb, inside
    pack(board, cells, field.width, field.height)
    load_box(&bomb, x, y, 1, 1)
    load_box(&inside, 0, 0, field.width, field.height)
    return list_cells(without(both(blast(board, bomb), inside), bomb))


cdef class ChainResolver:
    """This resolves chains on one size of field. Cells are a byte each, row by row from the floor."""

    cdef Field field
    cdef int size

    def __cinit__(self, int width, int height, bint rows_clear):
        check_size(width, height)
        self.field = Field(width, height, rows_clear)
        self.size = width * height

    def __reduce__(self):
        return ChainResolver, (self.field.width, self.field.height, self.field.rows_clear)

    @property
    def rows_clear(self):
        return self.field.rows_clear

    cdef const uint8_t* checked_board(self, bytes cells) except NULL:
        if len(cells) != self.size:
            raise ValueError(f"a board is {self.size} cells, not {len(cells)}")
        return cells

    def resolve(self, bytes cells):
        cdef uint8_t[MAX_CELLS] after
        cdef ChainResult result
        resolve_cells(self.field, self.checked_board(cells), after, &result, NULL)
        return after[:self.size], exact_score(&result), result.passes, result.waves

    def trace(self, bytes cells):
        cdef const uint8_t* before = self.checked_board(cells)
        cdef uint8_t[MAX_CELLS] after
        cdef ChainResult result
        cdef Trace trace
        trace.steps = 0
        trace.planes = PyMem_Malloc(MAX_STEPS * STEP_PLANES * sizeof(Wide))
        if trace.planes == NULL:
            raise MemoryError
        try:
            resolve_cells(self.field, before, after, &result, &trace)
            points = [result.points[k] for k in range(result.passes)]
            if is_narrow(self.field.width, self.field.height):
                return read_trace(<Narrow*>trace.planes, self.field, &trace), points
            return read_trace(<Wide*>trace.planes, self.field, &trace), points
        finally:
            PyMem_Free(trace.planes)

    def lines(self, bytes cells):
        cdef Wide[PLANES] board  # holds every size, and this is for show, not for speed
        return find_lines(<Wide*>board, self.field, self.checked_board(cells))

    def area(self, bytes cells, int x, int y):
        cdef Wide[PLANES] board
        if not (0 <= x < self.field.width and 0 <= y < self.field.height):
            raise ValueError(f"({x}, {y}) is outside the field")
        return find_area(<Wide*>board, self.field, self.checked_board(cells), x, y)
