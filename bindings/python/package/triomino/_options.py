"""Gives the package's functions their keywords and help, from the core's declarations of options.

That happens at import. Type checkers import nothing, so `keywords.py` writes the same into a stub.
"""

import inspect
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from . import _core

Function = TypeVar("Function", bound=Callable[..., object])


class Option(NamedTuple):
    """`kind` is "switch", "number", "path", "text", "choice" or a placeholder such as "LEN"."""

    keyword: str
    kind: str
    choices: list[str]
    is_repeatable: bool
    help: str


def options_of(family: str) -> list[Option]:
    """The options of all the commands with a given first word, such as "explain"."""
    found: dict[str, Option] = {}
    for command in _core.commands():
        if command.split()[0] == family:
            for fields in _core.options(command):
                option = Option(*fields)
                found.setdefault(option.keyword, option)
    # Only a part takes a caption, and `part` accepts any keyword.
    found.pop("caption", None)
    return list(found.values())


def with_options(function: Function) -> Function:
    """Lists the keywords that `**options` stands for, for `help` and for completion."""
    *own, _options = inspect.signature(function).parameters.values()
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
