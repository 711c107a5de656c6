# This is the beam search that follows a first move through one imagined future, in any game.
from libc.stdint cimport int16_t, int64_t, uint32_t, uint64_t
from libc.string cimport memcpy

from chromafall.kernels.search.evaluator cimport Nets
from chromafall.kernels.search.game cimport MAX_MOVES, AnyNode, Game, Head
from chromafall.kernels.search.net cimport (
    CERTAIN, ONE, ROW, SAFETY, SCORING, Picked, add_rows, chance, output,
)


cdef enum:
    POINT = 64  # values count in these parts of a point
    MAX_WIDTH = 16


# A beam keeps the best few nodes of one ply.
cdef struct Beam:
    int count
    int width
    int worst
    AnyNode[MAX_WIDTH] nodes


# A choice sums up all the moves from one node, for the seat that makes them.
cdef struct Choice:
    int count
    uint32_t best
    uint32_t safest
    int64_t gain  # by the best move, with the points to come
    int risk  # for a player who sometimes slips
    uint32_t[MAX_MOVES] moves


cdef inline int64_t capped(const Nets* nets, int64_t points) noexcept nogil:
    return POINT * min(points, <int64_t>nets.cap)


cdef inline int64_t for_seat(const Game* game, const Head* node, int seat, int64_t to_come) noexcept nogil:
    """What the seat to move gains, its rivals lose between them."""
    return to_come if node.seat == seat else -to_come // game.rivals


cdef inline void collect(const Nets* nets, Head* node, int weight) noexcept nogil:
    # Imagined points are capped as in training, or one lucky future would outweigh the rest.
    cdef int64_t points = capped(nets, node.own_points) if node.imagined else POINT * node.own_points
    node.earned += points * weight // ONE


cdef inline void lose(const Nets* nets, Head* node, int weight) noexcept nogil:
    node.lost, node.risk = True, CERTAIN
    node.scoring = node.earned - <int64_t>POINT * nets.loss * weight // ONE


cdef inline int64_t try_move(
    const Game* game, const Nets* nets, Head* node, uint32_t move, int weight,
) noexcept nogil:
    """Play and evaluate a move, whose points count `weight` of ONE. Return the mover's gain."""
    cdef int seat = node.seat
    cdef Picked picked
    cdef int16_t[ROW] sums
    cdef int64_t to_come = 0
    node.dealt, node.risk = False, 0
    game.play(game.position, node, move)
    collect(nets, node, weight)
    if node.lost:
        lose(nets, node, -weight // game.rivals if seat else weight)  # a rival's loss is a gain
        return -POINT * nets.loss
    if not node.finished:
        picked.count = 0
        game.pick_rows(game.position, node, &picked)
        add_rows(nets.table, &picked, sums)
        to_come = <int64_t>output(&sums[SCORING]) * nets.unit * POINT * nets.discount // (ONE * ONE)
        node.risk = 0 if game.rivals else chance(output(&sums[SAFETY]))
    node.scoring = node.earned + for_seat(game, node, 0, to_come) * weight // ONE
    return capped(nets, node.points) + for_seat(game, node, seat, to_come)


cdef inline void keep_if_best(Beam* beam, const Head* node, size_t size) noexcept nogil:
    """Keep the node if it is among the best. An equal Scoring is taken to be the same position."""
    cdef int i, slot = beam.count if beam.count < beam.width else beam.worst
    if beam.count == beam.width and node.scoring <= beam.nodes[slot].head.scoring:
        return
    for i in range(beam.count):
        if beam.nodes[i].head.scoring == node.scoring:
            return
    memcpy(&beam.nodes[slot], node, size)
    beam.count = max(beam.count, slot + 1)
    for i in range(beam.count):
        if i == 0 or beam.nodes[i].head.scoring < beam.nodes[beam.worst].head.scoring:
            beam.worst = i


cdef inline Head* best_of(Beam* beam) noexcept nogil:
    cdef int i, best = 0
    for i in range(1, beam.count):
        if beam.nodes[i].head.scoring > beam.nodes[best].head.scoring:
            best = i
    return &beam.nodes[best].head


cdef inline void deal(const Game* game, const Nets* nets, Head* node, int weight) noexcept nogil:
    node.points = node.own_points = 0
    if not node.dealt:
        game.deal(game.position, node)
        node.dealt = True
        collect(nets, node, weight)


cdef inline void try_all(
    const Game* game, const Nets* nets, const Head* node, int weight, Choice* choice, Beam* beam,
) noexcept nogil:
    """Try every move of a node that has been dealt to, and offer each to the beam if there is one."""
    cdef AnyNode child
    cdef int64_t gain, risks = 0
    cdef int i, least = CERTAIN
    cdef bint best_loses = True
    choice.count = 0 if node.lost else game.list_moves(game.position, node, choice.moves)
    choice.gain, choice.risk = -POINT * nets.loss, CERTAIN
    if not choice.count:
        return
    choice.best = choice.safest = choice.moves[0]
    for i in range(choice.count):
        memcpy(&child, node, game.node_size)
        gain = try_move(game, nets, &child.head, choice.moves[i], weight)
        risks += child.head.risk
        if child.head.lost:
            continue
        if best_loses or gain > choice.gain:
            choice.best, choice.gain, best_loses = choice.moves[i], gain, False
        if child.head.risk < least:
            choice.safest, least = choice.moves[i], child.head.risk
        if beam != NULL:
            keep_if_best(beam, &child.head, game.node_size)
    choice.risk = <int>(least + (risks // choice.count - least) * nets.slips // ONE)


cdef inline int expand(
    const Game* game, const Nets* nets, Head* node, int weight, Choice* choice, Beam* beam,
) noexcept nogil:
    """Offer the beam all of seat 0's moves, or a rival's best. Return how many moves were tried."""
    cdef int earlier = beam.count
    choice.count, choice.risk = 0, node.risk
    if not (node.lost or node.finished):
        deal(game, nets, node, weight)
        try_all(game, nets, node, weight, choice, NULL if node.seat else beam)
        if node.seat and choice.count:
            try_move(game, nets, node, choice.best, weight)
        elif choice.risk == CERTAIN and beam.count == earlier:
            lose(nets, node, weight)
        else:
            return choice.count
    keep_if_best(beam, node, game.node_size)
    return choice.count


cdef inline Head best_line(
    const Game* game, const Nets* nets, const Head* root, uint32_t move, uint64_t seed, int width, int plies,
    int64_t* tried,
) noexcept nogil:
    """Return the end of the best line from a first move, with the risk as it is one move after that."""
    cdef Beam[2] beams
    cdef Beam* beam = &beams[0]
    cdef Beam* following = &beams[1]
    cdef Head* best = &beam.nodes[0].head
    cdef Choice choice
    cdef int ply, i, risk, weight = ONE
    memcpy(best, root, game.node_size)
    beam.count, best.stream = 1, seed
    try_move(game, nets, best, move, weight)
    tried[0] += 1
    risk = best.risk
    for ply in range(-1 if best.dealt else 0, plies):  # a reroll leaves the first move still to make
        if ply >= 0:
            weight = weight * nets.discount // ONE
        following.count, following.worst, following.width = 0, 0, width if ply < plies - 1 else 1
        for i in range(beam.count):
            tried[0] += expand(game, nets, &beam.nodes[i].head, weight, &choice, following)
            if ply == 0 and &beam.nodes[i].head == best and not game.rivals:
                risk = choice.risk
        beam, following = following, beam
        best = best_of(beam)
        if ply < 0:
            risk = best.risk
    best.risk = risk
    return best[0]
