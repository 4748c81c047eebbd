"""The package's exceptions, and how a run's warnings and notes reach the caller.

Each class sets `__module__`, so that a traceback shows its public name.
"""

import logging
import sys
import warnings
from collections.abc import Sequence

from . import _core


class Error(Exception):
    """Anything that triomino cannot do. It prints with its hints."""

    __module__ = "triomino"
    hints: Sequence[str] = ()
    """What to try instead."""
    option: str | None = None
    """The keyword at fault, if that is known."""

    def __str__(self) -> str:
        return "\nhint: ".join([super().__str__(), *self.hints])


class InputError(Error, ValueError):
    """The request cannot be understood, or contradicts itself."""

    __module__ = "triomino"


class LimitError(InputError):
    """The request is larger than a documented limit."""

    __module__ = "triomino"


class FileError(Error, OSError):
    """A file could not be read or written."""

    __module__ = "triomino"


class NoTilingError(Error):
    """It is proved that there is no tiling, and the message gives the reason."""

    __module__ = "triomino"


class GaveUpError(Error):
    """A search ran past its `timeout`. There may still be a tiling."""

    __module__ = "triomino"


class TriominoWarning(UserWarning):
    """The result may not be what was meant."""

    __module__ = "triomino"


def emit_remarks(outcome: _core.Outcome, emitted: set[str]) -> None:
    """Issues each warning and logs each note, unless it is in `emitted`, to which it is added."""
    for is_warning, text in outcome.remarks():
        if text in emitted:
            continue
        emitted.add(text)
        if is_warning:
            warnings.warn(text, TriominoWarning, stacklevel=_depth_of_caller())
        elif not outcome.is_quiet():
            logging.getLogger("triomino").info("%s", text)


def _depth_of_caller() -> int:
    """The `stacklevel` of the nearest frame outside this package, which a warning points at."""
    depth = 1
    while sys._getframe(depth).f_globals.get("__package__") == __package__:
        depth += 1
    return depth
