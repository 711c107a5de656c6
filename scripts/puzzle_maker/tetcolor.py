"""The recipes say what each of Tetcolor's puzzles is about. The engine makes them, as it does the daily."""

from chromafall.games.tetcolor.puzzle_maker import Recipe, make_puzzle
from chromafall.kernels import Stream

RECIPES = [
    Recipe("runs -diagonals -chains", 1, 3, 2),
    Recipe("runs -diagonals -chains", 1, 4, 2),
    Recipe("runs -diagonals -chains", 1, 6, 3),
    Recipe("runs -diagonals -chains -setups", 2, 5, 3),
    Recipe("runs -diagonals -chains -setups", 2, 8, 3),
    Recipe("runs -diagonals -chains -setups", 2, 7, 3),
    Recipe("diagonals -cascades", 1, 4, 2),
    Recipe("diagonals -cascades", 1, 7, 3),
    Recipe("diagonals -chains -setups", 2, 6, 2),
    Recipe("diagonals -chains -setups", 2, 8, 3),
    Recipe("diagonals -cascades -setups", 2, 10, 4),
    Recipe("diagonals -cascades -setups", 3, 11, 4),
    Recipe("chains -diagonals -cascades", 1, 4, 2),
    Recipe("chains -cascades", 1, 7, 3),
    Recipe("chains cascades", 1, 9, 3),
    Recipe("chains cascades", 1, 13, 4),
    Recipe("chains -setups", 2, 11, 4),
    Recipe("chains cascades -setups", 3, 14, 4),
    Recipe("setups -diagonals -chains", 2, 2, 2),
    Recipe("setups -cascades", 2, 5, 3),
    Recipe("setups chains", 2, 8, 3),
    Recipe("setups diagonals", 3, 7, 3),
    Recipe("setups chains", 3, 9, 4),
    Recipe("setups cascades", 3, 12, 4),
    Recipe("bombs -chains", 1, 6, 4, "*"),
    Recipe("bombs -cascades", 1, 8, 4, "-"),
    Recipe("bombs -cascades", 1, 9, 4, "|"),
    Recipe("bombs -setups", 2, 11, 4, "!"),
    Recipe("bombs chains", 2, 14, 5, "*-"),
    Recipe("bombs setups", 3, 13, 5, "^*|"),
    Recipe("stones -chains", 1, 5, 3, "*#"),
    Recipe("stones -cascades", 1, 8, 3, "-#"),
    Recipe("stones -setups", 2, 9, 3, "|#"),
    Recipe("stones chains", 2, 11, 4, "-##"),
    Recipe("stones setups", 3, 11, 4, "*##"),
    Recipe("stones", 4, 12, 4, "-|##"),
    Recipe("ice -cascades -setups", 2, 3, 2, "~"),
    Recipe("ice chains", 1, 6, 2, "~"),
    Recipe("ice -setups", 2, 8, 3, "~"),
    Recipe("ice", 3, 8, 3, "~~"),
    Recipe("ice bombs", 3, 11, 4, "~~*"),
    Recipe("ice chains", 4, 11, 4, "~~"),
    Recipe("everything chains diagonals", 4, 12, 4),
    Recipe("everything bombs ice", 4, 14, 5, "-~"),
    Recipe("everything stones ice", 4, 14, 5, "*#~"),
    Recipe("everything cascades setups", 5, 13, 5),
    Recipe("everything bombs chains ice", 5, 16, 5, "|~"),
    Recipe("everything chains bombs stones ice", 5, 16, 5, "*#~"),
]


def make(index: int) -> object:
    idea = RECIPES[index].ideas.split()[0]
    number = sum(recipe.ideas.split()[0] == idea for recipe in RECIPES[: index + 1])
    return make_puzzle(f"{idea.capitalize()} {number}", RECIPES[index], Stream.named(index, "puzzle"))
