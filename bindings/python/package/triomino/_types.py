"""What the keywords take, for type checkers."""

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, Protocol


class Array(Protocol):
    """An array that can turn itself into lists, as NumPy's can."""

    def tolist(self) -> Any: ...


Path = str | PathLike[str]
Length = float | str
Colour = str | Sequence[float] | Array
Board = Path | Iterable[str | Iterable[int | str | None]] | Array
Notation = str | float | Array | Iterable["Notation"]
