"""Each function gives its command's bytes, from Python's own types."""

import pickle
from pathlib import Path

import numpy
import pytest

import triomino
from triomino import part

SAME = [
    (lambda: triomino.draw(size=16, defect=(3, 10)), "draw -s 16 -d 3,10", "svg png pdf txt json"),
    (lambda: triomino.draw(order=7), "draw -k 7", "svg png"),
    (
        lambda: triomino.draw(size=(7, 8), defect=[(1, 1), "e3"], shuffle=True, seed=2**63),
        f"draw -s 7x8 -d 1,1 -d e3 --shuffle --seed {2**63}",
        "txt",
    ),
    (
        lambda: triomino.draw(
            size=numpy.int64(8), defect=numpy.array([2, 5]), highlight=range(2, 5)
        ),
        "draw -d 2,5 --highlight 2-4",
        "svg",
    ),
    (
        lambda: triomino.draw(
            palette=[(255, 165, 0), (0.0, 0.0, 1.0, 1.0), "ivory", "#4C84C4"],
            defect_color=(0, 0, 0),
        ),
        "draw --palette orange,blue,ivory,4C84C4 --defect-colour black",
        "png",
    ),
    (lambda: triomino.draw(order=31, window=(9, 9, 4, 6)), "draw -k 31 --window 9,9,4x6", "json"),
    (lambda: triomino.draw(shape="heart", size=10), "draw --shape heart -s 10", "svg"),
    (
        lambda: triomino.steps(
            size=7, unsolved=True, tile=["0,2 1,1 1,2 gold: A"], mark="gap cols 4-5", letters="none"
        ),
        "steps -s 7 --unsolved --tile '0,2 1,1 1,2 gold: A' --mark 'gap cols 4-5' --letters none",
        "svg",
    ),
    (lambda: triomino.steps(size=4, delay=90), "steps -s 4 --delay 90", "gif"),
    (
        lambda: triomino.explain("induction", theme="dark", text_size="9pt", lang="ru"),
        "explain induction --theme dark --text-size 9pt --lang ru",
        "svg pdf",
    ),
    (lambda: triomino.steps(size=4, title="Steps"), "steps -s 4 --title Steps", "pptx"),
    (lambda: triomino.sheet(size=5, map=True), "sheet -s 5 --map", "svg"),
    (lambda: triomino.sheet(size=4), "sheet -s 4", "svg gif pdf pptx"),
    (lambda: triomino.lecture("hanoi", discs=20), "lecture hanoi --discs 20", "txt"),
    (
        lambda: triomino.lecture("merge-sort", values=[3, -1.5]),
        "lecture merge-sort --values=3,-1.5",
        "svg",
    ),
    (lambda: triomino.handout("unique", copies=3), "handout unique --copies 3", "pdf"),
    (lambda: triomino.handout("ladder", "possible"), "handout ladder,possible", "pdf"),
]


@pytest.mark.parametrize(("make", "line", "formats"), SAME, ids=[line for _, line, _ in SAME])
def test_the_bytes_are_the_commands(command, make, line, formats):
    made = make()
    for format in formats.split():
        command(f"{line} -o theirs.{format}")
        made.save(Path(f"ours.{format}"))
        expected = Path(f"theirs.{format}").read_bytes()
        assert made.to_bytes(format) == Path(f"ours.{format}").read_bytes() == expected


def test_frames_come_in_order(command):
    command("steps -o {n}.svg")
    assert triomino.steps().frames("svg") == [Path(f"{n}.svg").read_bytes() for n in range(22)]


def test_a_page_a_batch_and_a_key(command):
    assert triomino.play(size=5).to_bytes() == command("play -s 5 -o -")
    triomino.batch("ours", size=4, format=["svg", "txt"])
    command("batch -s 4 --format svg,txt -o theirs")
    assert [file.read_bytes() for file in sorted(Path("ours").glob("[rm]*"))] == [
        file.read_bytes() for file in sorted(Path("theirs").glob("[rm]*"))
    ]
    Path("names.txt").write_text("A One\nB Two\n")
    command("handout pencil --names names.txt -o a.pdf --key theirs.pdf")
    triomino.handout("pencil", names=["A One", "B Two"]).save("b.pdf", key=Path("ours.pdf"))
    assert Path("ours.pdf").read_bytes() == Path("theirs.pdf").read_bytes()


def test_panels_are_those_of_a_recipe():
    Path("a.toml").write_text(
        'command = "compose"\nsize = 4\noutput = "a.svg"\n[[part]]\ncommand = "draw"\n'
        'caption = "One"\n[[part]]\ncommand = "draw"\ndefect = [1, 2]'
    )
    assert triomino.run("a.toml") == ""
    figure = triomino.compose(part("draw", caption="One"), triomino.draw(defect=(1, 2)), size=4)
    assert figure.to_bytes("svg") == Path("a.svg").read_bytes()


def test_a_count_of_any_size():
    assert triomino.count(size=4, defect=(0, 0)) == 1
    assert triomino.count(size=(2, 45_000)) == 2**15_000


def test_a_tiling_gives_its_grid_and_tiles():
    tiling = triomino.draw(board=["--..", "--..", "....", "...."])
    assert tiling.grid == [["-", "-", 1, 1], ["-", "-", 2, 1], [3, 2, 2, 4], [3, 3, 4, 4]]
    assert tiling.tiles[1][:2] == (2, ((1, 2), (2, 1), (2, 2)))
    assert triomino.draw(board=tiling.grid).to_bytes("svg") == tiling.to_bytes("svg")
    assert pickle.loads(pickle.dumps(tiling)).grid == tiling.grid
    assert triomino.draw(size=2, defect=(1, 0)).defects == [(1, 0)]


@pytest.mark.parametrize(
    "form", [list, numpy.array, lambda grid: numpy.array(grid, dtype=float), str]
)
def test_check_takes_any_grid(form):
    grid = triomino.draw(size=8, defect=(2, 5)).grid
    as_given = (lambda rows: form(rows) + "\n") if form is str else form
    assert str(triomino.check(as_given(grid))) == "valid: 8×8 board, 21 tiles, the defect at 2,5"
    grid[0][0] = grid[0][2]
    verdict = triomino.check(as_given(grid))
    assert not verdict and not verdict.valid
    assert verdict.faults[-1] == "tile 3 at 0,1 has 2 squares, not 3"


def test_a_figure_outlives_its_files_and_its_folder(tmp_path, monkeypatch):
    Path("shape.txt").write_text("...\n...\n")
    figure = triomino.draw(board="shape.txt")
    Path("shape.txt").unlink()
    assert "2 by 3" in triomino.compose(figure).alt
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    figure.save("a.txt")
    assert len((tmp_path / "elsewhere/a.txt").read_text().split()) == 6


def test_an_option_for_one_format_does_not_trouble_another():
    figure = triomino.draw(dpi=150, standalone=True, title="T")
    assert figure.to_bytes("tex").count(b"documentclass") == 1
    assert figure.to_bytes("svg") and figure.grid


def test_check_grades_a_class_against_the_board_that_was_set():
    for name, defect in [("right", (2, 5)), ("swapped", (5, 2))]:
        triomino.draw(defect=defect).save(f"class/{name}.txt")
    assert triomino.check("class/right.txt", size=8, defect=(2, 5), recursive=True)
    for files in ["class", sorted(Path("class").iterdir()), Path("class").glob("*.txt")]:
        verdict = triomino.check(files, order=3, defect=(2, 5), report="marks.csv")
        assert not verdict and len(verdict.faults) == 1
        assert verdict.faults[0].endswith("rows and columns are swapped")
    assert Path("marks.csv").read_text(encoding="utf-8").count(",wrong,8x8,") == 1
    verdict.save("faults/{name}.png")
    assert [path.name for path in Path("faults").iterdir()] == ["swapped.png"]


def test_a_verdict_needs_no_picture():
    verdict = triomino.check(triomino.draw(size=64).grid, labels="number", width=100)
    assert verdict and "<img" not in verdict._repr_html_()
    with pytest.raises(triomino.InputError, match="too small"):
        verdict.save("a.png")
