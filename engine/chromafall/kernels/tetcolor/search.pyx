"""This module makes a search from a position of Tetcolor or Duo."""
from libc.stdint cimport uint32_t

from chromafall.kernels.bitboard.board cimport CLASSIC_PLANES, PLANES, check_size
from chromafall.kernels.bitboard.planes cimport Narrow, Plane, Wide, is_narrow
from chromafall.kernels.falling.landings cimport checked_move
from chromafall.kernels.search.game cimport Head
from chromafall.kernels.search.lines cimport Search
from chromafall.kernels.search.net cimport Picked
from chromafall.kernels.tetcolor.play cimport (
    MAX_PIECE, Node, Piece, Position, deal, lay_out, list_moves, play, read_rules,
)
from chromafall.kernels.tetcolor.rows cimport TABLE_ROWS, pick_rows


# Each of these has a branch for each size and edition, so that the compiler drops what it does not need.
cdef inline bint narrow(const void* position) noexcept nogil:
    return is_narrow((<Position*>position).width, (<Position*>position).height)


cdef void deal_any(const void* position, Head* node) noexcept nogil:
    if narrow(position):
        deal(<Position*>position, <Node*>node, <Narrow*>(<Node*>node).board)
    else:
        deal(<Position*>position, <Node*>node, <Wide*>(<Node*>node).board)


cdef int list_any(const void* position, const Head* node, uint32_t* moves) noexcept nogil:
    if narrow(position):
        return list_moves(<Position*>position, <Node*>node, <Narrow*>(<Node*>node).board, moves)
    return list_moves(<Position*>position, <Node*>node, <Wide*>(<Node*>node).board, moves)


cdef inline void play_sized(const Position* position, Node* node, Plane* board, uint32_t move) noexcept nogil:
    if position.arcade:
        play(position, node, board, move, True)
    else:
        play(position, node, board, move, False)


cdef void play_any(const void* position, Head* node, uint32_t move) noexcept nogil:
    if narrow(position):
        play_sized(<Position*>position, <Node*>node, <Narrow*>(<Node*>node).board, move)
    else:
        play_sized(<Position*>position, <Node*>node, <Wide*>(<Node*>node).board, move)


cdef inline void pick_sized(const Position* position, Plane* board, Picked* picked) noexcept nogil:
    if position.arcade:
        pick_rows(position, board, True, picked)
    else:
        pick_rows(position, board, False, picked)


cdef void pick_any(const void* position, const Head* node, Picked* picked) noexcept nogil:
    if narrow(position):
        pick_sized(<Position*>position, <Narrow*>(<Node*>node).board, picked)
    else:
        pick_sized(<Position*>position, <Wide*>(<Node*>node).board, picked)


cdef int read_piece(Piece* piece, shape, codes, shapes) except -1:
    piece.shape = shapes.index(shape)
    for i, code in enumerate(codes[:MAX_PIECE]):
        piece.codes[i] = code
    return 0


def make_search(int width, int height, bint rows_clear, bytes cells, pieces, spots, shapes, specials):
    cdef Search search = Search()
    check_size(width, height)
    if len(cells) != width * height:
        raise ValueError("this is not a position of Tetcolor or Duo")
    cdef bint arcade = bool(specials[2]) or max(cells + b"".join([bytes(codes) for _, codes in pieces])) > 7
    cdef size_t plane = sizeof(Narrow) if is_narrow(width, height) else sizeof(Wide)
    cdef size_t size = sizeof(Node) - PLANES * sizeof(Wide) + (PLANES if arcade else CLASSIC_PLANES) * plane
    cdef Position* position = <Position*>search.set_up(sizeof(Position), size, TABLE_ROWS)
    cdef Node* node = <Node*>search.root
    read_rules(position, width, height, rows_clear, shapes, specials)
    position.arcade = arcade
    if narrow(position):
        lay_out(position, <Narrow*>node.board, cells)
    else:
        lay_out(position, <Wide*>node.board, cells)
    read_piece(&node.piece, pieces[0][0], pieces[0][1], shapes)
    node.next.shape = -1
    if len(pieces) > 1:
        read_piece(&node.next, pieces[1][0], pieces[1][1], shapes)
    search.moves = [checked_move(&position.tables[node.piece.shape], spot, width, height) for spot in spots]
    search.game.deal, search.game.list_moves = deal_any, list_any
    search.game.play, search.game.pick_rows = play_any, pick_any
    return search
