"""This module plays Chroma Drop on one board."""

from collections.abc import Iterable

from chromafall.board import Block, Board, Cell
from chromafall.core.options import Options
from chromafall.core.playfield import Refusal
from chromafall.events import LevelUp
from chromafall.games.chroma import trace
from chromafall.games.chroma.counters import BLEACH, BUFFER, GRID, HOLD, RECOLOUR, REROLL, grade_of
from chromafall.games.chroma.dealer import PRIMARIES, Dealer
from chromafall.games.chroma.events import Bled, Cleared, TargetMovedOn, Used
from chromafall.games.chroma.inventory import PaintPiece
from chromafall.games.chroma.position import ChromaPosition, inventory_of, position_of
from chromafall.games.chroma.view import HARD_DROP_POINTS, SOFT_DROP_POINTS, ChromaView
from chromafall.games.falling.playfield import CLEAR_TIME, COLLAPSE_TIME, FallingPlayfield
from chromafall.games.falling.view import InHand
from chromafall.games.falls import Fell, falls_between
from chromafall.kernels import Stream, chroma

OWN_ACTIONS = (RECOLOUR, BLEACH, HOLD, REROLL)
PREVIEWS = 3
LINES_PER_LEVEL = 5
BLEED_TIME = 200  # before a clear, so that the paint is seen to complete the row
DANGER_ROWS = 3


class ChromaPlayfield(FallingPlayfield):
    """Each lock here lets the paint bleed, and then clears the rows of the target colour in turn."""

    def __init__(self, seed: int, options: Options, position: ChromaPosition, player: int = 0) -> None:
        super().__init__(GRID, position, player)
        self.timed = options.get("clock") != "untimed"
        targets, drawn = chroma.first_targets(Stream.named(seed, "targets").state)
        self.target_stream = Stream(drawn)
        self.dealer = Dealer(Stream.named(seed, "pieces"))
        self.inventory = inventory_of(position, targets, [self._deal() for _ in range(1 + PREVIEWS)])
        self.steps: tuple[trace.Step, ...] = ()  # of a lock or reroll, still to come
        self.settling: Board | None = None  # the board that a clear on show will collapse to
        self.clearing: tuple[int, int, int] | None = None  # the targets as they were before that clear
        self.waiting: InHand | None = None
        self.mixed_lines = self.bleaches = 0
        self.paid_on: int | None = None  # the last move in which ink was spent
        self.paid_holds = 0  # no placement spends ink and then holds, so a review starts again there
        self.bring(self.inventory.current.piece)

    @property
    def level(self) -> int:
        return 1 + self.inventory.counters.lines // LINES_PER_LEVEL

    def row_time(self) -> int | None:
        return max(120, 800 - 55 * self.level) if self.timed else None

    def dropped(self, rows: int, *, hard: bool) -> None:
        self.score += rows * (HARD_DROP_POINTS if hard else SOFT_DROP_POINTS)

    def act(self, player: int, action: str) -> None:
        if action not in OWN_ACTIONS or self.hand is None:
            super().act(player, action)
            return
        if why := self.inventory.why_not(action):
            raise Refusal(why)
        self.emit(Used(self.time, action))
        if action == REROLL:
            self._begin(trace.reroll(self.board, self.inventory.counters, self.target_stream.state))
            if self.steps[0].kind == trace.CLEARED:
                self.waiting, self.hand, self.phase_at = self.hand, None, self.time
            else:
                self.steps = ()
            return
        self.inventory = self.inventory.after(action)
        if action == BLEACH:
            self.bleaches += 1
        if action == HOLD:
            if self.paid_on == self.moves:
                self.paid_holds += 1
            self._fill_previews()
            self.bring(self.inventory.current.piece)
        else:
            self.hand = self.hand._replace(piece=self.inventory.current.piece)
            self.paid_on = self.moves

    def locked(self, blocks: tuple[Block, ...]) -> None:
        before = self.board
        bare = before.changed(Block(x, y, 0) for x, y, _ in blocks)
        outcome = trace.lock(
            bare, blocks, self.inventory.current.bleach, self.inventory.counters, self.target_stream.state
        )
        self._begin(outcome)
        above = _recoloured(before, self.board, [(x, y) for x, y, _ in blocks])
        beneath = _recoloured(before, self.board, outcome.wet)
        if beneath:
            self.emit(Bled(self.time, above, beneath))
            if outcome.score:
                self.phase_at += BLEED_TIME
        if outcome.over:
            self.lose("top_out")

    def next_phase(self) -> None:
        if self.settling:
            self.emit(Fell(self.time, COLLAPSE_TIME, falls_between(self.board, self.settling)))
            self.board, self.settling, self.clearing = self.settling, None, None
            if self.waiting:
                self.waiting = self.waiting.lifted(self.board)
            self.phase_at += COLLAPSE_TIME
        elif self.steps:
            self._take_step()
        elif self.waiting:
            self.resume(self.waiting)
            self.waiting = None
        else:
            self.follow_move()

    def bring_next(self) -> None:
        coming = self.inventory.next
        self.inventory = self.inventory._replace(current=coming[0], next=coming[1:], swapped=False)
        self._fill_previews()
        self.bring(self.inventory.current.piece)

    def stop(self) -> None:
        super().stop()
        self.waiting = None

    def decision_key(self) -> object:
        return self.inventory.counters.targets, self.paid_holds

    def view(self) -> ChromaView:
        return ChromaView(
            board=self.board,
            score=self.score,
            moves=self.moves,
            over=self.over,
            timed=self.timed,
            danger=self.board.stack_height() > self.board.height - BUFFER - DANGER_ROWS,
            player=self.players[0],
            hand=self.hand,
            next=tuple(paint_piece.piece for paint_piece in self.inventory.next),
            level=self.level,
            progress=(self.inventory.counters.lines % LINES_PER_LEVEL, LINES_PER_LEVEL),
            inventory=self.inventory,
            waiting=self.waiting,
            clearing=self.clearing,
        )

    def figures(self) -> dict[str, int | str]:
        return {
            "grade": grade_of(self.score),
            "level": self.level,
            "lines": self.inventory.counters.lines,
            "mixed_lines": self.mixed_lines,
            "best_combo": len(self.chains),
            "bleaches": self.bleaches,
        }

    def position(self) -> ChromaPosition:
        return position_of(self.board, self.moves, self.score, self.inventory)

    def _deal(self) -> PaintPiece:
        piece, self.dealer = self.dealer.deal()
        return piece

    def _fill_previews(self) -> None:
        while len(self.inventory.next) < PREVIEWS:
            self.inventory = self.inventory._replace(next=(*self.inventory.next, self._deal()))

    def _begin(self, outcome: trace.LockTrace) -> None:
        """Take a trace's first step, which happens at once."""
        first, self.steps = outcome.steps[0], outcome.steps[1:]
        self.target_stream = Stream(outcome.stream)
        self.board, self.inventory = first.board, self.inventory._replace(counters=first.counters)

    def _take_step(self) -> None:
        level, targets = self.level, self.inventory.counters.targets
        step, self.steps = self.steps[0], self.steps[1:]
        self.inventory = self.inventory._replace(counters=step.counters)
        if step.kind == trace.IDLED:
            self.emit(TargetMovedOn(self.time, step.counters.targets[0]))
        elif step.kind == trace.CLEARED:
            blocks = tuple(block for block in self.board.blocks() if block.y in step.rows)
            event = Cleared(self.time, CLEAR_TIME, step.rows, blocks, *step.points, step.counters.combo)
            self.emit(event)
            self.board, self.settling = self.board.changed(event.changes()), step.board
            self.phase_at, self.clearing = self.phase_at + CLEAR_TIME, targets
            self.score += event.points
            if blocks[0].code > PRIMARIES:
                self.mixed_lines += len(step.rows)
            self.count_pass(event.combo)
            if self.level > level:
                self.emit(LevelUp(self.time, self.level))


def _recoloured(before: Board, after: Board, cells: Iterable[Cell]) -> tuple[tuple[Block, int], ...]:
    """Return those of the cells that changed colour, each as its new block and its old colour."""
    return tuple((Block(x, y, after[x, y]), before[x, y]) for x, y in cells if after[x, y] != before[x, y])
