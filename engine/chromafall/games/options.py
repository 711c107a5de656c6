"""A game's options, from which menus, command-line flags and replay headers are all made."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from chromafall.errors import BadOption, one_of, quoted

Value = str | int
Options = Mapping[str, Value]


@dataclass(frozen=True)
class Option:
    name: str
    choices: tuple[Value, ...]
    default: Value
    needs: tuple[str, Value] | None = None  # an earlier option's value, without which this one is left out

    def applies(self, chosen: Mapping[str, object]) -> bool:
        return self.needs is None or chosen.get(self.needs[0]) == self.needs[1]

    def find(self, value: object) -> Value | None:
        """The choice that a value spells, so that "5" from a command line is 5."""
        return next((choice for choice in self.choices if str(choice) == str(value)), None)


def check_options(game: str, known: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """All the options that apply, with defaults filled in."""
    names = [option.name for option in known]
    for name in given:
        if name not in names:
            raise BadOption(f"{game} has no option {quoted(name)}: use {one_of(names)}")
    chosen: dict[str, Value] = {}
    for option in known:
        if option.applies(chosen):
            value = given.get(option.name, option.default)
            if (choice := option.find(value)) is None:
                raise BadOption(f"{option.name} must be {one_of(option.choices)}, not {quoted(value)}")
            chosen[option.name] = choice
        elif option.needs and option.name in given:
            raise BadOption(f"{option.name} goes only with {option.needs[0]} {option.needs[1]}")
    return chosen


def salvage_options(known: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Like `check_options`, but whatever does not fit falls back to its default."""
    chosen: dict[str, Value] = {}
    for option in known:
        if option.applies(chosen):
            choice = option.find(given.get(option.name))
            chosen[option.name] = option.default if choice is None else choice
    return chosen


def every_way(known: Sequence[Option]) -> Iterator[dict[str, Value]]:
    """Every valid set of options."""
    if not known:
        yield {}
        return
    *earlier, option = known
    for chosen in every_way(earlier):
        if option.applies(chosen):
            yield from ({**chosen, option.name: choice} for choice in option.choices)
        else:
            yield chosen
