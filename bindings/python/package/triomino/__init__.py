"""Tile a chessboard that lacks a square with L-shaped triominoes, and draw it.

>>> figure = draw(size=16, defect=(3, 10))
>>> len(figure.tiles)
85
>>> figure.to_bytes("svg")[:4]
b'<svg'

There is a function for each command, and a keyword for each of its options.
"""

from ._commands import (
    batch,
    check,
    compose,
    count,
    draw,
    explain,
    handout,
    lecture,
    part,
    play,
    run,
    sheet,
    steps,
)
from ._core import VERSION
from ._errors import (
    Error,
    FileError,
    GaveUpError,
    InputError,
    LimitError,
    NoTilingError,
    TriominoWarning,
)
from ._recipe import Part
from ._results import Figure, Handout, Page, Tile, Tiling, Verdict

__version__ = VERSION
__all__ = [
    "Error",
    "Figure",
    "FileError",
    "GaveUpError",
    "Handout",
    "InputError",
    "LimitError",
    "NoTilingError",
    "Page",
    "Part",
    "Tile",
    "Tiling",
    "TriominoWarning",
    "Verdict",
    "batch",
    "check",
    "compose",
    "count",
    "draw",
    "explain",
    "handout",
    "lecture",
    "part",
    "play",
    "run",
    "sheet",
    "steps",
]
