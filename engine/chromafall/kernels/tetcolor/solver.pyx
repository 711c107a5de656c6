"""This module tries every way of playing a Tetcolor puzzle's pieces."""
from libc.stdint cimport int64_t, uint32_t

from chromafall.kernels.bitboard.board cimport check_size, filled
from chromafall.kernels.bitboard.planes cimport Narrow, count, is_narrow
from chromafall.kernels.falling.landings cimport checked_move
from chromafall.kernels.falling.shapes cimport read_shape
from chromafall.kernels.tetcolor.play cimport MAX_PIECE, Node, Piece, Position, lay_out, list_moves, play


cdef enum:
    MAX_PIECES = 5
    MAX_LANDINGS = 4 * 8 * 16
    BUDGET = 40_000_000  # ways, which is more than five compact pieces have on a low board


cdef struct Tally:
    int64_t solutions
    int64_t ways
    bint first_only


cdef class Solver:
    cdef Position position
    cdef Node root
    cdef Piece[MAX_PIECES] pieces
    cdef int piece_count
    cdef list first_moves

    def __init__(self, int width, int height, bytes cells, pieces, spots):
        check_size(width, height)
        if len(cells) != width * height or not is_narrow(width, height) or not 0 < len(pieces) <= MAX_PIECES:
            raise ValueError("this is not a puzzle of Tetcolor")
        self.position.width, self.position.height, self.piece_count = width, height, len(pieces)
        for i, (shape, codes) in enumerate(pieces):
            read_shape(&self.position.tables[i], shape)
            self.pieces[i].shape = i
            for k, code in enumerate(codes[:MAX_PIECE]):
                self.pieces[i].codes[k] = code
        lay_out(&self.position, <Narrow*>self.root.board, cells)
        self.first_moves = [checked_move(&self.position.tables[0], spot, width, height) for spot in spots]

    def shortest(self):
        cdef Tally tally = Tally(0, 0, True)
        for length in range(1, self.piece_count + 1):
            for index, move in enumerate(self.first_moves):
                self.follow_first(move, length, &tally)
                if tally.solutions:
                    return index, length
        return None

    def count(self):
        cdef Tally tally = Tally(0, 0, False)
        for move in self.first_moves:
            self.follow_first(move, self.piece_count, &tally)
        return tally.solutions, tally.ways

    cdef void follow_first(self, uint32_t move, int length, Tally* tally) noexcept:
        with nogil:
            self.follow(&self.root, move, 0, length, tally)

    cdef void follow(self, Node* before, uint32_t move, int ply, int length, Tally* tally) noexcept nogil:
        cdef uint32_t[MAX_LANDINGS] moves
        cdef Node node = before[0]
        cdef int i
        node.piece = self.pieces[ply]
        play(&self.position, &node, <Narrow*>node.board, move, True)
        if not count(filled(<Narrow*>node.board)):
            tally.solutions += 1
            tally.ways += 1
        elif ply + 1 == length:
            tally.ways += 1
        else:
            node.piece = self.pieces[ply + 1]
            for i in range(list_moves(&self.position, &node, <Narrow*>node.board, moves)):
                if tally.ways >= BUDGET or (tally.first_only and tally.solutions):
                    break
                self.follow(&node, moves[i], ply + 1, length, tally)
