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
_VARIABLE_LINE = re.compile(r"(?m)^(?=[ \t]*(?:--|\$)[\w-]{1,80}[ \t]*:)")
_TAKES_A_COLOUR = re.compile(r"^(--|[$@])|colou?r|background|fill|stroke")


def is_style_sheet(text: str) -> bool:
    return len(_RULE.findall(text)) > 1 or ("{" in text and bool(_RULE.search(text)))


def read_style_sheet(text: str) -> Reading:
    reading = Reading("CSS")
    text = _SASS_COMMENT.sub("", text)
    add_styles(reading, _VARIABLE_LINE.sub(";", text))  # indented Sass has no semicolons
    rules = re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", text)
    if rules.count("{") > rules.count("}"):
        raise cut_at_line(text.rstrip().count("\n") + 1)
    return reading


def add_styles(reading: Reading, text: str) -> None:
    for name, tokens in _declarations(tinycss2.parse_component_value_list(text, skip_comments=True)):
        add_value(reading, tokens[0].source_line, name, _written(tokens))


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
        if "%" in numbers[1] or not re.search("[.%]", "".join(numbers)):  # others may be Oklch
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


def _declarations(tokens: Sequence[Any]) -> Iterator[tuple[str, list[Any]]]:
    """Yield each name with its value's tokens, from nested rules and Sass's maps too."""
    statement: list[Any] = []
    for token in list[Any]([*tokens, ";"]):
        if token == ";":
            colon = next((index for index, each in enumerate(statement) if each == ":"), len(statement))
            if value := [each for each in statement[colon + 1 :] if each.type not in ("url", "string")]:
                yield tinycss2.serialize(statement[:colon]).strip(), value
            statement = []
        elif token.type == "{} block":
            yield from _declarations(token.content)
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
