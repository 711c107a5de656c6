"""Style sheets are read by their values, and never by a comment or a selector such as `#fade`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import tinycss2

from chromafall_app.palettes import notation
from chromafall_app.palettes.errors import Where, cut_at_line
from chromafall_app.palettes.notation import NUMBER, Hex, Value
from chromafall_app.palettes.reading import Reading

_RULE = re.compile(
    r"(?m)(?:^|[;{])[ \t]*(?:(?:--|[$@])[\w-]{1,80}[ \t]*:"
    r"|[a-z-]{0,30}(?:color|background|fill)[ \t]*:[^;\n]{1,80}[;}])"
)
_SASS_COMMENT = re.compile(r"(?<![:\w\"'(/*])//[^\n]*?(?=\*/|$)", re.MULTILINE)
_HASH_COMMENT = re.compile(r"(?<=\s)#[ \t][^\n\"'{}#]*(?:#\w[^\n\"'{}#*]*)+$", re.MULTILINE)
_VARIABLE_LINE = re.compile(r"(?m)^(?=[ \t]*(?:--|\$)[\w-]{1,80}[ \t]*:)")
_TAKES_A_COLOUR = re.compile(r"^(--|[$@])|colou?r|background|fill|stroke")
_MAY_BE_BLACK = re.compile("colou?r|rgb|black|ground|text|[bf]g", re.IGNORECASE)


def is_style_sheet(text: str) -> bool:
    return len(_RULE.findall(text)) > 1 or ("{" in text and bool(_RULE.search(text)))


def read_style_sheet(text: str) -> Reading:
    reading = Reading("CSS")
    text = _HASH_COMMENT.sub("", _SASS_COMMENT.sub("", text))
    add_styles(reading, _VARIABLE_LINE.sub(";", text))  # indented Sass has no semicolons
    rules = re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", text)
    if rules.count("{") > rules.count("}"):
        raise cut_at_line(text.rstrip().count("\n") + 1)
    return reading


def add_styles(reading: Reading, text: str) -> None:
    for name, tokens, label in _declarations(tinycss2.parse_component_value_list(text, skip_comments=True)):
        add_value(reading, tokens[0].source_line, name, _written(tokens), label)


def add_value(reading: Reading, where: Where, name: str, text: str, label: str = "") -> None:
    text = re.sub(r"!\s*\w+", "", text).strip()
    values: list[Value] = [each for _, each in notation.marked(where, text)]
    numbers = re.split(r"[\s,]+", text.partition("/")[0].strip())
    if (
        not values
        and name.startswith("--")
        and len(numbers) == 3
        and all(re.fullmatch(NUMBER, n) for n in numbers)
    ):
        may_be_layout = {*numbers} <= {"0", "1"} and not _MAY_BE_BLACK.search(name)  # as "--inset: 0 0 0" is
        may_be_oklch = "%" not in numbers[1] and re.search("[.%]", "".join(numbers))
        if not (may_be_layout or may_be_oklch):
            values = [notation.unlabelled(numbers, where, text)]
        else:
            reading.pass_over(where, text)
    elif not values and _TAKES_A_COLOUR.search(name) and (colour := notation.named(text)):
        values = [colour]
    elif not values and re.search(r"(rgb|hsl|darken|lighten|mix)a?\(", text):
        reading.pass_over(where, text)
    for value in values:
        if isinstance(value, Hex) and len(value.digits) == 8:  # alpha is always last here
            value = notation.TRANSPARENT if value.digits.endswith("00") else Hex(value.digits[:6])
        reading.add(value, label or name)


def _declarations(tokens: Sequence[Any]) -> Iterator[tuple[str, list[Any], str]]:
    """Yield each name, its value's tokens and any label, from nested rules and Sass's maps too.

    A selector is the label of its rule's colour, if the rule has only one.
    """
    statement: list[Any] = []
    for token in list[Any]([*tokens, ";"]):
        if token == ";":
            colon = next((index for index, each in enumerate(statement) if each == ":"), len(statement))
            if value := [each for each in statement[colon + 1 :] if each.type not in ("url", "string")]:
                yield tinycss2.serialize(statement[:colon]).strip(), value, ""
            statement = []
        elif token.type == "{} block":
            rule, selector = list(_declarations(token.content)), tinycss2.serialize(statement)
            paints = [name for name, _, label in rule if _TAKES_A_COLOUR.search(name) and not label]
            for name, value, label in rule:
                is_named = paints == [name] and name[0].isalpha()  # a variable has its own name
                yield name, value, label or (selector if is_named else "")
            statement = []
        elif token.type == "() block" and any(each == ":" for each in token.content):
            yield from _declarations([";" if each == "," else each for each in token.content])
        elif token.type != "error":
            statement.append(token)


def _written(tokens: Sequence[Any]) -> str:
    """Return the tokens as text, with hex as it was typed."""
    parts = []
    for token in tokens:
        if token.type == "hash":
            parts.append(f"#{token.value}")
        elif token.type == "function":
            parts.append("" if token.lower_name == "url" else f"{token.name}({_written(token.arguments)})")
        elif token.type != "error":
            parts.append(token.serialize())
    return "".join(parts)
