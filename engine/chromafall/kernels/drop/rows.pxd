# This module picks the evaluator's rows for a position of Drop, as the seat that is to move sees it.
from libc.stdint cimport int64_t, uint8_t, uint32_t

from chromafall.kernels.bitboard.board cimport filled, with_code
from chromafall.kernels.bitboard.planes cimport (
    COLUMNS, Narrow, both, count, either, load_box, store, up, without,
)
from chromafall.kernels.bitboard.runs cimport run_gaps
from chromafall.kernels.drop.lanes cimport CODE_BITS, CORE, ELEMENTS, HEIGHT, PRISM, WIDTH, Chute, put
from chromafall.kernels.drop.matches cimport neighbours, run_passes, to_planes
from chromafall.kernels.drop.play cimport (
    KINDS, MAX_SEATS, SURGES, Node, Position, own_height, spheres_in,
)
from chromafall.kernels.falling.landings cimport lowest_bit
from chromafall.kernels.search.game cimport Head
from chromafall.kernels.search.net cimport Picked, pick
from chromafall.kernels.search.patterns cimport (
    BUCKETS, PATTERN_ROWS, Columns, Probes, add_probe, colour_at, depth_class, pick_columns, pick_probes,
    read_columns, read_like,
)


cdef enum:
    STAGES = 8  # of a game, by the moves that are left
    # These are the places of the groups of rows.
    MOVES_LEFT = PATTERN_ROWS
    RULES = MOVES_LEFT + 100 * 2
    OTHERS = RULES + (MAX_SEATS + 1) * 2 * 2 * STAGES
    HELD_PROBES = OTHERS + 2 * 3 * 5 * STAGES
    BEST_HELD = HELD_PROBES + BUCKETS * 3 * 3 * 2
    HANDS = BEST_HELD + 2 * BUCKETS * STAGES * 2
    LOWEST = HANDS + 2 * 5 * 6 * STAGES
    FLOOR = LOWEST + 17 * STAGES
    TABLE_ROWS = FLOOR + (HEIGHT + 1) * 12


cdef inline void probe(
    const Position* position, Chute* chute, const Columns* columns, int element, Narrow places,
    Probes* probes,
) noexcept nogil:
    """Put one sphere of an element in each of these places, and resolve."""
    cdef uint32_t[COLUMNS] found
    cdef uint32_t lanes = 0
    cdef Narrow[CODE_BITS] board
    cdef Chute tried
    cdef int64_t points
    cdef int lane, before = 0
    store(places, found)
    for lane in range(WIDTH):
        lanes |= (found[lane] != 0) << lane
        before += columns.heights[lane + 1]
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        tried, points = chute[0], 0
        put(&tried, lane, columns.heights[lane + 1], element)
        if run_passes(&tried, position.options.clusters, &points, NULL):
            to_planes(&tried, board)
            add_probe(probes, element, points // 100, before - count(filled(<Narrow*>board)))


cdef inline void pick_others(const Columns* columns, int stage, Picked* picked) noexcept nogil:
    """Pick by the depth of each prism, and of each sphere that never matches, and by what lies under it."""
    cdef uint32_t others
    cdef int x, y, kind
    for x in range(1, WIDTH + 1):
        others = columns.colour_bits[1][x - 1] & columns.colour_bits[2][x - 1]
        while others:
            y = lowest_bit(others)
            others &= others - 1
            kind = (colour_at(columns, x, y) == PRISM) * 3 + depth_class(columns.heights[x] - 1 - y)
            kind = kind * 5 + (0 if not y else 1 + (colour_at(columns, x, y - 1) == CORE) + 2 * (y > 3))
            pick(picked, OTHERS + kind * STAGES + stage)


cdef inline void pick_hands(const Node* node, const Probes* probes, int stage, Picked* picked) noexcept nogil:
    """Pick by what the seat to move and the one that has just moved hold, and what each could set off."""
    cdef const uint8_t* hand
    cdef int[2] best
    cdef int side, element, kinds, held, bucket
    best[0] = best[1] = 0
    for element in range(1, ELEMENTS + 1):
        held, bucket = 0, probes.buckets[element - 1]
        for side in range(2):
            hand = node.hands[node.mover if side else node.head.seat]
            held = 3 * held + (2 if hand[element] else 1 if hand[PRISM] else 0)
            if hand[element] or hand[PRISM]:
                best[side] = max(best[side], bucket)
        pick(picked, HELD_PROBES + (bucket * 9 + held) * 2 + (stage < 3))
    for side in range(2):
        hand = node.hands[node.mover if side else node.head.seat]
        held = best[side] > best[1 - side]
        pick(picked, BEST_HELD + ((side * BUCKETS + best[side]) * STAGES + stage) * 2 + held)
        kinds = 0
        for element in range(1, ELEMENTS + 1):
            kinds += hand[element] > 0
        pick(picked, HANDS + ((side * 5) * 6 + kinds) * STAGES + stage)
        for element in range(4):  # prisms, cores, voids and surges
            held = min(hand[(PRISM + element) % KINDS], 5)
            pick(picked, HANDS + ((side * 5 + 1 + element) * 6 + held) * STAGES + stage)


cdef inline int moves_left(const Position* position, const Node* node) noexcept nogil:
    cdef int seat, left = node.bag
    if position.ends_at:
        return (position.ends_at - node.clock - 1) // position.move_time + 1
    for seat in range(position.seat_count):
        left += spheres_in(node.hands[seat])
    return left


cdef inline void pick_ending(const Position* position, Node* node, int stage, Picked* picked) noexcept nogil:
    """Pick by how near the seat to move is to having the lowest lanes."""
    cdef int seat, full, lowest = WIDTH * HEIGHT
    for seat in range(position.seat_count):
        if seat != node.head.seat:
            lowest = min(lowest, own_height(position, &node.chute, seat, &full))
    lowest -= own_height(position, &node.chute, node.head.seat, &full)
    pick(picked, LOWEST + (8 + max(-8, min(lowest, 8))) * STAGES + stage)


cdef inline void pick_rows(const void* any_position, const Head* head, Picked* picked) noexcept nogil:
    cdef const Position* position = <const Position*>any_position
    cdef Node* node = <Node*>head
    cdef Narrow[CODE_BITS] planes
    cdef Narrow* board = planes
    cdef Narrow cells, prisms, like, tops, places
    cdef Columns columns
    cdef Probes probes
    cdef int element, rules, left = min(moves_left(position, node), 99)
    cdef int stage = (left > 2) + (left > 5) + (left > 10) + (left > 17) + (left > 27)
    stage += (left > 40) + (left > 58)
    to_planes(&node.chute, board)
    cells = filled(board)
    prisms = with_code(cells, board, PRISM)
    load_box(&tops, 0, 0, WIDTH, HEIGHT)
    tops = without(tops, cells)
    tops = without(tops, up(tops, 1))
    read_columns(&columns, board, cells, WIDTH)
    probes.most_removed = probes.triggers = probes.buckets[ELEMENTS] = 0
    for element in range(8):
        like = either(prisms, with_code(cells, board, element))
        read_like(&columns, element, like)
        if 1 <= element <= ELEMENTS:
            places = run_gaps(like)
            if position.options.clusters:
                places = either(places, neighbours(like))
            probes.buckets[element - 1] = 0
            probe(position, &node.chute, &columns, element, both(places, tops), &probes)
    pick_columns(&columns, ELEMENTS, HEIGHT, picked)
    pick_probes(&columns, &probes, count(cells), WIDTH * HEIGHT, picked)
    pick_others(&columns, stage, picked)
    pick_hands(node, &probes, stage, picked)
    pick(picked, MOVES_LEFT + 2 * left + (position.ends_at > 0))
    rules = (position.seat_count * 2 + position.options.clusters) * 2 + (position.full_bag[SURGES] > 0)
    pick(picked, RULES + rules * STAGES + stage)
    if position.seat_count > 1:
        pick_ending(position, node, stage, picked)
    if node.rise_at < position.ends_at:
        left = max(0, (node.rise_at - node.clock + position.move_time - 1) // position.move_time)
        pick(picked, FLOOR + columns.tallest * 12 + min(left, 11))
