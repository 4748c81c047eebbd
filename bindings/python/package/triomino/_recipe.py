"""Turns Python's values into a recipe, which the core takes as JSON."""

import json
import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ._errors import InputError

Value = bool | int | float | str | list["Value"]
"""The value of an option in a recipe."""


@dataclass(frozen=True)
class Part:
    """A command with its options: a panel of `compose`, or a sheet of a `handout`."""

    command: str
    options: Mapping[str, Value]
    parts: Sequence["Part"] = field(default=(), repr=False)

    def _to_json(self) -> str:
        return json.dumps(self, default=vars)


def make_recipe(command: str, keywords: Mapping[str, object], parts: Sequence[Part] = ()) -> Part:
    """A whole recipe has the same shape as a part."""
    return Part(command, to_options(keywords), parts)


def to_options(keywords: Mapping[str, object]) -> dict[str, Value]:
    """The options that some keyword arguments stand for. One that is `None` counts as not given."""
    options: dict[str, Value] = {}
    for keyword, argument in keywords.items():
        if argument is None:
            continue
        if isinstance(argument, Iterator):
            argument = list(argument)
        value = _to_value(keyword, argument)
        if keyword == "board" and _is_list_of_paths(argument):
            # This is several files, where any other list is the rows of one board.
            options["board"] = value
        else:
            key, value = _to_option(keyword, value)
            options[key] = value
    names = options.get("names_text")
    if "names" in keywords and isinstance(names, list):
        # The caller has said who the pupils are, so no row after the heading is in doubt.
        options.setdefault("name_column", 1)
        options.setdefault("list_rows", f"2-{len(names) + 1}")
    return options


def _is_list_of_paths(value: object) -> bool:
    return isinstance(value, list | tuple) and any(isinstance(item, os.PathLike) for item in value)


def _to_value(keyword: str, value: Any) -> Value:
    """Reduces any argument to booleans, numbers, text and lists."""
    # NumPy's arrays and scalars have this method.
    if hasattr(value, "tolist"):
        value = value.tolist()
    is_empty = value is None or value == "" or (isinstance(value, float) and math.isnan(value))
    if is_empty and keyword == "board":
        return "."
    if is_empty and keyword == "names":
        return ""
    if isinstance(value, bool | int | str):
        return value
    if isinstance(value, float):
        if not math.isfinite(value):
            # JSON has no such number, and as text it gets the core's own error.
            return str(value)
        return int(value) if value.is_integer() else value
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    # The tables of pandas have this method.
    if hasattr(value, "to_numpy"):
        return _to_value(keyword, value.to_numpy())
    if isinstance(value, Iterable) and not isinstance(value, Mapping | bytes):
        return [_to_value(keyword, item) for item in value]
    raise TypeError(
        f"`{keyword}` cannot be a {type(value).__name__}: give a number, text or a list"
    )


def _to_option(key: str, value: Value) -> tuple[str, Value]:
    """The key and the value of the option, for keywords that take more forms than a recipe does."""
    # A list or several lines are the contents themselves, and not the name of a file.
    if key in ("board", "names") and (isinstance(value, list) or "\n" in str(value)):
        key += "_text"
    if not isinstance(value, list):
        return key, value
    if key == "board_text":
        return key, [_board_row(row) for row in value]
    if key == "names_text":
        return key, ["Name", *(_csv_field(str(name)) for name in value if name)]
    if key == "palette":
        return key, [_colour(colour) for colour in value]
    if key == "background" or key.endswith(("colour", "color")):
        return key, _colour(value)
    if key == "shard":
        return key, "/".join(map(str, value))
    return key, value


def _board_row(row: Value) -> str:
    if not isinstance(row, list):
        return str(row)
    return " ".join(str(int(square) if isinstance(square, bool) else square) for square in row)


def _csv_field(text: str) -> str:
    """Quotes a name, so that a comma in it does not start another column."""
    return '"' + text.replace('"', '""') + '"'


def _colour(value: Any) -> str:
    """A colour as text, from a name or from channels up to 255, or up to 1 as in matplotlib."""
    if isinstance(value, str):
        return value
    channels = value if isinstance(value, list) else [value]
    if len(channels) >= 3 and all(isinstance(channel, int | float) for channel in channels):
        full = 1 if max(channels) <= 1 else 255
        is_opaque = channels[3:] in ([], [full])
        if is_opaque and all(0 <= channel <= full for channel in channels):
            return "#" + "".join(f"{round(channel * 255 / full):02x}" for channel in channels[:3])
    error = InputError(f"{tuple(channels)} is not an opaque colour")
    error.hints = ["give red, green and blue, as in (255, 165, 0), or a name such as 'orange'"]
    raise error
