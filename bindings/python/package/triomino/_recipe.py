"""Python's values, as those of a recipe."""

import json
import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ._errors import InputError

Plain = bool | int | float | str | list["Plain"]


@dataclass(frozen=True)
class Part:
    """A command with its options: a panel of `compose`, or a sheet of a `handout`."""

    command: str
    options: Mapping[str, Plain]
    parts: Sequence["Part"] = field(default=(), repr=False)

    def _to_json(self) -> str:
        return json.dumps(self, default=vars)


def recipe(command: str, options: Mapping[str, object], parts: Sequence[Part] = ()) -> Part:
    """A keyword that is `None` counts as not given."""
    options = {
        key: list(value) if isinstance(value, Iterator) else value for key, value in options.items()
    }
    plain = {key: _plain(key, value) for key, value in options.items() if value is not None}
    # A list of paths is several files, where any other list is the rows of one board.
    files = {"board": plain.pop("board")} if _is_paths(options.get("board")) else {}
    given = files | dict(_option(key, value) for key, value in plain.items())
    names = plain.get("names")
    if isinstance(names, list):
        # The caller has said who the pupils are, so no row is in doubt.
        given.setdefault("name_column", 1)
        given.setdefault("list_rows", f"2-{len(names) + 2}")
    return Part(command, given, parts)


def _is_paths(value: object) -> bool:
    return isinstance(value, list | tuple) and any(isinstance(item, os.PathLike) for item in value)


def _option(key: str, value: Any) -> tuple[str, Plain]:
    is_list = isinstance(value, list)
    if key in ("board", "names") and (is_list or "\n" in str(value)):
        key += "_text"
    if not is_list:
        return key, value
    if key == "board_text":
        return key, [_row(row) for row in value]
    if key == "names_text":
        # In quotes, no comma in a name starts another column.
        return key, [
            "Name",
            *('"{}"'.format(str(name).replace('"', '""')) for name in value if name),
        ]
    if key == "palette":
        return key, [_colour(colour) for colour in value]
    if key == "background" or key.endswith(("colour", "color")):
        return key, _colour(value)
    if key == "shard":
        return key, "/".join(map(str, value))
    return key, value


def _plain(key: str, value: Any) -> Plain:
    # NumPy's arrays and scalars have this method.
    value = value.tolist() if hasattr(value, "tolist") else value
    is_empty = value is None or value == "" or (isinstance(value, float) and math.isnan(value))
    if is_empty and key in ("board", "names"):
        return "." if key == "board" else ""
    if isinstance(value, bool | int | str):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else value if math.isfinite(value) else str(value)
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if hasattr(value, "to_numpy"):
        return _plain(key, value.to_numpy())
    if isinstance(value, Iterable) and not isinstance(value, Mapping | bytes):
        return [_plain(key, item) for item in value]
    raise TypeError(f"`{key}` cannot be a {type(value).__name__}: give a number, text or a list")


def _row(row: Plain) -> str:
    if not isinstance(row, list):
        return str(row)
    return " ".join(str(int(square) if isinstance(square, bool) else square) for square in row)


def _colour(value: Any) -> Plain:
    """From channels up to 255, or up to 1 as matplotlib has them."""
    if isinstance(value, str):
        return value
    value = value if isinstance(value, list) else [value]
    is_numeric = all(isinstance(channel, int | float) for channel in value)
    full = 1 if is_numeric and max(value, default=0) <= 1 else 255
    is_opaque = is_numeric and len(value) >= 3 and value[3:] in ([], [full])
    if not is_opaque or not all(0 <= channel <= full for channel in value):
        error = InputError(f"{tuple(value)} is not an opaque colour")
        error.hints = ["give red, green and blue, as in (255, 165, 0), or a name such as 'orange'"]
        raise error
    return "#" + "".join(f"{round(channel * 255 / full):02x}" for channel in value[:3])
