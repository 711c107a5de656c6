"""The Puzzles tab shows a game's stars, and the puzzles that players made."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from chromafall.core.options import MODE, salvage_options
from chromafall.core.puzzle import PUZZLE
from chromafall_app.games.parts import GameParts
from chromafall_app.games.puzzle_panel import PuzzlePanel, first_unsolved
from chromafall_app.i18n.formats import day_of, time_of
from chromafall_app.storage.outline import read_outline
from chromafall_app.storage.played_game import PlayedGame
from chromafall_app.storage.progress import own_puzzles
from chromafall_app.storage.request import GameRequest
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.picture import Picture
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row
from chromafall_app.ui.widgets.buttons import Button
from chromafall_app.ui.widgets.text import CENTRE, Label, Paragraph, caption


class PuzzlesTab(QWidget):
    """A puzzle without a number is kept as the replay in which it was solved."""

    def __init__(self, app: App, parts: GameParts) -> None:
        super().__init__()
        self._app, self._parts, words, records = app, parts, parts.words, app.store.records
        if PUZZLE not in parts.spec.modes:
            none = Paragraph(self.tr("This game has no puzzles. Choose another above."), align=CENTRE)
            self.setLayout(column(Panel(STRETCH, none, STRETCH)))
            return
        grid = PuzzlePanel(words, records, first_unsolved(words, records), lambda number: None, self._play)
        page = column(gap=14) if look.stacked else row(gap=14)
        self.setLayout(page.add(grid, share=3).add(self._own(), share=2))

    def _play(self, number: int) -> None:
        spec = self._parts.spec
        options = salvage_options(spec.options, {MODE: PUZZLE, PUZZLE: number})
        self._app.router.open(routes.Play(GameRequest(spec, options)))

    def _own(self) -> Panel:
        panel, parts, shown = Panel(caption(self.tr("Your puzzles")), gap=10), self._parts, []
        for path, _, when in own_puzzles(self._app.store.records, parts.spec.id):
            start = outline.header.start if path and (outline := read_outline(path)) else None
            if path and start and start not in shown:
                shown.append(start)
                picture = Picture(90, 56, 14, tile=parts.tile)
                picture.show_blocks(parts.spec.grid.parse(start.get("board", ())).blocks())
                name = f"{day_of(when)} {time_of(when)}"
                play = Button(self.tr("Play"), partial(self._play_own, path))
                play.setAccessibleName(self.tr("Play the puzzle of {0}").format(name))
                panel.box.add(row(picture).add(Label(name), share=1).add(play))
        about = self.tr(
            "Make one in the position editor, or paste a friend's code on Home. It is kept once solved."
        )
        make = Button(self.tr("Make a puzzle"), self._make)
        panel.box.add(Paragraph(about, "small"), make, STRETCH)
        return panel

    def _play_own(self, path: Path) -> None:
        def play(game: PlayedGame) -> None:
            session = game.session
            self._app.router.open(
                routes.Play(GameRequest(session.spec, session.options, start=session.start))
            )

        self._app.opener.load(path, play)

    def _make(self) -> None:
        self._app.store.settings.last_game = self._parts.spec.id
        self._app.router.open(routes.PositionEditor(as_puzzle=True))
