"""What the commands give back."""

from __future__ import annotations

import base64
import html
import json
import re
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from . import _core
from ._errors import Error, FileError, InputError, LimitError, NoTilingError, tell
from ._recipe import Part, recipe
from ._types import Path

Square = tuple[int, int]

_SVG = "figure.svg"
_SIZES = ("width", "height", "cell", "style")


class _Result:
    """A recipe that has been tried, and is run again for each file that is asked for."""

    def __init__(self, asked: Part) -> None:
        options = dict(asked.options)
        output = options.pop("output", [])
        extras = {key: options.pop(key) for key in ("key", "guide") if key in options}
        self._recipe = replace(asked, options=options)
        self._order = _core.Order(self._recipe._to_json())
        self._said: set[str] = set()
        self._first = self._start()
        self._tell(self._first)
        if output or extras:
            self._save(
                [str(path) for path in output] if isinstance(output, list) else [str(output)],
                extras,
            )

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._recipe,)

    @property
    def notes(self) -> list[str]:
        """What the command would note, such as how it read a board."""
        return [text for is_warning, text in self._first.remarks() if not is_warning]

    def _start(self) -> _core.Outcome:
        """The run that finds any mistake at the call."""
        return self._rehearsal

    @cached_property
    def _tried_and_rehearsal(self) -> tuple[str, _core.Outcome]:
        return self._rehearse()

    @property
    def _tried(self) -> str:
        return self._tried_and_rehearsal[0]

    @property
    def _rehearsal(self) -> _core.Outcome:
        return self._tried_and_rehearsal[1]

    def _rehearse(self) -> tuple[str, _core.Outcome]:
        raise NotImplementedError

    def _tell(self, outcome: _core.Outcome) -> None:
        tell(outcome, self._said)

    def _save(self, paths: list[Path], extras: dict[str, Any]) -> None:
        options = recipe("", extras).options
        whole = replace(self._recipe, options={**self._recipe.options, **options})
        self._tell(_core.Order(whole._to_json(), self._order).run(paths, True))

    def _files(self, name: str) -> list[bytes]:
        outcome = self._order.run([name], False)
        self._tell(outcome)
        # Shorter names first, so that frame 9 comes before frame 10.
        return [
            data
            for _, data in sorted(outcome.files(), key=lambda file: (len(file[0].name), file[0]))
        ]


class Figure(_Result):
    """A figure or an animation. It shows itself in a notebook."""

    def save(self, path: Path, *more: Path) -> None:
        """Writes files in the formats of their extensions. `{n}` in a name numbers the frames."""
        self._save([path, *more], {})

    def to_bytes(self, format: str) -> bytes:
        """The file in a format: png, svg, pdf, tex, gif, jpg or webp; for a tiling, txt or json."""
        if self._tried == f"figure.{format}" == _SVG:
            return self._rehearsal.sight(True)[0]
        return self._files(f"figure.{format}")[0]

    def frames(self, format: str) -> list[bytes]:
        """A file for each step or part, in order."""
        return self._files(f"{{n}}.{format}")

    @property
    def alt(self) -> str:
        """A description for readers who cannot see it."""
        return self._rehearsal.alt() or ""

    def _rehearse(self) -> tuple[str, _core.Outcome]:
        """In the first format that can hold it."""
        is_animated = self._recipe.options.get("layout") == "frames"
        names = ["figure.gif", "figure.pdf"] if is_animated else [_SVG, "figure.png", "figure.gif"]
        errors: list[Error] = []
        for name in [*names, "figure.txt"]:
            # Text ignores the picture's options, so it is tried only if a picture is too large.
            if name in names or isinstance(errors[0], LimitError):
                try:
                    return name, self._order.rehearse(name)
                except InputError as error:
                    errors.append(error)
        # The first format has the lowest limits.
        raise errors[1] if isinstance(errors[0], LimitError) else errors[0]

    @cached_property
    def _sight(self) -> tuple[bytes, dict[str, Any]] | None:
        """`None` if it is too large to be shown."""
        try:
            data, described = self._rehearsal.sight(False)
        except (InputError, FileError, NoTilingError):
            return None
        facts = json.loads(described)
        if self._tried == "figure.gif":
            return self.to_bytes("gif"), {**facts, "media": "image/gif"}
        return data, facts

    def _shown_size(self, facts: dict[str, Any]) -> dict[str, int]:
        """A figure of the usual size has two pixels for each of a notebook's."""
        if any(key in self._recipe.options for key in _SIZES):
            return {}
        return {"width": round(facts["width"] / 2)}

    def _repr_html_(self) -> str | None:
        if self._sight is None:
            return None
        data, facts = self._sight
        size = "".join(f' {name}="{value}"' for name, value in self._shown_size(facts).items())
        source = f"data:{facts['media']};base64,{base64.b64encode(data).decode()}"
        return f'<img src="{source}" alt="{html.escape(self.alt)}"{size} style="max-width:100%">'

    def _repr_svg_(self) -> tuple[str, dict[str, Any]] | None:
        if self._sight is None or self._sight[1]["media"] != "image/svg+xml":
            return None
        return self._sight[0].decode(), {"alt": self.alt}

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]] | None:
        if self._sight is None or self._tried not in (_SVG, "figure.png"):
            return None
        return self.to_bytes("png"), {"alt": self.alt, **self._shown_size(self._sight[1])}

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
        return [
            Tile(tile["id"], (tuple(a), tuple(b), tuple(c)), tile["colour"])
            for tile in self._data["tiles"]
            for a, b, c in [tile["cells"]]
        ]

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
        return not self._first.is_rejected()

    @property
    def faults(self) -> list[str]:
        """A sentence for each; of several files, for each one that is not valid."""
        return [line for line in str(self).splitlines() if not re.search(r"(^|: )valid: ", line)]

    def _start(self) -> _core.Outcome:
        outcome = self._order.judge()
        # The report is written once, and not again with every picture.
        options = {key: value for key, value in self._recipe.options.items() if key != "report"}
        self._recipe = replace(self._recipe, options=options)
        self._order = _core.Order(self._recipe._to_json(), self._order)
        return outcome

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self._first.printed().decode().rstrip()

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
        """The sheets. For a cutout, svg is a file for a laser cutter."""
        return self._files(f"sheets.{format}")[0]

    def _rehearse(self) -> tuple[str, _core.Outcome]:
        return "sheets.pdf", self._order.rehearse("sheets.pdf")

    def _repr_svg_(self) -> tuple[str, dict[str, Any]]:
        data, facts = self._rehearsal.sight(True)
        return data.decode(), {"alt": json.loads(facts)["alt"]}

    def __repr__(self) -> str:
        return f"<Handout: {self._rehearsal.alt()}; pages: {self._rehearsal.pages()}>"


class Page(_Result):
    """A web page to play with. It works inside a notebook too."""

    def save(self, path: Path) -> None:
        """Writes it as one HTML file."""
        self._save([path], {})

    def to_bytes(self) -> bytes:
        """That file."""
        return self._files(self._tried)[0]

    def _rehearse(self) -> tuple[str, _core.Outcome]:
        return "page.html", self._order.rehearse("page.html")

    def _repr_html_(self) -> str:
        page = html.escape(self.to_bytes().decode())
        frame = 'title="triomino" width="100%" height="720" style="border:0"'
        return f'<iframe {frame} sandbox="allow-scripts allow-downloads" srcdoc="{page}"></iframe>'

    def __repr__(self) -> str:
        return "<Page>"
