"""The players' panels, the clock and the help stand round Drop's chute."""

from PySide6.QtWidgets import QWidget

from chromafall.board import Block
from chromafall.games.drop import DROP
from chromafall.games.drop.options import PUZZLE, QUEUE, SPRINT
from chromafall.games.drop.puzzles import DropPuzzle
from chromafall.games.drop.spheres import CORE, DAMPEN, FLIP, PRISM, SURGE, SWAP, VOID, WIPE
from chromafall.games.drop.view import DropView
from chromafall_app.games.drop import art
from chromafall_app.games.drop.cursors import KEY_SETS, POINTER, DropCursors
from chromafall_app.games.drop.player_panel import PlayerPanel, SmallPlayerPanel
from chromafall_app.games.drop.words import idea_words, sphere_name
from chromafall_app.gameview.action_buttons import button_row, word_button
from chromafall_app.gameview.hud import Hud
from chromafall_app.gameview.panels import ControlsPanel, side_panel
from chromafall_app.i18n.formats import minutes, number
from chromafall_app.i18n.players import player_name
from chromafall_app.input.bindings import HINT, REDO, RESTART, UNDO
from chromafall_app.ui.look import look
from chromafall_app.ui.tiles.picture import Picture
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row
from chromafall_app.ui.widgets.meter import Meter
from chromafall_app.ui.widgets.text import LEFT, RIGHT, Label, Paragraph


class Legend(Panel):
    """The legend explains how spheres clear, and what each special sphere does."""

    def __init__(self, margin: int | tuple[int, int] = (16, 14)) -> None:
        super().__init__(role="panel" if margin else "", gap=8, margin=margin)
        kinds = {
            PRISM: self.tr("Stands for any element."),
            CORE: self.tr("Shoves two spheres aside. Never matches."),
            VOID: self.tr("Goes after two clears beside it."),
            SURGE: self.tr("Wipes a lane, swaps two, or flips them all."),
        }
        self.box.add(
            Paragraph(
                self.tr("Three of an element in a line clear: across, up or along a diagonal."), "small"
            )
        )
        for code, about in kinds.items():
            picture = Picture(36, 36, 36, tile=art.sphere).show_blocks([Block(0, 0, code)])
            words = column(Label(sphere_name(code), "strong"), Paragraph(about, "small", LEFT), gap=0)
            self.box.add(row(picture).add(words, share=1))


class DropHud(Hud[DropView]):
    """This HUD shows each player's panel, under a headline with the turn, the time or the score."""

    side = 296

    def __init__(self, cursors: DropCursors) -> None:
        super().__init__()
        self._cursors, setup, mode = cursors, cursors.setup, cursors.setup.options["mode"]
        self._keys = setup.keys
        align = RIGHT if look.portrait else LEFT
        self.headline = Label(role="figure" if look.portrait else "title", align=align)
        self.detail, self.meter = (
            Label(role="small" if look.portrait else "body", align=align),
            Meter(self.tr("Time left")),
        )
        self.top = QWidget()
        self.top.setLayout(column(STRETCH, self.headline, self.meter, 2, self.detail, STRETCH, gap=1))
        self.meter.setVisible(mode == SPRINT or setup.options.get("timer") == "on")
        self.advice = Label(role="strong") if look.portrait else Paragraph(role="strong")

        puzzle = DROP.puzzle(setup.options)
        self._tip = idea_words(puzzle.ideas) if puzzle and setup.live else ""
        seats = range(len(setup.seats))
        kinds = len(set(puzzle.hand) - {"surge"}) if isinstance(puzzle, DropPuzzle) else QUEUE + 1
        rows = 2 if mode == PUZZLE and kinds > QUEUE else 1
        surges = (WIPE, SWAP, FLIP, DAMPEN) if mode == SPRINT else (WIPE, SWAP, FLIP)
        actions = [UNDO, REDO, HINT, RESTART] if setup.practice and setup.live else []
        buttons = [word_button(self._keys[action], self) for action in actions]
        self.player_panels: list[PlayerPanel | SmallPlayerPanel]
        if look.portrait:
            small = [SmallPlayerPanel(self, cursors, seat) for seat in seats] if len(seats) > 1 else []
            whole = []
            if cursors.people or not small:
                seat = cursors.people[0] if cursors.people else 0
                whole.append(PlayerPanel(self, cursors, seat, surges, rows))
            self.player_panels, self.buttons = [*small, *whole], QWidget()
            pairs = [row(*small[i : i + 2], gap=4, even=True) for i in range(0, len(small), 2)]
            practice = [self.advice, button_row(buttons)] if buttons else []
            self.buttons.setLayout(column(*pairs, *whole, *practice, gap=4))
        else:
            self.player_panels = [
                PlayerPanel(self, cursors, seat, surges if seat in cursors.people else (), rows)
                for seat in seats
            ]
            half = (len(seats) + 1) // 2
            self.left, self.right = [*self.player_panels[:half]], [*self.player_panels[half:]]
            if buttons:
                self.right.append(side_panel(button_row(buttons), self.advice))
            self.collapsible = [Legend()] if setup.buttons else []
            self.right += self.collapsible
            if cursors.people and setup.buttons and not (mode == SPRINT and len(cursors.people) > 1):
                key_help = self._key_help()
                self.collapsible.append(key_help)
                side = self.right if len(seats) > 4 else self.left
                side.append(key_help)
        self.parts = [self._show_player_panels, self._show_advice]

    def tick(self, view: DropView, now: int) -> int | None:
        left = max(0, view.clock[0] - now) if view.clock and not view.over else None
        self.headline.setText(self._headline(view, left))
        self.detail.setText("" if view.over else " · ".join(self._details(view, now, left)))
        if view.clock and left is not None:
            self.meter.show_progress((left + 999) // 1000, view.clock[1] // 1000)
        return None if left is None else now + (left % 1000 or 1000)

    def _headline(self, view: DropView, left: int | None) -> str:
        if view.target:
            return self.tr("Releases: {0}").format(view.moves)
        if view.over:
            return self.tr("Game over")
        if view.turn is None:
            return minutes((left or 0) + 999)
        if len(view.player_states) == 1:
            return number(view.score)
        return self.tr("{0} to play").format(player_name(self._cursors.setup.seats[view.turn], view.turn))

    def _details(self, view: DropView, now: int, left: int | None) -> list[str]:
        details = []
        if view.target:
            details.append(self.tr("Empty the chute in {0}").format(view.target))
        if view.pooled:
            details.append(self.tr("Team {0}").format(number(view.score)))
        if view.bag is not None:
            details.append(self.tr("{0} in the bag").format(view.bag))
        if view.floor:
            seconds = (max(0, view.floor[0] - now) + 999) // 1000
            held = view.floor[0] - now > view.floor[1]
            words = self.tr("Floor held for {0} s") if held else self.tr("Floor rises in {0} s")
            details.append(words.format(seconds))
        elif view.turn is not None and left is not None:
            details.append(self.tr("{0} s left").format((left + 999) // 1000))
        return details

    def _show_player_panels(self, view: DropView) -> None:
        last, pointer = self.player_panels[-1], self._cursors.seat_of(POINTER, view)
        if look.portrait and isinstance(last, PlayerPanel) and pointer is not None:
            last.seat = pointer
        for player_panel in self.player_panels:
            player_panel.show_view(view, self._note(player_panel.seat, view))

    def _show_advice(self, view: DropView) -> None:
        if self._cursors.advice:
            self.advice.setText(self._cursors.advice.words)
        else:
            self.advice.setText("" if look.portrait else self._tip)

    def _note(self, seat: int, view: DropView) -> str:
        lanes, device = view.player_states[seat].lanes, self._cursors.device_of(seat, view)
        if device == POINTER:
            return self.tr("Mouse")
        if device:
            verbs = ("left", "right", "previous", "next", "release")
            return " ".join(self._keys[f"{verb} {device}"].key_name for verb in verbs)
        if len(view.player_states) == 1:
            return self.tr("Your hand") if view.target else self.tr("Your queue")
        if len(lanes) == 1:
            return self.tr("Lane {0}").format(lanes[0] + 1)
        return self.tr("Lanes {0}–{1}").format(lanes[0] + 1, lanes[-1] + 1)

    def _key_help(self) -> QWidget:
        key = {verb: self._keys[f"{verb} {KEY_SETS[1]}"] for verb in ("left", "right", "previous", "next")}
        lines = [
            (self.tr("Lane"), [key["left"], key["right"]]),
            (self.tr("Sphere or surge"), [key["previous"], key["next"]]),
            (self.tr("Release"), [self._keys[f"release {KEY_SETS[0]}"]]),
        ]
        return ControlsPanel(lines)
