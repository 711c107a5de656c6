# This module draws and plays the spheres of Drop for the search.
from libc.stdint cimport int64_t, uint8_t, uint32_t

from chromafall.kernels.drop.lanes cimport (
    CODE_BITS, CORE, DAMPEN, ELEMENTS, FLIP, HEIGHT, SWAP, VOID, WIDTH, WIPE, Chute, Landing, Options,
    Release,
    height_of, land, put,
)
from chromafall.kernels.drop.matches cimport run_passes
from chromafall.kernels.randomness.splitmix cimport below
from chromafall.kernels.search.game cimport Head


cdef enum:
    MAX_SEATS = 6
    # Hands and the bag are counts by kind. A sphere's kind is its code, but for these two.
    SURGES = 0
    VOIDS = CORE + 1
    KINDS = VOIDS + 1


# A node is the game after some moves. Seat 0 is the player's, and the rivals' follow in turn.
cdef struct Node:
    Head head
    Chute chute
    uint8_t[MAX_SEATS][KINDS] hands
    uint8_t[KINDS] unseen
    int bag  # how many of those are left to draw
    int mover  # of the last move
    int to_draw  # for the mover
    int clock  # in ms from the first move, like the next
    int rise_at


# A position is what the player sees that no move changes.
cdef struct Position:
    Options options
    int seat_count  # that take turns
    int[MAX_SEATS] first_lanes
    int lanes_each
    int surge_bonus
    int lowest_bonus
    int top_row_fine
    int ends_at  # 0 where no floor rises
    int rise_time
    int dampen_time
    int move_time
    uint8_t[KINDS] full_bag


cdef inline uint32_t move_of(int code, int lane, int other) noexcept nogil:
    return code | lane << 8 | other << 12


cdef inline int kind_of(int code) noexcept nogil:
    return SURGES if code >= WIPE else VOIDS if code == VOID else code


cdef inline int spheres_in(const uint8_t* counts) noexcept nogil:
    cdef int kind, total = 0
    for kind in range(1, KINDS):
        total += counts[kind]
    return total


cdef inline int draw_kind(const Position* position, Node* node) noexcept nogil:
    cdef int kind, drawn
    if not spheres_in(node.unseen):
        for kind in range(KINDS):
            node.unseen[kind] = position.full_bag[kind]
    drawn = below(&node.head.stream, spheres_in(node.unseen) + node.unseen[SURGES])
    for kind in range(KINDS):
        drawn -= node.unseen[kind]
        if drawn < 0:
            break
    node.unseen[kind] -= 1
    return kind


cdef inline void raise_floor(const Position* position, Node* node) noexcept nogil:
    cdef int64_t unscored = 0
    cdef int lane, k
    node.rise_at += position.rise_time
    for lane in range(WIDTH):
        if height_of(&node.chute, lane) == HEIGHT:
            node.head.lost = True
            return
        for k in range(CODE_BITS):
            node.chute.bits[k][lane] <<= 1
        put(&node.chute, lane, 0, 1 + below(&node.head.stream, ELEMENTS))
    run_passes(&node.chute, position.options.clusters, &unscored, NULL)


cdef inline void deal(const void* any_position, Head* head) noexcept nogil:
    cdef const Position* position = <const Position*>any_position
    cdef Node* node = <Node*>head
    cdef int kind
    # A surge is not drawn last, so that whoever is counted on to move has a sphere.
    while node.to_draw and node.bag:
        kind = draw_kind(position, node)
        if kind == SURGES and node.bag == 1:
            continue
        node.hands[node.mover][kind] += 1
        node.to_draw -= kind != SURGES
        node.bag -= not position.ends_at
    if position.ends_at and node.rise_at <= node.clock:
        raise_floor(position, node)


cdef inline int list_moves(const void* position, const Head* head, uint32_t* moves) noexcept nogil:
    cdef const uint8_t* hand = (<const Node*>head).hands[head.seat]
    cdef int kind, lane, other, count = 0
    for kind in range(1, KINDS):
        for lane in range(WIDTH if hand[kind] else 0):
            moves[count] = move_of(VOID if kind == VOIDS else kind, lane, 0)
            count += 1
    if not hand[SURGES]:
        return count
    for lane in range(WIDTH):
        for other in range(lane, WIDTH):
            moves[count] = move_of(WIPE if other == lane else SWAP, lane, other)
            count += 1
    moves[count], moves[count + 1] = move_of(FLIP, 0, 0), move_of(DAMPEN, 0, 0)
    return count + 1 + ((<const Position*>position).ends_at > 0)


cdef inline int own_height(const Position* position, Chute* chute, int seat, int* full) noexcept nogil:
    """Add up the heights of a seat's lanes, and count those that are full."""
    cdef int lane, height, total = 0
    full[0] = 0
    for lane in range(position.first_lanes[seat], position.first_lanes[seat] + position.lanes_each):
        height = height_of(chute, lane)
        total, full[0] = total + height, full[0] + (height == HEIGHT)
    return total


cdef inline void add_audit(const Position* position, Node* node, int64_t* points) noexcept nogil:
    cdef int[MAX_SEATS] heights
    cdef int seat, full, lowest = WIDTH * HEIGHT
    for seat in range(position.seat_count):
        heights[seat] = own_height(position, &node.chute, seat, &full)
        lowest = min(lowest, heights[seat])
        points[seat] += full * position.top_row_fine
    for seat in range(position.seat_count):
        points[seat] += position.lowest_bonus * (heights[seat] == lowest)


cdef inline int64_t margin(const Position* position, const int64_t* points, int seat) noexcept nogil:
    cdef int64_t others = 0
    cdef int other
    for other in range(position.seat_count):
        others += points[other] * (other != seat)
    return points[seat] - others // max(1, position.seat_count - 1)


cdef inline void pass_turn(const Position* position, Node* node) noexcept nogil:
    cdef int _
    node.clock += position.move_time
    node.head.finished = 0 < position.ends_at <= node.clock
    for _ in range(position.seat_count):
        node.head.seat = (node.head.seat + 1) % position.seat_count
        if spheres_in(node.hands[node.head.seat]) or node.head.seat == node.mover and node.bag:
            return
    node.head.finished = True


cdef inline void play(const void* any_position, Head* head, uint32_t move) noexcept nogil:
    cdef Position* position = <Position*>any_position
    cdef Node* node = <Node*>head
    cdef Release release = Release(move & 255, move >> 8 & 15, move >> 12)
    cdef Landing landing
    cdef int64_t[MAX_SEATS] points
    cdef int seat
    for seat in range(MAX_SEATS):
        points[seat] = 0
    seat = node.mover = head.seat
    points[seat] = land(&node.chute, &position.options, release, &landing)
    head.lost = points[seat] < 0
    run_passes(&node.chute, position.options.clusters, &points[seat], NULL)
    node.hands[seat][kind_of(release.code)] -= 1
    node.to_draw = release.code < WIPE
    points[seat] -= position.surge_bonus * (release.code >= WIPE)
    node.rise_at += position.dampen_time * (release.code == DAMPEN)
    pass_turn(position, node)
    if head.finished:
        add_audit(position, node, points)
    head.points, head.own_points = margin(position, points, seat), margin(position, points, 0)
