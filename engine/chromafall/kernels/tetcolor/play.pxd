# This module deals and plays the pieces of Tetcolor and Duo for the search.
from libc.stdint cimport int64_t, uint8_t, uint32_t

from chromafall.kernels.bitboard.board cimport (
    ACTIVATOR, CLASSIC_PLANES, ICE, PLANES, SPECIAL, STONE, filled, nonzero, pack, with_code,
)
from chromafall.kernels.bitboard.planes cimport MAX_WIDTH, Plane, Wide, count, either, load_box, up, without
from chromafall.kernels.falling.landings cimport column_of, list_landings, row_of, turns_of
from chromafall.kernels.falling.shapes cimport Pose, ShapeTable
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


cdef inline void add_specials(const Position* position, Node* node, Plane* board) noexcept nogil:
    cdef Plane specials = nonzero(board + SPECIAL)
    cdef int[4] used
    cdef int i, special, cap
    cdef bint wants_special, wants_ice
    used[ACTIVATORS] = count(with_code(specials, board + SPECIAL, ACTIVATOR))
    used[STONES] = count(with_code(specials, board + SPECIAL, STONE))
    used[BOMBS], used[ICED] = count(specials) - used[ACTIVATORS] - used[STONES], count(board[ICE])
    for i in range(position.tables[node.piece.shape].blocks):
        wants_special = <int>below(&node.head.stream, 100) < position.special_percent
        special = position.draw[below(&node.head.stream, position.draw_size)]
        wants_ice = <int>below(&node.head.stream, 100) < position.ice_percent
        cap = STONES if special == STONE else ACTIVATORS if special == ACTIVATOR else BOMBS
        if wants_special and used[cap] < position.caps[cap]:
            used[cap] += 1
            node.piece.codes[i] |= special << SPECIAL
        if wants_ice and used[ICED] < position.caps[ICED]:
            used[ICED] += 1
            node.piece.codes[i] |= 1 << ICE


cdef inline void deal(const Position* position, Node* node, Plane* board) noexcept nogil:
    cdef int i
    node.piece = node.next
    node.next.shape = -1
    if node.piece.shape >= 0:
        return
    node.head.imagined, node.piece.shape = True, below(&node.head.stream, position.shape_count)
    for i in range(position.tables[node.piece.shape].blocks):
        node.piece.codes[i] = 1 + below(&node.head.stream, 6)
    if position.draw_size:
        add_specials(position, node, board)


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


cdef inline void play(
    const Position* position, Node* node, Plane* board, uint32_t move, bint arcade,
) noexcept nogil:
    cdef const ShapeTable* table = &position.tables[node.piece.shape]
    cdef const Pose* pose = &table.poses[turns_of(move)]
    cdef Plane* planes = <Plane*>position.planes
    cdef Plane cell
    cdef ChainResult result
    cdef int i, k
    for i in range(table.blocks):
        cell = cell_at(planes, column_of(move) + pose.x[i], row_of(move) + pose.y[i])
        for k in range(PLANES if arcade else CLASSIC_PLANES):
            if node.piece.codes[i] >> k & 1:
                board[k] = either(board[k], cell)
    run_chain(board, planes[0], position.rows_clear, arcade, &result, NULL)
    node.head.points = node.head.own_points = points_of(&result)
