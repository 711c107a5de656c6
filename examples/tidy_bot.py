"""This hand-written bot plays all four games. It scores when it can, stays low, and looks one move ahead.

python examples/tidy_bot.py
chromafall play tetcolor --mode versus --against examples/tidy_bot.py:choose
"""

import chromafall
from chromafall import Placement, View

LOOKED_INTO = 5  # of the best first moves


def worth(view: View, placement: Placement) -> float:
    board, points, over = view.preview(placement)
    if over:
        return -1e9
    heights = [
        max((y + 1 for y in range(board.height) if board[x, y]), default=0) for x in range(board.width)
    ]
    return points - 0.1 * sum(height**2 for height in heights)


def worth_with_next(view: View, placement: Placement) -> float:
    later = view.after(placement)
    if later is None or later.to_move != view.to_move:
        return worth(view, placement)
    return view.preview(placement).score + max(worth(later, each) for each in later.placements())


def choose(view: View) -> Placement:
    moves = sorted((each for each in view.placements() if each.blocks), key=lambda each: -worth(view, each))
    return max(moves[:LOOKED_INTO] or view.placements(), key=lambda each: worth_with_next(view, each))


if __name__ == "__main__":
    game = chromafall.Game("tetcolor", seed=7)
    game.autoplay(choose, moves=100)
    print(game.board)
    print(f"{game.score} points in {game.moves} moves")
