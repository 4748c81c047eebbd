"""The package's functions: one for each command, with a keyword for each of its options."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from os import PathLike
from typing import TYPE_CHECKING, Any

from . import _core
from ._errors import Error, InputError, NoTilingError, emit_remarks
from ._options import with_options
from ._recipe import Part, make_recipe
from ._results import Figure, Handout, Page, Tiling, Verdict
from ._types import Board, Path

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _keywords as keywords


@with_options
def draw(**options: Unpack[keywords.Draw]) -> Tiling:
    """One tiled board, as a figure and as data. It raises `NoTilingError` if there is no tiling.

    >>> draw(size=2, defect=(0, 1)).grid
    [[1, 0], [1, 1]]
    """
    return Tiling(make_recipe("draw", options))


@with_options
def steps(**options: Unpack[keywords.Steps]) -> Figure:
    """The tiles being laid: as panels, or with `layout="frames"` as an animation.

    >>> len(steps(size=4).frames("svg"))
    6
    """
    return Figure(make_recipe("steps", options))


@with_options
def explain(figure: keywords.Proof, **options: Unpack[keywords.Explain]) -> Figure:
    """A figure of the proof, such as "induction", "tree" or "why"."""
    return Figure(make_recipe(f"explain {figure}", options))


@with_options
def sheet(**options: Unpack[keywords.Sheet]) -> Figure:
    """Every position of the defect in one figure, or with `map=True` which of them work."""
    return Figure(make_recipe("sheet", options))


@with_options
def lecture(topic: keywords.Topic, **options: Unpack[keywords.Lecture]) -> Figure:
    """Another classic recursion: "merge-sort", "hanoi", "permutations" or "queens"."""
    return Figure(make_recipe(f"lecture {topic}", options))


def part(command: str, **options: Any) -> Part:
    """A panel for `compose`, which may have a `caption`, or a sheet for `handout`.

    It inherits the keywords of the whole. The command is as typed, such as "explain tree".
    """
    return make_recipe(command, options)


@with_options
def compose(*parts: Part | Figure, **options: Unpack[keywords.Compose]) -> Figure:
    """Figures side by side as (a), (b), (c), or as frames.

    >>> figure = compose(part("draw", unsolved=True, caption="Before"), part("draw"), size=4)
    """
    return Figure(make_recipe("compose", options, [_as_part(panel) for panel in parts]))


@with_options
def handout(*sheets: keywords.Kind | Part, **options: Unpack[keywords.Handout]) -> Handout:
    """Puzzles to print, such as "unique"; with several kinds, a booklet for each pupil."""
    match sheets:
        case [str(kind)]:
            return Handout(make_recipe(f"handout {kind}", options))
        case _:
            kinds = [part(f"handout {kind}") if isinstance(kind, str) else kind for kind in sheets]
            return Handout(make_recipe("handout", options, kinds))


@with_options
def play(**options: Unpack[keywords.Play]) -> Page:
    """A web page on which to move the defect, or to solve the board by hand."""
    return Page(make_recipe("play", options))


@with_options
def check(board: Board | Iterable[PathLike[str]], **options: Unpack[keywords.Check]) -> Verdict:
    """Judges a tiling: nested lists, a NumPy array, a program's output as text, or a file.

    A folder, or a list of `pathlib.Path`s, is a whole class. `size` and `defect` are the board that
    was set.

    >>> check([[1, 0], [1, 1]]).valid
    True
    """
    return Verdict(make_recipe("check", {"board": board, **options}))


@with_options
def count(**options: Unpack[keywords.Count]) -> int:
    """The number of tilings.

    >>> count(size=4, defect=(0, 0))
    1
    """
    digits = _run("count", options).printed().decode()
    # `int` refuses text of over 4,300 digits, and a long strip has more tilings than that.
    return int(Decimal(digits))


@with_options
def batch(output: Path | None = None, **options: Unpack[keywords.Batch]) -> None:
    """Writes a file for every position of the defect, with a manifest, to a folder or a `zip`."""
    _run("batch", {"output": output, **options})


def run(path: Path, output: Path | Sequence[Path] = (), *, root: Path | None = None) -> str:
    """Runs a recipe file, and gives what it prints. `output` replaces its own.

    Its class lists and boards must lie in its folder, or under `root`.
    A `check` that finds faults raises `NoTilingError`, with the faults as its hints.
    """
    outputs = [output] if isinstance(output, str) or not isinstance(output, Sequence) else output
    outcome = _core.Runner.open(path, root).run(list(outputs), on_disk=True)
    emit_remarks(outcome, set())
    printed = outcome.printed().decode()
    if outcome.is_rejected():
        error: Error = NoTilingError("what was checked is no tiling")
        if outcome.has_unread():
            error = InputError("some of the files to check could not be read")
        error.hints = printed.splitlines()
        raise error
    return printed


def _run(command: str, options: Mapping[str, object]) -> _core.Outcome:
    """Runs a command once, on the disk."""
    outcome = _core.Runner(make_recipe(command, options)._to_json()).run([], on_disk=True)
    emit_remarks(outcome, set())
    return outcome


def _as_part(panel: Part | Figure) -> Part:
    """The recipe of a panel of `compose`."""
    if not isinstance(panel, Part | Figure):
        raise TypeError(f"a panel is a figure or a part(...), and not a {type(panel).__name__}")
    if isinstance(panel, Part):
        return panel
    # A board goes in as the text that the figure read, since its file may have changed.
    options = dict(panel._recipe.options)
    if "board" in options:
        options["board_text"] = panel._runner.text_of(str(options.pop("board")))
    return replace(panel._recipe, options=options)
