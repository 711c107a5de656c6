"""This module trains an evaluator by self-play, with temporal differences, in whole numbers."""
from libc.stdint cimport int16_t, int32_t, int64_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

from chromafall.kernels.randomness.splitmix cimport below, next_word
from chromafall.kernels.search.beam cimport POINT, Choice, capped, deal, try_all, try_move
from chromafall.kernels.search.evaluator cimport Evaluator, Nets
from chromafall.kernels.search.game cimport AnyNode, Game, Head
from chromafall.kernels.search.lines cimport Search
from chromafall.kernels.search.net cimport (
    CERTAIN, LANES, ONE, RANDOM_ROWS, ROW, SAFETY, SCORING, Picked, add_rows, chance, output, slope,
)
from chromafall.kernels.search.patterns cimport bit_length


cdef enum:
    ROUND = 256  # the moves that a player makes between two updates of the table
    GAME_LENGTH = 200
    FINE_BITS = 14  # that a weight has in training, below those in the table
    RISK_DISCOUNT = 980  # in thousandths
    MAX_BOOST = 8

ROUND_MOVES = ROUND


# A sample is a position, with what one more move showed it to be worth.
cdef struct Sample:
    Picked picked
    int scoring
    int risk


cdef class Player:
    """A player plays one game after another, and keeps a round of samples for the learner."""

    cdef Evaluator evaluator
    cdef list starts
    cdef Game* game
    cdef AnyNode* node
    cdef Sample* samples
    cdef int count
    cdef uint64_t stream
    cdef int moves  # of this game
    cdef int64_t points
    cdef int opening  # the random moves that it starts with
    cdef int slip_percent
    cdef bint careful  # whether it plays the safest move, and not the best
    cdef public list results

    def __cinit__(self, Evaluator evaluator not None, starts, uint64_t seed):
        self.evaluator, self.starts, self.stream, self.results = evaluator, list(starts), seed, []
        if not all([(<Search?>start).table_rows == evaluator.rows for start in self.starts]):
            raise ValueError("this evaluator is for another game")
        self.node = <AnyNode*>calloc(1, sizeof(AnyNode))
        self.samples = <Sample*>calloc(ROUND, sizeof(Sample))
        if self.node == NULL or self.samples == NULL:
            raise MemoryError
        self.start_game()

    def __dealloc__(self):
        free(self.node)
        free(self.samples)

    def play_round(self):
        self.count = 0
        with nogil:
            while self.count < ROUND:
                if not self.play_move():
                    with gil:
                        if not (self.slip_percent or self.careful):
                            self.results.append((self.points, self.node.head.lost))
                        self.start_game()

    cdef int start_game(self) except -1:
        """Half of the games are played badly, in four ways, so that a person's boards are known too."""
        cdef Search start = self.starts[below(&self.stream, len(self.starts))]
        cdef int way = below(&self.stream, 8)
        memcpy(self.node, start.root, sizeof(AnyNode))
        self.game, self.node.head.stream, self.moves, self.points = &start.game, next_word(&self.stream), 0, 0
        self.careful = way < 2 and not start.game.rivals
        self.slip_percent = (10, 50, 10, 30)[way] if way < 4 else 0
        self.opening = below(&self.stream, 40) if way == 2 else 0
        return 0

    cdef bint play_move(self) noexcept nogil:
        """Take a sample, and make a move. Return whether the game goes on."""
        cdef const Nets* nets = &self.evaluator.nets
        cdef Head* node = &self.node.head
        cdef Sample* sample = &self.samples[self.count]
        cdef Choice choice
        cdef uint32_t move
        if not node.dealt:
            sample.picked.count = 0
            self.game.pick_rows(self.game.position, node, &sample.picked)
            self.count += 1
        deal(self.game, nets, node, ONE)
        try_all(self.game, nets, node, ONE, &choice, NULL)
        sample.scoring = <int>((capped(nets, node.points) + choice.gain) * ONE // (POINT * nets.unit))
        sample.risk = choice.risk * RISK_DISCOUNT // 1000 if choice.risk < CERTAIN else CERTAIN
        if not choice.count:
            node.lost = True
            return False
        move = choice.safest if self.careful else choice.best
        if self.moves < self.opening or <int>below(&self.stream, 100) < self.slip_percent:
            move = choice.moves[below(&self.stream, choice.count)]
        self.points += node.points
        try_move(self.game, nets, node, move, ONE)
        self.points += node.points
        self.moves += 1
        return self.moves < GAME_LENGTH and not (node.lost or node.finished)


cdef class Learner:
    """A learner moves an evaluator's table towards the players' samples."""

    cdef Evaluator evaluator
    cdef int32_t* weights
    cdef uint32_t* visits  # of each row
    cdef uint32_t seen  # samples

    def __cinit__(self, Evaluator evaluator not None, uint64_t seed):
        cdef int16_t* table = evaluator.nets.table
        cdef int i
        self.evaluator = evaluator
        self.weights = <int32_t*>calloc(evaluator.rows * ROW, sizeof(int32_t))
        self.visits = <uint32_t*>calloc(evaluator.rows, sizeof(uint32_t))
        if self.weights == NULL or self.visits == NULL:
            raise MemoryError
        for i in range(min(evaluator.rows, RANDOM_ROWS) * ROW):  # or the lanes would all learn the same
            table[i] += <int16_t>(<int>below(&seed, 65) - 32)
        for i in range(evaluator.rows * ROW):
            self.weights[i] = table[i] * (1 << FINE_BITS) + (1 << FINE_BITS - 1)

    def __dealloc__(self):
        free(self.weights)
        free(self.visits)

    def learn(self, Player player not None, int scoring_rate, int safety_rate):
        cdef int i
        if player.evaluator is not self.evaluator:
            raise ValueError("this player has another evaluator")
        with nogil:
            for i in range(player.count):
                self.learn_from(&player.samples[i], scoring_rate, safety_rate)

    cdef void learn_from(self, const Sample* sample, int scoring_rate, int safety_rate) noexcept nogil:
        cdef int16_t* table = self.evaluator.nets.table
        cdef const Picked* picked = &sample.picked
        cdef int16_t[ROW] sums
        cdef int32_t[ROW] steps
        cdef Picked boosts
        cdef int32_t* weights
        cdef int16_t* row
        cdef int i, lane, boost, share = 0
        self.seen += 1
        # A row that is seldom picked takes longer steps, so that it learns in the time that there is.
        for i in range(picked.count):
            self.visits[picked.rows[i]] += 1
            boost = (bit_length(self.seen) - bit_length(self.visits[picked.rows[i]])) // 2
            boosts.rows[i] = max(0, min(boost, MAX_BOOST))
            share += 1 << boosts.rows[i]
        add_rows(table, picked, sums)
        cdef int64_t scoring_error = sample.scoring - output(&sums[SCORING])
        cdef int64_t risk_error = sample.risk - chance(output(&sums[SAFETY]))
        # Each of these is the error times its rate, in fine steps of a lane whose slope is 1.
        cdef int scoring_step = <int>(scoring_error * scoring_rate * (1 << FINE_BITS) // (4000000LL * share))
        cdef int safety_step = <int>(
            risk_error * safety_rate * (1 << FINE_BITS) // (4000000LL * share * (CERTAIN // ONE))
        )
        for lane in range(LANES):
            steps[SCORING + lane] = scoring_step * slope(&sums[SCORING], lane)
            steps[SAFETY + lane] = safety_step * slope(&sums[SAFETY], lane)
        for i in range(picked.count):
            weights, row = self.weights + picked.rows[i] * ROW, table + picked.rows[i] * ROW
            boost = boosts.rows[i]
            for lane in range(ROW):
                weights[lane] += <int32_t>(<uint32_t>steps[lane] << boost)
                row[lane] = <int16_t>(weights[lane] >> FINE_BITS)
