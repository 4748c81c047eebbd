"""The objects that the commands return, and how they show themselves in a notebook.

A result is a recipe that has been *rehearsed*: run without encoding its pictures, so that a mistake
is raised at the call. Each file that is then asked for is a further run, which sees the input files
as they were at the call.
"""

from __future__ import annotations

import base64
import html
import json
import re
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from . import _core
from ._errors import Error, FileError, InputError, LimitError, NoTilingError, emit_remarks
from ._recipe import Part, to_options
from ._types import Path

Square = tuple[int, int]

_SVG = "figure.svg"
_SIZE_KEYWORDS = ("width", "height", "cell", "style")


class _Rehearsal(NamedTuple):
    """What came of rehearsing a recipe, and the name of the output that it was rehearsed for."""

    output: str
    outcome: _core.Outcome


class _Preview(NamedTuple):
    """A picture for a notebook, with its media type and its width in pixels."""

    data: bytes
    media: str
    width: float


class _Result:
    """A recipe that has been tried, and is run again for each file that is asked for."""

    def __init__(self, recipe: Part) -> None:
        # Files that the call names are saved now, and are no part of the recipe that is kept.
        options = dict(recipe.options)
        output = options.pop("output", [])
        companions = {key: options.pop(key) for key in ("key", "guide") if key in options}
        self._recipe = replace(recipe, options=options)
        self._runner = _core.Runner(self._recipe._to_json())
        self._emitted: set[str] = set()
        self._first_outcome = self._first_run()
        emit_remarks(self._first_outcome, self._emitted)
        if output or companions:
            outputs = output if isinstance(output, list) else [output]
            self._save([str(path) for path in outputs], companions)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._recipe,)

    @property
    def notes(self) -> list[str]:
        """What the command would note, such as how it read a board."""
        return [text for is_warning, text in self._first_outcome.remarks() if not is_warning]

    def _first_run(self) -> _core.Outcome:
        """The run that finds any mistake at the call."""
        return self._rehearsal.outcome

    @cached_property
    def _rehearsal(self) -> _Rehearsal:
        return self._rehearse()

    def _rehearse(self) -> _Rehearsal:
        """Each kind of result rehearses for the format that suits it."""
        raise NotImplementedError

    def _rehearse_for(self, output: str) -> _Rehearsal:
        return _Rehearsal(output, self._runner.rehearse(output))

    def _save(self, paths: list[Path], companions: dict[str, Any]) -> None:
        """Writes files to the disk. `companions` may name a `key` and a `guide`."""
        recipe = replace(self._recipe, options={**self._recipe.options, **to_options(companions)})
        outcome = _core.Runner(recipe._to_json(), self._runner).run(paths, on_disk=True)
        emit_remarks(outcome, self._emitted)

    def _files(self, output: str) -> list[bytes]:
        """The contents of the files that an output would have, in the order of their numbers."""
        outcome = self._runner.run([output], on_disk=False)
        emit_remarks(outcome, self._emitted)
        # Shorter names come first, so that frame 9 comes before frame 10.
        files = sorted(outcome.files(), key=lambda file: (len(file[0].name), file[0]))
        return [data for _, data in files]


class Figure(_Result):
    """A figure or an animation. It shows itself in a notebook."""

    def save(self, path: Path, *more: Path) -> None:
        """Writes files in the formats of their extensions. `{n}` in a name numbers the frames."""
        self._save([path, *more], {})

    def to_bytes(self, format: str) -> bytes:
        """The file as png, svg, pdf, tex, gif, jpg, webp or pptx; for a tiling, txt or json."""
        is_one_svg = format == "svg" and self._rehearsal.output == _SVG
        if is_one_svg and self._rehearsal.outcome.pages() == 1:
            # The rehearsal has laid this picture out already.
            return self._rehearsal.outcome.preview(must_be_svg=True)[0]
        return self._files(f"figure.{format}")[0]

    def frames(self, format: str) -> list[bytes]:
        """A file for each step or part, in order."""
        return self._files(f"{{n}}.{format}")

    @property
    def alt(self) -> str:
        """A description for readers who cannot see it."""
        return self._rehearsal.outcome.alt() or ""

    def _rehearse(self) -> _Rehearsal:
        """Rehearses for the first format that can hold the figure."""
        options = self._recipe.options
        if options.get("layout") == "frames" or options.get("talk"):
            outputs = ["figure.gif", "figure.pdf"]
        else:
            outputs = [_SVG, "figure.png", "figure.gif"]
        errors: list[Error] = []
        for output in outputs:
            try:
                return self._rehearse_for(output)
            except InputError as error:
                errors.append(error)
        if not isinstance(errors[0], LimitError):
            raise errors[0]
        # Text ignores the picture's options, so it is tried only if a picture is too large.
        try:
            return self._rehearse_for("figure.txt")
        except InputError:
            # The first format has the lowest limits, so the second's error says more.
            raise errors[1] from None

    @cached_property
    def _preview(self) -> _Preview | None:
        """The picture for a notebook, or `None` if the figure is too large for one."""
        try:
            data, metadata_json = self._rehearsal.outcome.preview(must_be_svg=False)
        except (InputError, FileError, NoTilingError):
            return None
        metadata = json.loads(metadata_json)
        if self._rehearsal.output == "figure.gif":
            return _Preview(self.to_bytes("gif"), "image/gif", metadata["width"])
        if self._rehearsal.output == _SVG and metadata["pages"] > 1:
            return _Preview(self.to_bytes("svg"), "image/svg+xml", metadata["width"])
        return _Preview(data, metadata["media"], metadata["width"])

    def _display_size(self, preview: _Preview) -> dict[str, int]:
        """A figure of the default size is shown at half its width, which keeps it sharp."""
        if any(key in self._recipe.options for key in _SIZE_KEYWORDS):
            return {}
        return {"width": round(preview.width / 2)}

    def _repr_html_(self) -> str | None:
        preview = self._preview
        if preview is None:
            return None
        size = "".join(f' {name}="{value}"' for name, value in self._display_size(preview).items())
        source = f"data:{preview.media};base64,{base64.b64encode(preview.data).decode()}"
        return f'<img src="{source}" alt="{html.escape(self.alt)}"{size} style="max-width:100%">'

    def _repr_svg_(self) -> tuple[str, dict[str, Any]] | None:
        if self._preview is None or self._preview.media != "image/svg+xml":
            return None
        return self._preview.data.decode(), {"alt": self.alt}

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]] | None:
        if self._preview is None or self._rehearsal.output not in (_SVG, "figure.png"):
            return None
        return self.to_bytes("png"), {"alt": self.alt, **self._display_size(self._preview)}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.alt or 'too large for a picture'}>"


class Tile(NamedTuple):
    """One L. Squares are `(row, col)` from 0, and `colour` is its place in the palette."""

    number: int
    squares: tuple[Square, Square, Square]
    colour: int


class Tiling(Figure):
    """A board with its tiles, and its figure."""

    @property
    def grid(self) -> list[list[int | str]]:
        """Each square's tile number, 0 for a defect, "." if it is free, or "-" outside a shape."""
        rows = (line.split("\t") for line in self.to_bytes("txt").decode().splitlines())
        return [[int(square) if square.isdigit() else square for square in row] for row in rows]

    @property
    def tiles(self) -> list[Tile]:
        """The tiles that are shown."""
        tiles = []
        for tile in self._data["tiles"]:
            first, second, third = ((row, col) for row, col in tile["cells"])
            tiles.append(Tile(tile["id"], (first, second, third), tile["colour"]))
        return tiles

    @property
    def defects(self) -> list[Square]:
        """The missing squares, as `(row, col)` from 0."""
        return [(row, col) for row, col in self._data["defects"]]

    @cached_property
    def _data(self) -> Any:
        return json.loads(self.to_bytes("json"))


class Verdict(Figure):
    """Whether a tiling is valid, or all of several files: it is true if so.

    Its figure marks the faults, and is drawn only when it is asked for.
    """

    @property
    def valid(self) -> bool:
        """Whether every file was read, and has no fault."""
        return not self._first_outcome.is_rejected()

    @property
    def faults(self) -> list[str]:
        """A sentence for each fault. Of several files, one for each file that is not valid."""
        return [line for line in str(self).splitlines() if not re.search(r"(^|: )valid: ", line)]

    def _first_run(self) -> _core.Outcome:
        """Judges without a picture, since one that cannot be drawn must not hide the verdict."""
        outcome = self._runner.judge()
        # The report is written once, and not again with every picture.
        options = {key: value for key, value in self._recipe.options.items() if key != "report"}
        self._recipe = replace(self._recipe, options=options)
        self._runner = _core.Runner(self._recipe._to_json(), self._runner)
        return outcome

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self._first_outcome.printed().decode().rstrip()

    def __repr__(self) -> str:
        return f"<Verdict: {'; '.join(str(self).splitlines())}>"

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(str(self))}</pre>{super()._repr_html_() or ''}"


class Handout(_Result):
    """Puzzles to print. A notebook shows the first page."""

    def save(self, path: Path, *, key: Path | None = None, guide: Path | None = None) -> None:
        """Writes the sheets as a PDF, and the answers and the teacher's guide if they are named."""
        self._save([path], {"key": key, "guide": guide})

    def to_bytes(self, format: str = "pdf") -> bytes:
        """The sheets as a file. For a cutout, svg gives a file for a laser cutter."""
        return self._files(f"sheets.{format}")[0]

    def _rehearse(self) -> _Rehearsal:
        return self._rehearse_for("sheets.pdf")

    def _repr_svg_(self) -> tuple[str, dict[str, Any]]:
        data, metadata = self._rehearsal.outcome.preview(must_be_svg=True)
        return data.decode(), {"alt": json.loads(metadata)["alt"]}

    def __repr__(self) -> str:
        outcome = self._rehearsal.outcome
        return f"<Handout: {outcome.alt()}; pages: {outcome.pages()}>"


class Page(_Result):
    """A web page to play with. It works inside a notebook too."""

    def save(self, path: Path) -> None:
        """Writes it as one HTML file."""
        self._save([path], {})

    def to_bytes(self) -> bytes:
        """The contents of the HTML file."""
        return self._files("page.html")[0]

    def _rehearse(self) -> _Rehearsal:
        return self._rehearse_for("page.html")

    def _repr_html_(self) -> str:
        page = html.escape(self.to_bytes().decode())
        frame = 'title="triomino" width="100%" height="720" style="border:0"'
        return f'<iframe {frame} sandbox="allow-scripts allow-downloads" srcdoc="{page}"></iframe>'

    def __repr__(self) -> str:
        return "<Page>"
