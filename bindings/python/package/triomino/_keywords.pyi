# Written by keywords.py.
# ruff: noqa: E501

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypedDict

from ._types import Board, Colour, Length, Notation, Path

Proof: TypeAlias = Literal["pieces", "base-cases", "induction", "rep-tile", "tree", "recurrence", "blocks", "why"]
Topic: TypeAlias = Literal["merge-sort", "hanoi", "permutations", "queens"]
Kind: TypeAlias = Literal["cutout", "pencil", "unique", "which", "ladder", "possible", "trace"]

class Draw(TypedDict, total=False):
    size: Notation | None
    order: int | None
    defect: Notation | None
    board: Board | None
    board_text: Board | None
    shape: Path | Iterable[Path] | None
    tile: Notation | None
    free: str | None
    one_based: bool | None
    seed: int | None
    shuffle: bool | None
    unsolved: bool | None
    puzzle: Literal["easy", "medium", "hard"] | None
    output: Path | Iterable[Path] | None
    format: Notation | None
    standalone: bool | None
    cell: Length | None
    width: Length | None
    height: Length | None
    margin: Length | None
    text_size: Length | None
    dpi: float | None
    theme: Literal["light", "dark", "print", "auto"] | None
    palette: Notation | None
    background: Colour | None
    accent_colour: Colour | None
    ink_colour: Colour | None
    grid_colour: Colour | None
    square_colour: Colour | None
    colouring: Literal["four", "three", "corners", "level", "orientation", "none"] | None
    defect_colour: Colour | None
    defect_mark: Literal["cross", "dot", "none"] | None
    outline: Length | None
    gap: Length | None
    round: Length | None
    grid: bool | None
    chequer: bool | None
    quadrants: bool | None
    hatch: bool | None
    labels: Literal["none", "number"] | None
    axes: Literal["none", "index", "chess"] | None
    title: str | None
    alt: str | None
    lang: Path | None
    math: bool | None
    font: Path | Iterable[Path] | None
    mark: str | Iterable[str] | None
    highlight: Notation | None
    step: int | None
    depth: int | None
    window: Notation | None
    style: Path | Iterable[Path] | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None

class Steps(TypedDict, total=False):
    by: Literal["tile", "level"] | None
    trace: bool | None
    size: Notation | None
    order: int | None
    defect: Notation | None
    board: Board | None
    board_text: Board | None
    shape: Path | Iterable[Path] | None
    tile: Notation | None
    free: str | None
    one_based: bool | None
    seed: int | None
    shuffle: bool | None
    unsolved: bool | None
    output: Path | Iterable[Path] | None
    format: Notation | None
    standalone: bool | None
    layout: Literal["panels", "frames"] | None
    columns: int | None
    delay: int | None
    cell: Length | None
    width: Length | None
    height: Length | None
    margin: Length | None
    text_size: Length | None
    dpi: float | None
    theme: Literal["light", "dark", "print", "auto"] | None
    palette: Notation | None
    background: Colour | None
    accent_colour: Colour | None
    ink_colour: Colour | None
    grid_colour: Colour | None
    square_colour: Colour | None
    colouring: Literal["four", "three", "corners", "level", "orientation", "none"] | None
    defect_colour: Colour | None
    defect_mark: Literal["cross", "dot", "none"] | None
    outline: Length | None
    gap: Length | None
    round: Length | None
    grid: bool | None
    chequer: bool | None
    quadrants: bool | None
    hatch: bool | None
    labels: Literal["none", "number"] | None
    axes: Literal["none", "index", "chess"] | None
    title: str | None
    alt: str | None
    captions: Notation | None
    letters: Literal["lower", "none"] | None
    lang: Path | None
    math: bool | None
    font: Path | Iterable[Path] | None
    mark: str | Iterable[str] | None
    style: Path | Iterable[Path] | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None

class Explain(TypedDict, total=False):
    one_based: bool | None
    seed: int | None
    output: Path | Iterable[Path] | None
    format: Notation | None
    standalone: bool | None
    layout: Literal["panels", "frames"] | None
    columns: int | None
    delay: int | None
    cell: Length | None
    width: Length | None
    height: Length | None
    margin: Length | None
    text_size: Length | None
    dpi: float | None
    theme: Literal["light", "dark", "print", "auto"] | None
    palette: Notation | None
    background: Colour | None
    accent_colour: Colour | None
    ink_colour: Colour | None
    grid_colour: Colour | None
    square_colour: Colour | None
    outline: Length | None
    gap: Length | None
    round: Length | None
    grid: bool | None
    chequer: bool | None
    hatch: bool | None
    labels: Literal["none", "number"] | None
    axes: Literal["none", "index", "chess"] | None
    title: str | None
    alt: str | None
    captions: Notation | None
    letters: Literal["lower", "none"] | None
    lang: Path | None
    math: bool | None
    font: Path | Iterable[Path] | None
    style: Path | Iterable[Path] | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None
    defect_colour: Colour | None
    defect_mark: Literal["cross", "dot", "none"] | None
    mark: str | Iterable[str] | None
    size: Notation | None
    order: int | None
    defect: Notation | None
    board: Board | None
    board_text: Board | None
    shape: Path | Iterable[Path] | None
    free: str | None
    colouring: Literal["four", "three", "corners", "level", "orientation", "none"] | None
    depth: int | None
    step: int | None
    tile: Notation | None

class Batch(TypedDict, total=False):
    up_to_symmetry: bool | None
    size: Notation | None
    order: int | None
    defect: Notation | None
    board: Board | None
    board_text: Board | None
    shape: Path | Iterable[Path] | None
    tile: Notation | None
    free: str | None
    one_based: bool | None
    seed: int | None
    shuffle: bool | None
    unsolved: bool | None
    key: Path | None
    format: Notation | None
    template: str | None
    scale: float | Iterable[float] | None
    standalone: bool | None
    gallery: Path | None
    zip: Path | None
    resume: bool | None
    shard: Notation | None
    cell: Length | None
    width: Length | None
    height: Length | None
    margin: Length | None
    text_size: Length | None
    dpi: float | None
    theme: Literal["light", "dark", "print", "auto"] | None
    palette: Notation | None
    background: Colour | None
    accent_colour: Colour | None
    ink_colour: Colour | None
    grid_colour: Colour | None
    square_colour: Colour | None
    colouring: Literal["four", "three", "corners", "level", "orientation", "none"] | None
    defect_colour: Colour | None
    defect_mark: Literal["cross", "dot", "none"] | None
    outline: Length | None
    gap: Length | None
    round: Length | None
    grid: bool | None
    chequer: bool | None
    quadrants: bool | None
    hatch: bool | None
    labels: Literal["none", "number"] | None
    axes: Literal["none", "index", "chess"] | None
    title: str | None
    alt: str | None
    lang: Path | None
    math: bool | None
    font: Path | Iterable[Path] | None
    mark: str | Iterable[str] | None
    highlight: Notation | None
    step: int | None
    depth: int | None
    window: Notation | None
    style: Path | Iterable[Path] | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None

class Sheet(TypedDict, total=False):
    map: bool | Literal["works", "count"] | None
    size: Notation | None
    order: int | None
    defect: Notation | None
    board: Board | None
    board_text: Board | None
    shape: Path | Iterable[Path] | None
    tile: Notation | None
    free: str | None
    one_based: bool | None
    seed: int | None
    shuffle: bool | None
    output: Path | Iterable[Path] | None
    format: Notation | None
    standalone: bool | None
    layout: Literal["panels", "frames"] | None
    delay: int | None
    cell: Length | None
    width: Length | None
    height: Length | None
    margin: Length | None
    text_size: Length | None
    dpi: float | None
    theme: Literal["light", "dark", "print", "auto"] | None
    palette: Notation | None
    background: Colour | None
    accent_colour: Colour | None
    ink_colour: Colour | None
    grid_colour: Colour | None
    square_colour: Colour | None
    colouring: Literal["four", "three", "corners", "level", "orientation", "none"] | None
    defect_colour: Colour | None
    defect_mark: Literal["cross", "dot", "none"] | None
    outline: Length | None
    gap: Length | None
    round: Length | None
    grid: bool | None
    chequer: bool | None
    quadrants: bool | None
    hatch: bool | None
    labels: Literal["none", "number"] | None
    axes: Literal["none", "index", "chess"] | None
    title: str | None
    alt: str | None
    captions: Notation | None
    lang: Path | None
    math: bool | None
    font: Path | Iterable[Path] | None
    mark: str | Iterable[str] | None
    style: Path | Iterable[Path] | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None

class Handout(TypedDict, total=False):
    size: Notation | None
    order: int | None
    defect: Notation | None
    board: Board | None
    board_text: Board | None
    shape: Path | Iterable[Path] | None
    free: str | None
    one_based: bool | None
    seed: int | None
    unsolved: bool | None
    paper: Literal["a4", "letter", "a3", "a5"] | None
    copies: int | None
    names: Path | Iterable[str] | None
    names_text: str | None
    name_column: str | int | Iterable[str | int] | None
    list_rows: Notation | None
    list_sheet: str | int | None
    encoding: str | None
    only: str | int | Iterable[str | int] | None
    puzzles: int | None
    book: bool | None
    duplex: bool | None
    spares: int | None
    output: Path | Iterable[Path] | None
    key: Path | None
    guide: Path | None
    cell: Length | None
    margin: Length | None
    text_size: Length | None
    theme: Literal["light", "dark", "print", "auto"] | None
    palette: Notation | None
    accent_colour: Colour | None
    ink_colour: Colour | None
    grid_colour: Colour | None
    square_colour: Colour | None
    defect_colour: Colour | None
    defect_mark: Literal["cross", "dot", "none"] | None
    outline: Length | None
    chequer: bool | None
    axes: Literal["none", "index", "chess"] | None
    title: str | None
    alt: str | None
    instructions: str | Iterable[str] | None
    fields: str | Iterable[str] | None
    lang: Path | None
    math: bool | None
    font: Path | Iterable[Path] | None
    style: Path | Iterable[Path] | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None
    per_page: int | None
    level_column: str | int | None
    difficulty: Literal["easy", "medium", "hard"] | Iterable[Literal["easy", "medium", "hard"]] | None

class Play(TypedDict, total=False):
    size: Notation | None
    order: int | None
    defect: Notation | None
    board: Board | None
    board_text: Board | None
    shape: Path | Iterable[Path] | None
    tile: Notation | None
    free: str | None
    one_based: bool | None
    seed: int | None
    shuffle: bool | None
    unsolved: bool | None
    puzzle: Literal["easy", "medium", "hard"] | None
    output: Path | Iterable[Path] | None
    theme: Literal["light", "dark", "print", "auto"] | None
    palette: Notation | None
    background: Colour | None
    accent_colour: Colour | None
    ink_colour: Colour | None
    grid_colour: Colour | None
    square_colour: Colour | None
    colouring: Literal["four", "three", "corners", "level", "orientation", "none"] | None
    defect_colour: Colour | None
    defect_mark: Literal["cross", "dot", "none"] | None
    title: str | None
    alt: str | None
    lang: Path | None
    math: bool | None
    style: Path | Iterable[Path] | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None

class Check(TypedDict, total=False):
    size: Notation | None
    order: int | None
    defect: Notation | None
    shape: Path | Iterable[Path] | None
    recursive: bool | None
    free: str | None
    one_based: bool | None
    output: Path | Iterable[Path] | None
    report: Path | None
    cell: Length | None
    width: Length | None
    height: Length | None
    margin: Length | None
    text_size: Length | None
    dpi: float | None
    theme: Literal["light", "dark", "print", "auto"] | None
    palette: Notation | None
    background: Colour | None
    accent_colour: Colour | None
    ink_colour: Colour | None
    grid_colour: Colour | None
    square_colour: Colour | None
    colouring: Literal["four", "three", "corners", "level", "orientation", "none"] | None
    defect_colour: Colour | None
    defect_mark: Literal["cross", "dot", "none"] | None
    outline: Length | None
    gap: Length | None
    round: Length | None
    grid: bool | None
    chequer: bool | None
    quadrants: bool | None
    hatch: bool | None
    labels: Literal["none", "number"] | None
    axes: Literal["none", "index", "chess"] | None
    title: str | None
    alt: str | None
    lang: Path | None
    math: bool | None
    font: Path | Iterable[Path] | None
    style: Path | Iterable[Path] | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None

class Count(TypedDict, total=False):
    size: Notation | None
    order: int | None
    defect: Notation | None
    board: Board | None
    board_text: Board | None
    shape: Path | Iterable[Path] | None
    tile: Notation | None
    free: str | None
    one_based: bool | None
    seed: int | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None

class Lecture(TypedDict, total=False):
    trace: bool | None
    values: Notation | None
    output: Path | Iterable[Path] | None
    format: Notation | None
    standalone: bool | None
    layout: Literal["panels", "frames"] | None
    columns: int | None
    delay: int | None
    cell: Length | None
    width: Length | None
    height: Length | None
    margin: Length | None
    text_size: Length | None
    dpi: float | None
    theme: Literal["light", "dark", "print", "auto"] | None
    palette: Notation | None
    background: Colour | None
    accent_colour: Colour | None
    ink_colour: Colour | None
    outline: Length | None
    title: str | None
    alt: str | None
    captions: Notation | None
    letters: Literal["lower", "none"] | None
    lang: Path | None
    math: bool | None
    font: Path | Iterable[Path] | None
    style: Path | Iterable[Path] | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None
    discs: int | None
    overview: bool | None
    moves: str | Iterable[str] | None
    of: str | None
    prefix: str | None
    square_colour: Colour | None
    all: bool | None
    search: bool | None
    placement: int | Iterable[int] | None
    size: Notation | None
    grid_colour: Colour | None
    axes: Literal["none", "index", "chess"] | None

class Compose(TypedDict, total=False):
    by: Literal["tile", "level"] | None
    trace: bool | None
    map: bool | Literal["works", "count"] | None
    values: Notation | None
    discs: int | None
    overview: bool | None
    moves: str | Iterable[str] | None
    of: str | None
    prefix: str | None
    all: bool | None
    search: bool | None
    placement: int | Iterable[int] | None
    size: Notation | None
    order: int | None
    defect: Notation | None
    board: Board | None
    board_text: Board | None
    shape: Path | Iterable[Path] | None
    tile: Notation | None
    recursive: bool | None
    free: str | None
    one_based: bool | None
    seed: int | None
    shuffle: bool | None
    unsolved: bool | None
    puzzle: Literal["easy", "medium", "hard"] | None
    output: Path | Iterable[Path] | None
    format: Notation | None
    standalone: bool | None
    layout: Literal["panels", "frames"] | None
    talk: bool | None
    columns: int | None
    delay: int | None
    cell: Length | None
    width: Length | None
    height: Length | None
    margin: Length | None
    text_size: Length | None
    dpi: float | None
    theme: Literal["light", "dark", "print", "auto"] | None
    palette: Notation | None
    background: Colour | None
    accent_colour: Colour | None
    ink_colour: Colour | None
    grid_colour: Colour | None
    square_colour: Colour | None
    colouring: Literal["four", "three", "corners", "level", "orientation", "none"] | None
    defect_colour: Colour | None
    defect_mark: Literal["cross", "dot", "none"] | None
    outline: Length | None
    gap: Length | None
    round: Length | None
    grid: bool | None
    chequer: bool | None
    quadrants: bool | None
    hatch: bool | None
    labels: Literal["none", "number"] | None
    axes: Literal["none", "index", "chess"] | None
    title: str | None
    alt: str | None
    captions: Notation | None
    letters: Literal["lower", "none"] | None
    lang: Path | None
    math: bool | None
    font: Path | Iterable[Path] | None
    mark: str | Iterable[str] | None
    highlight: Notation | None
    step: int | None
    depth: int | None
    window: Notation | None
    style: Path | Iterable[Path] | None
    jobs: int | None
    timeout: float | None
    quiet: bool | None
