"""This model resolves a chain of Tetcolor or Duo straight from the rules. A board is {(x, y): token}."""

import random
from functools import cache

SIZES = {"tetcolor": (7, 16), "duo": (10, 24)}
BOMBS = ("*", "-", "|", "!", "@")


def special(token):
    return token[1:].rstrip("~")


def matched(board, game):
    width, height = SIZES[game]
    cells = set()
    for x, y in board:
        for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
            line = [(x + i * dx, y + i * dy) for i in range(3)]
            if all(cell in board and board[cell][0] == board[x, y][0] for cell in line):
                cells.update(line)
    if game == "duo":
        for y in range(height):
            row = [(x, y) for x in range(width)]
            if all(cell in board for cell in row):
                cells.update(row)
    return cells


def reaches(source, token, cell, other):
    (bx, by), (x, y), kind = source, cell, special(token)
    return (
        (kind in ("*", "@") and max(abs(x - bx), abs(y - by)) == 1)
        or (kind in ("-", "@") and y == by)
        or (kind in ("|", "@") and x == bx)
        or (kind in ("!", "@") and other[0] == token[0])
        or (kind == "^" and special(other) in BOMBS)
    )


def strike(board, cells, anchors, by_wave):
    destroyed = {}
    for cell in cells:
        if board[cell].endswith("~"):
            board[cell] = board[cell][:-1]
            anchors.add(cell)
        elif by_wave or special(board[cell]) != "#":
            destroyed[cell] = board.pop(cell)
    return destroyed


def collapse(board, anchors):
    for x, y in sorted(board):
        if (x, y) not in anchors and special(board[x, y]) != "#":
            token = board.pop((x, y))
            while y > 0 and (x, y - 1) not in board:
                y -= 1
            board[x, y] = token


def resolve(board, game):
    """Return the settled board, score, passes and waves."""
    board = dict(board)
    score = passes = waves = 0
    while True:
        anchors = set()
        destroyed = strike(board, matched(board, game), anchors, by_wave=False)
        if not destroyed and not anchors:
            return board, score, passes, waves
        if n := len(destroyed):
            passes += 1
            score += n * (n + 1) // 2 * 2 ** (passes - 1)
        while armed := {cell: token for cell, token in destroyed.items() if special(token) in (*BOMBS, "^")}:
            area = {cell for cell in board for bomb in armed if reaches(bomb, armed[bomb], cell, board[cell])}
            destroyed = strike(board, area, anchors, by_wave=True)
            score += len(destroyed)
            waves += 1
        collapse(board, anchors)


def rows(board, game):
    top = max((y for _, y in board), default=-1)
    return [" ".join(board.get((x, y), ".") for x in range(SIZES[game][0])) for y in range(top, -1, -1)]


def random_board(rng, game, arcade):
    """Return a board of any height, density and number of colours, to bring up long chains and rare cases."""
    width, height = SIZES[game]
    top, density = rng.choice([rng.randint(1, height), height]), rng.choice([0.4, 0.8, 0.95, 1])
    colours = rng.sample("RBYPGO", rng.choice([2, 3, 4, 6, 6]))
    specials, ice = (rng.choice([0.03, 0.1, 0.5]), rng.choice([0, 0.1, 0.5])) if arcade else (0, 0)
    board = {}
    for x in range(width):
        for y in range(top):
            if rng.random() < density:
                board[x, y] = rng.choice(colours)
                if rng.random() < specials:
                    board[x, y] += rng.choice("*-|!@^###")
                if rng.random() < ice:
                    board[x, y] += "~"
    return board


@cache
def modelled_boards(game, arcade):
    """Return random boards with the model's answers. All back ends share them, as the model is slow."""
    rng = random.Random(f"{game} {arcade}")
    boards = [random_board(rng, game, arcade) for _ in range(300)]
    return [(board, resolve(board, game)) for board in boards]
