"""A demo is one move on a small board, which a game's picture on Home plays out."""

from collections.abc import Mapping
from typing import NamedTuple

from chromafall.core.options import Options
from chromafall.core.spec import Spec
from chromafall.core.start import Start
from chromafall.log import Command
from chromafall.session import Session

FIRST_STEP, STEP_TIME = 350, 170


class Demo(NamedTuple):
    """The `unseen` actions bring the piece down to the picture's top, and the others are made in sight."""

    options: Options
    position: Mapping[str, object]
    unseen: tuple[str, ...]
    actions: tuple[str, ...]

    def begin(self, spec: Spec) -> Session:
        unseen = tuple(Command(0, 0, action) for action in self.unseen)
        return Session(spec, 0, self.options, Start(spec.position_type.read(self.position), unseen))

    def played(self, spec: Spec) -> Session:
        session = self.begin(spec)
        for index, action in enumerate(self.actions):
            session.replay(Command(FIRST_STEP + STEP_TIME * index, 0, action))
        session.wait_for_move()
        return session
