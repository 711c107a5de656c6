# This module deals and plays the pieces of Tetcolor and Duo for the search and the vector environment.
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from chromafall.kernels.bitboard.board cimport (
    ACTIVATOR, CLASSIC_PLANES, ICE, PLANES, SPECIAL, STONE, check_size, filled, nonzero, pack, with_code,
)
from chromafall.kernels.bitboard.planes cimport (
    MAX_WIDTH, Plane, Wide, both, count, either, load_box, striped_like, up, without,
)
from chromafall.kernels.falling.landings cimport column_of, list_landings, row_of, turns_of
from chromafall.kernels.falling.shapes cimport Pose, ShapeTable, read_shape
from chromafall.kernels.randomness.splitmix cimport below
from chromafall.kernels.search.game cimport Head
from chromafall.kernels.tetcolor.passes cimport ChainResult, run_chain


cdef enum:
    MAX_SHAPES = 16
    MAX_PIECE = 8  # blocks
    MAX_DRAW = 32


# These are the places of Arcade's caps.
cdef enum:
    BOMBS = 0
    ACTIVATORS = 1
    STONES = 2
    ICED = 3


# A piece is a shape with a code for each of its blocks.
cdef struct Piece:
    int shape  # -1 for one that is out of sight
    int[MAX_PIECE] codes


# A node is the game after some moves. A Narrow board, or one of Classic, uses a part of its planes.
cdef struct Node:
    Head head
    Piece piece
    Piece next
    Wide[PLANES] board


# A position is what the player sees that no move changes.
cdef struct Position:
    Wide[1 + MAX_WIDTH] planes  # the field, and then each cell of the floor; Narrow ones use a part
    int width
    int height
    bint rows_clear
    bint arcade  # whether there are specials, on the board or to come
    int shape_count
    ShapeTable[MAX_SHAPES] tables
    int special_percent
    int ice_percent
    int draw_size
    int[MAX_DRAW] draw  # the specials, each as often as it comes
    int[4] caps


cdef inline void lay_out(Position* position, Plane* board, bytes cells) noexcept:
    cdef Plane* planes = <Plane*>position.planes
    cdef int x
    pack(board, <const uint8_t*>cells, position.width, position.height)
    load_box(&planes[0], 0, 0, position.width, position.height)
    for x in range(position.width):
        load_box(&planes[1 + x], x, 0, 1, 1)


cdef inline int read_rules(
    Position* position, int width, int height, bint rows_clear, shapes, specials,
) except -1:
    check_size(width, height)
    if width < 4 or len(shapes) > MAX_SHAPES:
        raise ValueError("this is not a field of Tetcolor or Duo")
    if max([len(shape.poses[0]) for shape in shapes]) > MAX_PIECE or len(specials[2]) > MAX_DRAW:
        raise ValueError("these pieces cannot be dealt")
    position.width, position.height, position.rows_clear = width, height, rows_clear
    position.shape_count = len(shapes)
    for i, shape in enumerate(shapes):
        read_shape(&position.tables[i], shape)
    position.special_percent, position.ice_percent, draw, caps = specials
    for i in range(4):
        position.caps[i] = caps[i]
    position.draw_size = len(draw)
    for i, special in enumerate(draw):
        position.draw[i] = special
    return 0


cdef inline void draw_piece(const Position* position, Piece* piece, uint64_t* stream) noexcept nogil:
    cdef int i
    piece.shape = below(stream, position.shape_count)
    for i in range(position.tables[piece.shape].blocks):
        piece.codes[i] = 1 + below(stream, 6)


cdef inline void add_specials(
    const Position* position, Piece* piece, Plane* board, uint64_t* stream,
) noexcept nogil:
    cdef Plane specials = nonzero(board + SPECIAL)
    cdef int[4] used
    cdef int i, special, cap
    cdef bint wants_special, wants_ice
    used[ACTIVATORS] = count(with_code(specials, board + SPECIAL, ACTIVATOR))
    used[STONES] = count(with_code(specials, board + SPECIAL, STONE))
    used[BOMBS], used[ICED] = count(specials) - used[ACTIVATORS] - used[STONES], count(board[ICE])
    for i in range(position.tables[piece.shape].blocks):
        wants_special = <int>below(stream, 100) < position.special_percent
        special = position.draw[below(stream, position.draw_size)]
        wants_ice = <int>below(stream, 100) < position.ice_percent
        cap = STONES if special == STONE else ACTIVATORS if special == ACTIVATOR else BOMBS
        if wants_special and used[cap] < position.caps[cap]:
            used[cap] += 1
            piece.codes[i] |= special << SPECIAL
        if wants_ice and used[ICED] < position.caps[ICED]:
            used[ICED] += 1
            piece.codes[i] |= 1 << ICE


cdef inline void deal(const Position* position, Node* node, Plane* board) noexcept nogil:
    node.piece = node.next
    node.next.shape = -1
    if node.piece.shape >= 0:
        return
    node.head.imagined = True
    draw_piece(position, &node.piece, &node.head.stream)
    if position.draw_size:
        add_specials(position, &node.piece, board, &node.head.stream)


cdef inline int list_moves(
    const Position* position, const Node* node, Plane* board, uint32_t* moves,
) noexcept nogil:
    return list_landings(
        without((<Plane*>position.planes)[0], filled(board)), <ShapeTable*>&position.tables[node.piece.shape],
        node.piece.codes, position.width, position.height, moves,
    )


cdef inline Plane cell_at(Plane* planes, int x, int y) noexcept nogil:
    return up(planes[1 + x], y)


cdef inline int64_t points_of(const ChainResult* result) noexcept nogil:
    """Return a chain's points, or for one beyond all reason as many as the search's sums can hold."""
    return min(<int64_t>result.score, 1LL << 40) if result.passes < 32 else 1LL << 40


cdef inline void put_piece(
    const Position* position, const Piece* piece, Plane* board, uint32_t move, bint arcade,
) noexcept nogil:
    cdef const ShapeTable* table = &position.tables[piece.shape]
    cdef const Pose* pose = &table.poses[turns_of(move)]
    cdef Plane cell
    cdef int i, k
    for i in range(table.blocks):
        cell = cell_at(<Plane*>position.planes, column_of(move) + pose.x[i], row_of(move) + pose.y[i])
        for k in range(CLASSIC_PLANES):  # without a branch, since colours cannot be predicted
            board[k] = either(board[k], both(cell, striped_like(cell, 255 * (piece.codes[i] >> k & 1))))
        if arcade and piece.codes[i] >> CLASSIC_PLANES:
            for k in range(CLASSIC_PLANES, PLANES):
                if piece.codes[i] >> k & 1:
                    board[k] = either(board[k], cell)


cdef inline void play(
    const Position* position, Node* node, Plane* board, uint32_t move, bint arcade,
) noexcept nogil:
    cdef ChainResult result
    put_piece(position, &node.piece, board, move, arcade)
    run_chain(board, (<Plane*>position.planes)[0], position.rows_clear, arcade, &result, NULL)
    node.head.points = node.head.own_points = points_of(&result)
