"""This module gives Python Chroma Drop's locks, rerolls and row states."""
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset

from chromafall.kernels.bitboard.board cimport CLASSIC_PLANES, PLANES, filled, list_cells, pack, unpack
from chromafall.kernels.bitboard.planes cimport Narrow, either, empty_like, load_box, without
from chromafall.kernels.chroma cimport colours, locks, targets
from chromafall.kernels.chroma.colours cimport HEIGHT, ORANGE, RED, WIDTH, YELLOW
from chromafall.kernels.chroma.locks cimport State, Step, Trace
from chromafall.kernels.chroma.targets cimport TargetSource

SIZE = (WIDTH, HEIGHT)
BUFFER = colours.BUFFER
MAX_INK = locks.MAX_INK
MAX_REROLLS = locks.MAX_REROLLS
IDLE_LIMIT = locks.IDLE_LIMIT
UNKNOWN_TARGET = targets.UNKNOWN_TARGET
MIXES = tuple([(one, one % 3 + 1, colours.mix(one, one % 3 + 1)) for one in range(RED, YELLOW + 1)])


cdef int read_board(Narrow* board, bytes cells) except -1:
    cdef Narrow[PLANES] planes
    if len(cells) != WIDTH * HEIGHT:
        raise ValueError(f"a board is {WIDTH * HEIGHT} cells, not {len(cells)}")
    pack(<Narrow*>planes, <const uint8_t*>cells, WIDTH, HEIGHT)
    for k in range(CLASSIC_PLANES):
        board[k] = planes[k]
    return 0


cdef int read_state(State* state, bytes cells, counters) except -1:
    memset(state, 0, sizeof(State))
    read_board(state.board, cells)
    queue, state.ink, state.rerolls, state.lines, state.pieces = counters[:5]
    state.idle, state.combo, state.ink_spent = counters[5:]
    for i in range(3):
        if not RED <= queue[i] <= targets.UNKNOWN_TARGET:
            raise ValueError(f"{queue[i]} is not a target")
        state.targets[i] = queue[i]
    return 0


cdef int read_source(TargetSource* source, stream_or_script) except -1:
    """A script stays the caller's, who must keep it alive."""
    source.stream, source.script, source.script_length = 0, NULL, 0
    if not isinstance(stream_or_script, bytes):
        source.stream = stream_or_script
    elif stream_or_script.strip(b"\1\2\3\4\5\6"):
        raise ValueError("a script holds only colours")
    else:
        source.script = <bytes>stream_or_script
        source.script_length = len(stream_or_script)
    return 0


cdef tuple rows_in(uint32_t mask):
    cdef int y
    return tuple([y for y in range(HEIGHT) if mask >> y & 1])


cdef list write_trace(Trace* trace):
    cdef uint8_t[WIDTH * HEIGHT] cells
    cdef Narrow[PLANES] planes
    cdef Step* step
    cdef State* after
    cdef int i, k
    steps = []
    for i in range(trace.steps):
        step, after = &trace.step[i], &trace.step[i].after
        for k in range(PLANES):
            planes[k] = after.board[k] if k < CLASSIC_PLANES else empty_like(after.board[0])
        unpack(<Narrow*>planes, cells, WIDTH, HEIGHT, False)
        queue = after.targets[0], after.targets[1], after.targets[2]
        counters = (
            queue, after.ink, after.rerolls, after.lines, after.pieces,
            after.idle, after.combo, after.ink_spent,
        )
        points = step.points[0], step.points[1], step.points[2]
        steps.append((step.kind, cells[:WIDTH * HEIGHT], counters, rows_in(step.rows), points))
    return steps


def lock(bytes cells, places, int colour, bint bleach, counters, stream_or_script):
    cdef State state
    cdef TargetSource source
    cdef Trace trace
    cdef Narrow piece, cell, bled
    cdef int x, y
    read_state(&state, cells, counters)
    read_source(&source, stream_or_script)
    if not RED <= colour <= YELLOW:
        raise ValueError(f"{colour} is not a primary")
    piece = empty_like(state.board[0])
    for x, y in places:
        if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
            raise ValueError(f"({x}, {y}) is outside the field")
        load_box(&cell, x, y, 1, 1)
        piece = either(piece, without(cell, filled(<Narrow*>state.board)))
    trace.steps = 0
    with nogil:
        bled = locks.lock(&state, piece, colour, bleach, &source, &trace)
    return write_trace(&trace), source.stream, list_cells(bled), state.over


def reroll(bytes cells, counters, stream_or_script):
    cdef State state
    cdef TargetSource source
    cdef Trace trace
    read_state(&state, cells, counters)
    read_source(&source, stream_or_script)
    trace.steps = 0
    with nogil:
        locks.reroll(&state, &source, &trace)
    return write_trace(&trace), source.stream


def first_targets(stream):
    cdef State state
    cdef TargetSource source = TargetSource(stream, NULL, 0)
    memset(&state, 0, sizeof(State))
    for _ in range(3):
        locks.advance_queue(&state, &source)
    return (state.targets[0], state.targets[1], state.targets[2]), source.stream


def row_states(bytes cells):
    cdef Narrow[CLASSIC_PLANES] board
    cdef uint32_t reserved = 0
    read_board(board, cells)
    for colour in range(RED, ORANGE + 1):
        reserved |= colours.row_mask(colours.rows_of(board, colour))
    return rows_in(colours.row_mask(colours.dead_rows(board))), rows_in(reserved)
