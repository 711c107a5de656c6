"""A game's options, made from its spec."""

from PySide6.QtWidgets import QWidget

from chromafall.games.options import Option, Value, salvage_options
from chromafall_app.games.presenter import Presenter
from chromafall_app.navigation import Navigator
from chromafall_app.request import Request
from chromafall_app.themes.look import look
from chromafall_app.tiles.picture import Picture
from chromafall_app.widgets.boxes import Panel, column, row
from chromafall_app.widgets.buttons import Button, Choice
from chromafall_app.widgets.heading import Heading
from chromafall_app.widgets.menu import Menu
from chromafall_app.widgets.text import Label, Paragraph, caption


class OptionRow(QWidget):
    def __init__(self, presenter: Presenter, option: Option, value: Value) -> None:
        super().__init__()
        name = presenter.option_name(option.name)
        self.choice = Choice(name, {v: presenter.choice(option.name, v).name for v in option.choices}, value)
        self.about = Paragraph()
        self.setLayout(column(caption(name), self.choice, self.about, gap=8))


class OptionsScreen(Menu):
    """A choice is kept as soon as it is made."""

    def __init__(self, presenter: Presenter, navigator: Navigator) -> None:
        super().__init__()
        self._presenter, self._navigator = presenter, navigator
        spec = presenter.spec
        self.options = navigator.store.options(spec)
        stored = navigator.store.stored_options(spec)
        self.rows = {}
        for option in spec.options:
            value = option.find(stored.get(option.name))
            self.rows[option.name] = OptionRow(presenter, option, option.default if value is None else value)
            self.rows[option.name].choice.changed.connect(self._keep)
        choice = next(iter(self.rows.values())).choice
        self.first = choice.buttons[choice.value]
        self.best = Label(role="strong")
        self.play = Button(self.tr("Play"), lambda: navigator.play(Request(spec, self.options)), "primary")
        footer = row(self.best, self.play, even=True)
        self._beside: QWidget = QWidget()
        self._picture = Picture(100, 0, 46, well=True, tile=presenter.tile)
        choices = Panel(*self.rows.values(), gap=20, margin=24)
        choices.box.add(self._picture, share=1).add(footer)
        self._body = (column if look.portrait else row)(gap=20).add(choices, share=6)
        self._body.add(self._beside, share=5)
        title, about = presenter.title()
        heading = Heading(title, "" if look.portrait else about, self.tr("Home"), self.back)
        margin, indent = (8, 4) if look.portrait else (20, 40)
        self.lay_out(
            column(heading, gap=margin, margin=margin).add(row(self._body, margin=(indent, 4)), share=1)
        )
        self._show()

    def back(self) -> None:
        self._navigator.go_home()

    def choose(self, button: Button) -> None:
        (self.play if button.isCheckable() else button).click()

    def _keep(self) -> None:
        spec = self._presenter.spec
        chosen = {name: line.choice.value for name, line in self.rows.items()}
        self._navigator.store.keep_options(spec, chosen)
        self.options = salvage_options(spec.options, chosen)
        self._show()

    def _show(self) -> None:
        for name, line in self.rows.items():
            line.setVisible(name in self.options)
            line.about.setText(self._presenter.choice(name, line.choice.value).about)
        best = self._navigator.store.index.best(self._presenter.spec.id, self.options)
        self.best.setText(
            self.tr("Best {0}").format(self._presenter.describe_score(best))
            if best
            else self.tr("No best yet")
        )
        self._picture.show_blocks(self._presenter.picture(self.options))
        beside = self._presenter.explain(self.options)
        self._body.replaceWidget(self._beside, beside)
        self._beside.hide()
        self._beside.deleteLater()
        self._beside = beside
