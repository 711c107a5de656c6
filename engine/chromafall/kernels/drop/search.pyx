"""This module makes a search from a position of Drop."""
from libc.stdint cimport uint8_t

from chromafall.kernels.drop cimport lanes
from chromafall.kernels.drop.play cimport (
    MAX_SEATS, SURGES, Node, Position, deal, kind_of, list_moves, move_of, play,
)
from chromafall.kernels.drop.rows cimport TABLE_ROWS, pick_rows
from chromafall.kernels.search.lines cimport Search


cdef int count_kinds(uint8_t* counts, spheres, int surges) except -1:
    counts[SURGES] = min(surges, 255)
    for sphere in spheres:
        if not (0 < sphere <= lanes.CORE or sphere == lanes.VOID):
            raise ValueError(f"{sphere} is not a sphere that can be held")
        counts[kind_of(sphere)] += 1
    return 0


def make_search(bytes cells, moves, options, seats, bag, audit, floor):
    cdef Search search = Search()
    cdef int at, seat
    if len(cells) != lanes.WIDTH * lanes.HEIGHT or not (0 < len(seats) <= MAX_SEATS and bag[2][0]):
        raise ValueError("this is not a position of Drop")
    cdef Position* position = <Position*>search.set_up(sizeof(Position), sizeof(Node), TABLE_ROWS)
    cdef Node* node = <Node*>search.root
    position.options.clusters = options.clusters
    for lane, y, direction in options.bumpers:
        position.options.bumpers[lane][y] = direction
    position.seat_count, search.game.rivals = len(seats), len(seats) - 1
    position.surge_bonus, position.lowest_bonus, position.top_row_fine = audit
    node.rise_at, position.ends_at, position.rise_time, position.dampen_time, position.move_time = floor
    node.bag = bag[0]
    count_kinds(node.unseen, bag[1][0], bag[1][1])
    count_kinds(position.full_bag, bag[2][0], bag[2][1])
    for at in range(len(cells)):
        lanes.put(&node.chute, at % lanes.WIDTH, at // lanes.WIDTH, cells[at])
    for seat, (queue, surges, own) in enumerate(seats):
        count_kinds(node.hands[seat], queue, surges)
        position.lanes_each, position.first_lanes[seat] = len(own), own[0] if own else 0
    for code, lane, other in moves:
        in_hand = code in seats[0][0] or lanes.WIPE <= code <= lanes.DAMPEN and seats[0][1]
        if not (0 <= lane < lanes.WIDTH and 0 <= other < lanes.WIDTH and in_hand):
            raise ValueError(f"{(code, lane, other)} is not a release")
    search.moves = [move_of(code, lane, other) for code, lane, other in moves]
    search.game.deal, search.game.list_moves = deal, list_moves
    search.game.play, search.game.pick_rows = play, pick_rows
    return search
