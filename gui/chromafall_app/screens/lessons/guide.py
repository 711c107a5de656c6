"""How to play shows a game's lesson as a page of pictures."""

from functools import partial

from chromafall.core.options import Value
from chromafall_app.games.lesson import Lesson, Step, translate_lesson
from chromafall_app.games.registry import all_parts
from chromafall_app.gameview.game_view import GameView
from chromafall_app.input.cursors import PlaySetup
from chromafall_app.screens.lessons.diagram import Diagram
from chromafall_app.ui import routes
from chromafall_app.ui.app import App
from chromafall_app.ui.look import look
from chromafall_app.ui.widgets.boxes import STRETCH, Panel, column, row
from chromafall_app.ui.widgets.buttons import Button, Choice
from chromafall_app.ui.widgets.heading import Heading
from chromafall_app.ui.widgets.menu import Menu
from chromafall_app.ui.widgets.text import LEFT, Label, Paragraph

SNAPSHOTS = 3  # the last of a step's, since more would be too small


class GuideScreen(Menu):
    """This screen has a page of rules and one of strategy for each game, with a picture of every step."""

    def __init__(self, app: App, route: routes.Guide) -> None:
        super().__init__()
        parts = all_parts().get(route.game or app.store.settings.last_game, next(iter(all_parts().values())))
        self._app, self._lesson, spec = app, Lesson(parts.spec, strategy=route.strategy), parts.spec
        self._strategy = route.strategy
        first = self._lesson.begin(self._lesson.steps[0])
        hidden = GameView(parts.display(), PlaySetup(first.options, live=False), first.match.view())
        hidden.renderer.ghosts = False
        hidden.setParent(self)
        hidden.hide()
        names: dict[Value, str] = {game: each.words.title().name for game, each in all_parts().items()}
        games = Choice(self.tr("Game"), names, spec.id, 2 if look.portrait else 4)
        games.changed.connect(lambda: app.router.replace(routes.Guide(str(games.value), route.strategy)))
        self.first = games.buttons[spec.id]
        about = Paragraph(translate_lesson(self._lesson.about), "strong", LEFT)
        take = Button(self.tr("Take the lesson"), lambda: app.router.open(routes.Lesson(spec.id)))
        pages = Choice(self.tr("Page"), {0: self.tr("Rules"), 1: self.tr("Strategy")}, int(route.strategy))
        pages.changed.connect(lambda: self._turn_to(strategy=bool(pages.value)))
        if route.on_pages:
            self.first = pages.buttons[pages.value]
        cards = [self._card(hidden, number, step) for number, step in enumerate(self._lesson.steps)]
        heading = Heading(self.tr("How to play"), "", self.tr("Home"), self.back)
        if look.stacked:
            page = column(heading, games, pages, about, take, *cards, STRETCH, gap=10, margin=8)
        else:
            padded = [*cards, STRETCH]  # so that an odd card is as wide as the others
            pairs = (row(gap=16).add(*padded[i : i + 2], share=1) for i in range(0, len(cards), 2))
            intro = row(gap=24).add(pages, share=2).add(about, share=5).add(take)
            top = row(gap=0).add(heading, share=2).add(games, share=4).add(30)
            page = column(top, column(intro, *pairs, gap=16, margin=(30, 8)), STRETCH, gap=10, margin=20)
        self.lay_out(page)

    def current_route(self) -> routes.Guide:
        return routes.Guide(self._lesson.spec.id, self._strategy)

    def back(self) -> None:
        self._app.router.back()

    def _card(self, hidden: GameView, number: int, step: Step) -> Panel:
        title, rule = translate_lesson(step.title), translate_lesson(step.rule)
        button = Button(self.tr("Try it"), partial(self._teach, number))
        button.setAccessibleName(self.tr("Try it: {0}").format(title))
        button.setAccessibleDescription(rule)
        top = row().add(Label(title, "figure"), share=1).add(button)
        diagram = Diagram(hidden, self._lesson.snapshots(step)[-SNAPSHOTS:])
        return Panel(top, Paragraph(rule), STRETCH, diagram, margin=(12, 10) if look.stacked else (20, 16))

    def _teach(self, number: int) -> None:
        self._app.router.open(routes.Lesson(self._lesson.spec.id, number, strategy=self._strategy))

    def _turn_to(self, *, strategy: bool) -> None:
        self._app.router.replace(routes.Guide(self._lesson.spec.id, strategy, on_pages=True))
