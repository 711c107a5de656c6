"""This module makes a search from a position of Chroma Drop."""
from libc.stdint cimport uint8_t

from chromafall.kernels.bitboard.board cimport CLASSIC_PLANES, PLANES, pack
from chromafall.kernels.bitboard.planes cimport Narrow, either, load_box, right
from chromafall.kernels.chroma.colours cimport HEIGHT, WIDTH
from chromafall.kernels.chroma.locks cimport IDLE_LIMIT, MAX_INK, MAX_REROLLS, State
from chromafall.kernels.chroma.play cimport (
    BLEACH, HOLD, PREVIEWS, RECOLOUR, REROLL, SHAPES, Node, Piece, Position, deal, list_moves, play, price_of,
)
from chromafall.kernels.chroma.rows cimport TABLE_ROWS, Lookups, fill_lookups, pick_rows
from chromafall.kernels.falling.landings cimport checked_move
from chromafall.kernels.falling.shapes cimport Pose, read_shape
from chromafall.kernels.search.game cimport Head
from chromafall.kernels.search.lines cimport Search
from chromafall.kernels.search.net cimport Picked

cdef Lookups lookups
cdef dict PREPARATIONS = {"recolour": RECOLOUR, "bleach": BLEACH, "hold": HOLD, "reroll": REROLL}


cdef void pick_for_node(const void* position, const Head* head, Picked* picked) noexcept nogil:
    cdef const Node* node = <const Node*>head
    pick_rows(&lookups, &node.state, node.held.shape, node.held.colour, node.held.bleach, picked)


cdef Piece read_piece(piece, shapes) except *:
    return Piece(shapes.index(piece[0]), piece[1] & 3, bool(piece[2])) if piece else Piece(-1, 0, False)


cdef int read_shapes(Position* position, shapes) except -1:
    cdef Narrow cell
    cdef Narrow* cells
    cdef Pose* pose
    cdef int shape, turns, i
    for shape in range(SHAPES):
        read_shape(&position.tables[shape], shapes[shape])
        for turns in range(4):
            pose, cells = &position.tables[shape].poses[turns], position.cells[shape][turns]
            for i in range(position.tables[shape].blocks):
                load_box(&cell, pose.x[i], pose.y[i], 1, 1)
                cells[0] = either(cells[0], cell)
            for i in range(1, WIDTH):
                cells[i] = right(cells[i - 1])
    return 0


cdef int read_counters(State* state, counters) except -1:
    for k in range(3):
        state.targets[k] = counters[0][k] & 7
    state.ink, state.rerolls, state.lines, state.pieces, state.idle, state.combo = counters[1:7]
    state.ink_spent = counters[7]
    too_much = state.ink > MAX_INK or state.rerolls > MAX_REROLLS or state.idle > IDLE_LIMIT
    if min(counters[1:7]) < 0 or too_much:
        raise ValueError(f"{counters} are not counters of Chroma Drop")
    return 0


def make_search(bytes cells, inventory, moves, shapes, bag, prices):
    cdef Search search = Search()
    cdef Narrow[PLANES] planes
    cdef Piece piece
    cdef int k, move
    if len(cells) != WIDTH * HEIGHT or len(shapes) != SHAPES or not 0 <= bag[1] <= len(set(bag[0])):
        raise ValueError("this is not a position of Chroma Drop")
    if not lookups.counts[1]:
        fill_lookups(&lookups)
    cdef Position* position = <Position*>search.set_up(sizeof(Position), sizeof(Node), TABLE_ROWS)
    cdef Node* node = <Node*>search.root
    position.recolour_price, position.bleach_price, position.drop_points = prices
    read_shapes(position, shapes)
    pack(<Narrow*>planes, <const uint8_t*>cells, WIDTH, HEIGHT)
    for k in range(CLASSIC_PLANES):
        node.state.board[k] = planes[k]
    counters, current, coming, held, node.swapped = inventory
    read_counters(&node.state, counters)
    node.piece, node.held = read_piece(current, shapes), read_piece(held, shapes)
    for k in range(PREVIEWS):
        node.next[k] = read_piece(coming[k] if k < len(coming) else None, shapes)
    node.bag, node.bag_size = sum([1 << shapes.index(shape) for shape in set(bag[0])]), bag[1]
    search.moves = []
    for first, spot in moves:
        move = sum([PREPARATIONS[action] for action in first])
        piece = node.piece if not move & HOLD else node.held if held else node.next[0]
        if piece.shape < 0 or price_of(position, move) > node.state.ink or move & REROLL and not counters[2]:
            raise ValueError(f"{first} cannot be done here")
        search.moves.append(
            REROLL if move & REROLL
            else move | checked_move(&position.tables[piece.shape], spot, WIDTH, HEIGHT)
        )
    search.game.deal, search.game.list_moves = deal, list_moves
    search.game.play, search.game.pick_rows = play, pick_for_node
    return search
