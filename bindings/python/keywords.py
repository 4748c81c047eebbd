"""Prints `package/triomino/_keywords.pyi`, from the options that the installed module declares."""

import json

from triomino import _core
from triomino._options import Option, options_of

HEAD = """\
# Written by keywords.py.
# ruff: noqa: E501

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypedDict

from ._types import Board, Colour, Length, Notation, Path
"""
# The type of an option by its kind, unless its keyword has a type of its own.
BY_KIND = {
    "switch": "bool",
    "number": "int",
    "path": "Path",
    "text": "str",
    "LEN": "Length",
    "C": "Colour",
    "C|none": "Colour",
    "MARK": "str",
}
BY_KEYWORD = {
    "board": "Board",
    "board_text": "Board",
    "names": "Path | Iterable[str]",
    "name_column": "str | int | Iterable[str | int]",
    "only": "str | int | Iterable[str | int]",
    "level_column": "str | int",
    "list_sheet": "str | int",
    "dpi": "float",
    "scale": "float | Iterable[float]",
    "timeout": "float",
    "map": 'bool | Literal["works", "count"]',
}
# The options that a function takes as a parameter of its own, and not among its keywords.
POSITIONAL = {("check", "board"), ("check", "board_text"), ("batch", "output")}
# The alias that lists the second words of each family of commands.
CHOICES = {"Proof": "explain", "Topic": "lecture", "Kind": "handout"}


def literal(words: list[str]) -> str:
    return f"Literal{json.dumps(words)}"


def annotation(option: Option) -> str:
    """The type that a keyword takes."""
    one = literal(option.choices) if option.choices else BY_KIND.get(option.kind, "Notation")
    many = f"{one} | Iterable[{one}]" if option.is_repeatable and one != "Notation" else one
    return BY_KEYWORD.get(option.keyword, many)


def stub() -> str:
    """The text of the stub: a `TypedDict` for the keywords of each function."""
    commands = [command.split() for command in _core.commands()]
    lines = [HEAD]
    for name, family in CHOICES.items():
        words = [command[1] for command in commands if command[0] == family and command[1:]]
        lines.append(f"{name}: TypeAlias = {literal(words)}")
    for family in dict.fromkeys(command[0] for command in commands):
        lines.append(f"\nclass {family.title()}(TypedDict, total=False):")
        taken = [
            option for option in options_of(family) if (family, option.keyword) not in POSITIONAL
        ]
        lines += [f"    {option.keyword}: {annotation(option)} | None" for option in taken]
    return "\n".join(lines)


if __name__ == "__main__":
    print(stub())
