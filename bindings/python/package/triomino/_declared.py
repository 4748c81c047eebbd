"""The options that the core declares, as the keywords and the help of functions."""

import inspect
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from . import _core

Function = TypeVar("Function", bound=Callable[..., object])


class Option(NamedTuple):
    keyword: str
    kind: str
    choices: list[str]
    is_repeatable: bool
    help: str


def options_of(family: str) -> list[Option]:
    """Of all the commands whose first word that is."""
    found: dict[str, Option] = {}
    for command in _core.commands():
        if command.split()[0] == family:
            for described in _core.options(command):
                found.setdefault(described[0], Option(*described))
    # Only a part takes a caption, and `part` accepts any keyword.
    found.pop("caption", None)
    return list(found.values())


def with_options(function: Function) -> Function:
    """Spells out `**options`, for `help` and for completion in a notebook."""
    own = [*inspect.signature(function).parameters.values()][:-1]
    names = {parameter.name for parameter in own}
    options = [option for option in options_of(function.__name__) if option.keyword not in names]
    keywords = [
        inspect.Parameter(option.keyword, inspect.Parameter.KEYWORD_ONLY, default=None)
        for option in options
    ]
    lines = [
        f"{option.keyword}: {' | '.join(option.choices)}\n    {option.help}" for option in options
    ]
    function.__doc__ = "\n".join([inspect.getdoc(function) or "", "\nKeywords\n--------", *lines])
    vars(function)["__signature__"] = inspect.signature(function).replace(parameters=own + keywords)
    return function
