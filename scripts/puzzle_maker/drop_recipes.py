"""The recipes say what each of Drop's puzzles is to be about."""

from typing import NamedTuple


class Recipe(NamedTuple):
    """A recipe gives a puzzle's name, the length of its solution, and the spheres and ideas that it uses."""

    name: str
    target: int
    elements: int  # how many of the five
    ideas: str  # that its shortest solution must show
    on_board: str = ""  # prisms, cores and void anchors
    in_hand: str = ""  # those, and * for a surge
    decoys: int = 0  # cores and void anchors in the hand, which only get in the way
    gentle: bool = False  # each release of the solution clears something, and no other would score more
    spheres: int = 40
    hand: int = 15

    @property
    def is_starter(self) -> bool:
        return self.spheres < 40


RECIPES = [
    Recipe("First Light", 3, 3, "", gentle=True),
    Recipe("On the Slant", 3, 3, "diagonals", gentle=True),
    Recipe("Dominoes", 3, 3, "chains", gentle=True),
    Recipe("Wild Card", 3, 3, "prisms", "P", "P", gentle=True),
    Recipe("Hairline", 4, 3, "voids", "V", gentle=True),
    Recipe("Clean Sweep", 4, 3, "wipe", "H", "*"),
    Recipe("Trading Places", 4, 3, "swap", "", "*"),
    Recipe("Head over Heels", 4, 3, "flip", "", "*"),
    Recipe("Dead Weight", 4, 4, "cores wipe", "", "H*"),
    Recipe("Crosshatch", 5, 4, "diagonals chains"),
    Recipe("Refraction", 5, 4, "prisms diagonals", "PP", "P"),
    Recipe("Twice Struck", 5, 3, "voids chains", "VV"),
    Recipe("Ballast", 5, 4, "wipe prisms", "HHP", "*"),
    Recipe("Undertow", 6, 4, "flip chains", "", "*"),
    Recipe("Stained Glass", 6, 4, "prisms voids", "PPV", "P"),
    Recipe("Sleight of Hand", 6, 4, "swap voids", "V", "*"),
    Recipe("Battering Ram", 6, 4, "cores wipe", "V", "H*", 4),
    Recipe("Five Colours", 7, 5, "diagonals chains prisms", "PP", "PPP**"),
    Recipe("Deep Roots", 7, 3, "voids diagonals", "VVV", "P"),
    Recipe("Double Surge", 7, 4, "wipe swap", "HV", "PP**"),
    Recipe("Lighthouse", 8, 4, "prisms voids", "VVP", "PP"),
    Recipe("Bedrock", 8, 4, "wipe voids", "HHVV", "PP**"),
    Recipe("Turning Tide", 8, 4, "flip voids", "VVV", "PP*"),
    Recipe("Slow Burn", 9, 3, "diagonals voids", "VV"),
    Recipe("Two Pillars", 9, 5, "wipe voids", "HHVV", "PPP**", 1),
    Recipe("Dark Water", 10, 4, "voids prisms", "VVVP", "PP", 1),
    Recipe("Pressure", 10, 5, "wipe voids chains", "HVVV", "PPP*", 1),
    Recipe("The Trench", 11, 3, "voids diagonals", "VVVVV", "", 1),
    Recipe("Event Horizon", 11, 5, "voids prisms wipe", "HVVVV", "PPP**", 1),
    Recipe("The Abyss", 12, 5, "voids chains diagonals", "VVVVP", "PPP*"),
    Recipe("Three of a Kind", 1, 1, "", gentle=True, spheres=2, hand=1),
    Recipe("One Each", 2, 2, "", gentle=True, spheres=4, hand=2),
    Recipe("Stairs", 2, 2, "diagonals", gentle=True, spheres=7, hand=3),
    Recipe("Knock-on", 1, 2, "", gentle=True, spheres=5, hand=2),
    Recipe("In Order", 2, 3, "", gentle=True, spheres=10, hand=3),
    Recipe("Stand-in", 2, 2, "prisms", "", "P", spheres=7, hand=3),
    Recipe("Cracked", 2, 2, "voids", "V", gentle=True, spheres=6, hand=3),
    Recipe("Out of the Way", 2, 2, "wipe", "H", "*", spheres=7, hand=3),
    Recipe("Change Lanes", 2, 3, "swap", "", "*", spheres=9, hand=3),
    Recipe("Three Steps", 3, 3, "diagonals", gentle=True, spheres=13, hand=4),
]
