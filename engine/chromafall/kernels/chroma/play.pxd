# This module deals and plays the pieces of Chroma Drop for the search.
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from chromafall.kernels.bitboard.board cimport filled
from chromafall.kernels.bitboard.planes cimport Narrow, up, without
from chromafall.kernels.chroma.colours cimport BUFFER, HEIGHT, WIDTH, rows_from
from chromafall.kernels.chroma.locks cimport State, clear, lock, queued_colours, reroll, reserved_colours
from chromafall.kernels.chroma.targets cimport UNKNOWN_TARGET, TargetSource, draw_target
from chromafall.kernels.falling.landings cimport SPOT_BITS, column_of, list_landings, row_of, turns_of
from chromafall.kernels.falling.shapes cimport MAX_BLOCKS, ShapeTable
from chromafall.kernels.randomness.splitmix cimport below, next_word
from chromafall.kernels.search.game cimport Head


cdef enum:
    SHAPES = 8
    PREVIEWS = 3
    # A move is a spot, with what is done first in the bits above it.
    RECOLOUR = 1 << SPOT_BITS  # once or twice
    BLEACH = 4 << SPOT_BITS
    HOLD = 8 << SPOT_BITS
    REROLL = 16 << SPOT_BITS


# A piece is one shape in one primary colour, perhaps with bleach.
cdef struct Piece:
    int shape  # -1 for none, or for one that is out of sight
    int colour
    bint bleach


# A node is the game after some moves. Targets that are out of sight stay unknown until the next deal.
cdef struct Node:
    Head head
    State state
    Piece piece
    Piece held
    Piece[PREVIEWS] next
    uint64_t piece_stream  # apart from the targets', so that every line meets the same pieces; 0 at first
    int bag  # a bit for each shape that may still be in it
    int bag_size
    bint swapped


# A position is what the player sees that no move changes.
cdef struct Position:
    Narrow[SHAPES][4][WIDTH] cells  # of each shape in each pose, on the floor at each column
    ShapeTable[SHAPES] tables
    int[MAX_BLOCKS] plain_codes
    int recolour_price
    int bleach_price
    int drop_points


cdef inline Piece draw_piece(Node* node) noexcept nogil:
    cdef int shape
    if not node.piece_stream:
        node.piece_stream = node.head.stream ^ 0x5555555555555555ULL
    if not node.bag_size:
        node.bag, node.bag_size = (1 << SHAPES) - 1, SHAPES
    shape = below(&node.piece_stream, SHAPES)
    while not node.bag >> shape & 1:
        shape = below(&node.piece_stream, SHAPES)
    node.bag, node.bag_size = node.bag & ~(1 << shape), node.bag_size - 1
    return Piece(shape, 1 + below(&node.piece_stream, 3), False)


cdef inline Piece take_next(Node* node) noexcept nogil:
    cdef Piece piece = node.next[0]
    node.next[0], node.next[1] = node.next[1], node.next[2]
    node.next[2].shape = -1
    return piece if piece.shape >= 0 else draw_piece(node)


cdef inline void take_points(Node* node) noexcept nogil:
    node.head.points = node.head.own_points = node.state.score
    node.state.score = 0


cdef inline void deal(const void* position, Head* head) noexcept nogil:
    cdef Node* node = <Node*>head
    cdef State* state = &node.state
    node.piece, node.swapped = take_next(node), False
    if node.next[0].shape < 0:  # which a first hold would bring
        node.next[0] = draw_piece(node)
    cdef TargetSource source = TargetSource(next_word(&head.stream), NULL, 0)
    cdef int k, reserved = reserved_colours(state)
    cdef bint unchecked = state.targets[0] == UNKNOWN_TARGET
    for k in range(3):
        if state.targets[k] == UNKNOWN_TARGET:
            state.targets[k] = draw_target(&source, 1 << state.targets[k - 1] if k else 0, reserved)
    if unchecked:
        clear(state, &source, NULL)
    # After the first move, rerolling for a reserved row is automatic, or it would be done only when lucky.
    while state.rerolls and reserved_colours(state) & ~queued_colours(state):
        reroll(state, &source, NULL)
    take_points(node)


cdef inline int price_of(const Position* position, uint32_t move) noexcept nogil:
    return (move // RECOLOUR & 3) * position.recolour_price + (move & BLEACH != 0) * position.bleach_price


cdef inline int list_for_piece(
    const Position* position, const Node* node, Piece piece, uint32_t first, uint32_t* moves,
) noexcept nogil:
    """List every landing of a piece, in every way to recolour and bleach it that can be paid for."""
    cdef int way, i, count, landings = list_landings(
        without(rows_from(0), filled(<Narrow*>node.state.board)), <ShapeTable*>&position.tables[piece.shape],
        position.plain_codes, WIDTH, HEIGHT, moves,
    )
    cdef uint32_t paint
    count = 0
    for way in range(3 if piece.bleach else 6):
        paint = way % 3 * RECOLOUR | way // 3 * BLEACH
        if price_of(position, paint) <= node.state.ink:
            for i in range(landings):
                moves[count + i] = moves[i] | paint | first
            count += landings
    return count


cdef inline int list_moves(const void* position, const Head* head, uint32_t* moves) noexcept nogil:
    cdef const Node* node = <const Node*>head
    cdef Piece other = node.held if node.held.shape >= 0 else node.next[0]
    cdef int count = list_for_piece(<Position*>position, node, node.piece, 0, moves)
    if count and other.shape >= 0 and not node.swapped:
        count += list_for_piece(<Position*>position, node, other, HOLD, moves + count)
    return count


cdef inline void play(const void* any_position, Head* head, uint32_t move) noexcept nogil:
    cdef const Position* position = <const Position*>any_position
    cdef Node* node = <Node*>head
    cdef Piece piece = node.piece
    cdef TargetSource source = TargetSource(0, <const uint8_t*>b"", 0)
    cdef int price = price_of(position, move)
    if move == REROLL:
        source = TargetSource(head.stream, NULL, 0)
        reroll(&node.state, &source, NULL)
        head.dealt = True
    else:
        if move & HOLD:
            piece = node.held if node.held.shape >= 0 else take_next(node)
            node.held = node.piece
        node.state.ink -= price
        node.state.ink_spent |= price > 0
        node.state.score = position.drop_points * max(0, HEIGHT - BUFFER - row_of(move))
        lock(
            &node.state, up(position.cells[piece.shape][turns_of(move)][column_of(move)], row_of(move)),
            (piece.colour - 1 + (move // RECOLOUR & 3)) % 3 + 1, piece.bleach or move & BLEACH, &source, NULL,
        )
        head.lost = node.state.over
    take_points(node)
