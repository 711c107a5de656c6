"""This module plays many games of Tetcolor or Duo side by side, for the vector environment."""
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.string cimport memcpy, memset

from chromafall.kernels.bitboard.board cimport PLANES, filled, unpack
from chromafall.kernels.bitboard.planes cimport Narrow, Plane, Wide, is_narrow, without
from chromafall.kernels.falling.landings cimport map_landings, move_to, write_mask
from chromafall.kernels.falling.moves cimport FitMap, Spot, fits, spawn_spot
from chromafall.kernels.falling.shapes cimport MAX_SIDE, Pose, ShapeTable
from chromafall.kernels.tetcolor.play cimport (
    Node, Piece, Position, add_specials, draw_piece, lay_out, play, put_piece, read_rules,
)


cdef enum:
    PICTURE = MAX_SIDE * MAX_SIDE  # the bytes that show one piece


# This is one game. Its node's stream deals shapes and colours.
cdef struct OneGame:
    Node node
    uint64_t special_stream
    FitMap landings  # of the piece in hand
    bint over


cdef inline void deal_next(const Position* rules, OneGame* game, Plane* in_play) noexcept nogil:
    draw_piece(rules, &game.node.next, &game.node.head.stream)
    if rules.arcade:
        add_specials(rules, &game.node.next, in_play, &game.special_stream)


cdef inline void bring_next(const Position* rules, OneGame* game, Plane* board) noexcept nogil:
    cdef Piece* piece = &game.node.piece
    piece[0] = game.node.next
    cdef ShapeTable* table = <ShapeTable*>&rules.tables[piece.shape]
    cdef Spot start = spawn_spot(table, rules.width, rules.height)
    cdef Plane[PLANES] in_play
    cdef int turns, x
    map_landings(without((<Plane*>rules.planes)[0], filled(board)), table, piece.codes, start, &game.landings)
    game.over = True
    for turns in range(4):
        for x in range(rules.width):
            if game.landings.columns[turns][x]:
                game.over = False
    if not game.over:
        memcpy(in_play, board, sizeof(in_play))
        if rules.arcade:  # the specials of the piece in hand count towards the caps
            put_piece(rules, piece, <Plane*>in_play, move_to(start.x, start.y, 0), True)
        deal_next(rules, game, <Plane*>in_play)


cdef void begin_sized(const Position* rules, OneGame* game, Plane* board) noexcept nogil:
    deal_next(rules, game, board)
    bring_next(rules, game, board)


cdef bint step_sized(const Position* rules, OneGame* game, Plane* board, int64_t action) noexcept nogil:
    cdef int cells = rules.width * rules.height
    if not 0 <= action < 4 * cells:
        return False
    cdef int number = <int>action
    cdef Spot spot = Spot(number % cells // rules.height, number % rules.height, number // cells, 0)
    if not fits(&game.landings, spot):
        return False
    if rules.arcade:
        play(rules, &game.node, board, move_to(spot.x, spot.y, spot.turns), True)
    else:
        play(rules, &game.node, board, move_to(spot.x, spot.y, spot.turns), False)
    bring_next(rules, game, board)
    return True


cdef inline void write_piece(const Position* rules, const Piece* piece, uint8_t* picture) noexcept nogil:
    cdef const Pose* pose = &rules.tables[piece.shape].poses[0]
    cdef int i
    for i in range(rules.tables[piece.shape].blocks):
        picture[(MAX_SIDE - 1 - pose.y[i]) * MAX_SIDE + pose.x[i]] = piece.codes[i]


cdef class ManyGames:
    """These games each take one placement at a time. They are all over until they are begun."""

    cdef Position* rules
    cdef OneGame* games
    cdef Py_ssize_t count
    cdef bint narrow

    def __cinit__(self, Py_ssize_t count, int width, int height, bint rows_clear, shapes, specials):
        cdef Wide[PLANES] unused
        cdef Py_ssize_t i
        self.rules = <Position*>PyMem_Calloc(1, sizeof(Position))
        self.games = <OneGame*>PyMem_Calloc(count, sizeof(OneGame))
        if self.rules == NULL or self.games == NULL:
            raise MemoryError
        read_rules(self.rules, width, height, rows_clear, shapes, specials)
        self.count, self.narrow, self.rules.arcade = count, is_narrow(width, height), self.rules.draw_size > 0
        if self.narrow:
            lay_out(self.rules, <Narrow*>unused, bytes(width * height))
        else:
            lay_out(self.rules, <Wide*>unused, bytes(width * height))
        for i in range(count):
            self.games[i].over = True

    def __dealloc__(self):
        PyMem_Free(self.rules)
        PyMem_Free(self.games)

    def begin(self, Py_ssize_t index, uint64_t piece_stream, uint64_t special_stream):
        if not 0 <= index < self.count:
            raise IndexError(f"there is no game {index}")
        cdef OneGame* game = &self.games[index]
        memset(game, 0, sizeof(OneGame))
        game.node.head.stream, game.special_stream = piece_stream, special_stream
        if self.narrow:
            begin_sized(self.rules, game, <Narrow*>game.node.board)
        else:
            begin_sized(self.rules, game, <Wide*>game.node.board)

    def step(self, bytes actions not None):
        if len(actions) != self.count * <Py_ssize_t>sizeof(int64_t):
            raise ValueError(f"{self.count} games need as many actions")
        cdef bytearray points = bytearray(len(actions))
        cdef bytearray legal = bytearray(self.count), over = bytearray(self.count)
        cdef const int64_t* given = <const int64_t*><const char*>actions
        cdef int64_t* earned = <int64_t*><char*>points
        cdef char* was_legal = legal
        cdef char* is_over = over
        cdef OneGame* game
        cdef Py_ssize_t i
        with nogil:
            for i in range(self.count):
                game = &self.games[i]
                if self.narrow:
                    was_legal[i] = step_sized(self.rules, game, <Narrow*>game.node.board, given[i])
                else:
                    was_legal[i] = step_sized(self.rules, game, <Wide*>game.node.board, given[i])
                earned[i], is_over[i] = game.node.head.points if was_legal[i] else 0, game.over
        return points, legal, over

    def observe(self):
        cdef int width = self.rules.width, height = self.rules.height, cells = width * height
        cdef bytearray boards = bytearray(self.count * cells), masks = bytearray(self.count * 4 * cells)
        cdef bytearray pieces = bytearray(self.count * 2 * PICTURE)
        cdef uint8_t* board = boards
        cdef uint8_t* piece = pieces
        cdef uint8_t* mask = masks
        cdef OneGame* game
        cdef Py_ssize_t i
        with nogil:
            for i in range(self.count):
                game = &self.games[i]
                if self.narrow:
                    unpack(<Narrow*>game.node.board, board + i * cells, width, height, True)
                else:
                    unpack(<Wide*>game.node.board, board + i * cells, width, height, True)
                if not game.over:
                    write_piece(self.rules, &game.node.piece, piece + 2 * i * PICTURE)
                write_piece(self.rules, &game.node.next, piece + (2 * i + 1) * PICTURE)
                write_mask(&game.landings, width, height, mask + i * 4 * cells)
        return boards, pieces, masks
