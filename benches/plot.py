"""The same boards with matplotlib, as a throwaway script would draw them: a polygon a tile.

usage: plot.py SIDE ROW COL CELL OUT.(png|svg)  |  plot.py SIDE first COUNT CELL DIR
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

Point = tuple[int, int]
Piece = tuple[list[Point], str]

FILLS = ["#E8962E", "#8FD6D0", "#FCEFC0", "#4C84C4"]
WALL, DEFECT = "#1F2733", "#AE1029"
# At 72 dots to the inch, a point is a pixel.
DPI = 72
# An L about the middle of its box, lacking the quarter towards (1, 1).
OUTLINE = [(0, 0), (1, 0), (1, -1), (-1, -1), (-1, 1), (0, 1)]


def tiles(left: int, top: int, side: int, hole: Point) -> Iterator[Piece]:
    """Points are (x, y), with y down."""
    if side == 1:
        return
    half = side // 2
    x, y = left + half, top + half
    gap = (int(hole[0] >= x), int(hole[1] >= y))
    outline = [(x + dx * (2 * gap[0] - 1), y + dy * (2 * gap[1] - 1)) for dx, dy in OUTLINE]
    yield outline, FILLS[(left + top) // 2 % 3 if side == 2 else 3]
    for right, down in [(0, 0), (1, 0), (0, 1), (1, 1)]:
        taken = hole if (right, down) == gap else (x - 1 + right, y - 1 + down)
        yield from tiles(left + right * half, top + down * half, half, taken)


def draw(side: int, row: int, col: int, cell: int, path: Path) -> None:
    defect = [(col, row), (col + 1, row), (col + 1, row + 1), (col, row + 1)]
    outlines, fills = zip(*tiles(0, 0, side, (col, row)), (defect, DEFECT), strict=True)
    inches = side * cell / DPI
    figure = Figure(figsize=(inches, inches), dpi=DPI)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, side), ylim=(side, 0))
    axes.set_axis_off()
    pieces = PolyCollection(outlines, facecolors=fills, edgecolors=WALL, linewidths=1)
    axes.add_collection(pieces, autolim=False)
    figure.savefig(path)


def main(side: str, row: str, col: str, cell: str, out: str) -> None:
    if row != "first":
        draw(int(side), int(row), int(col), int(cell), Path(out))
        return
    Path(out).mkdir(exist_ok=True)
    for index in range(int(col)):
        draw(int(side), *divmod(index, int(side)), int(cell), Path(out, f"{index}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
