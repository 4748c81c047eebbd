"""A program that was written for release 0.2. It must pass unchanged."""

import inspect
import shutil
from pathlib import Path

import pytest

import triomino

STORED = Path(__file__).parents[3] / "tests" / "data" / "v2"

NAMES = {
    "Error": "hints option",
    "InputError": "hints option",
    "LimitError": "hints option",
    "FileError": "hints option",
    "NoTilingError": "hints option",
    "GaveUpError": "hints option",
    "TriominoWarning": "",
    "Part": "",
    "Figure": "save to_bytes frames alt notes",
    "Tiling": "save to_bytes frames alt notes grid tiles defects",
    "Tile": "number squares colour",
    "Verdict": "save to_bytes valid faults",
    "Handout": "save to_bytes notes",
    "Page": "save to_bytes notes",
}


@pytest.fixture(autouse=True)
def among_the_stored_inputs(in_an_empty_folder):
    shutil.copytree(STORED / "inputs", ".", dirs_exist_ok=True)


@pytest.mark.parametrize("name", NAMES)
def test_a_class_keeps_its_attributes(name):
    assert name in triomino.__all__
    assert set(NAMES[name].split()) <= set(dir(getattr(triomino, name)))


def test_a_function_keeps_a_keyword_for_each_option():
    _, *commands = f"\n{(STORED / 'options.txt').read_text()}".split("\n$ ")
    assert len(commands) == 28
    for entry in commands:
        command, *lines = entry.splitlines()
        keys = [key for line in lines for key in line.split() if not key.startswith("-")]
        # Only a part takes a caption.
        keywords = {key.replace("-", "_") for key in keys} - {"caption"}
        function = getattr(triomino, command.split()[0])
        assert keywords and keywords <= set(inspect.signature(function).parameters), command


def test_shapes_and_placed_tiles():
    board = triomino.draw(shape="l", size=4, tile="2,2 2,3 3,3 gold: A", unsolved=True)
    assert board.grid == [
        [".", ".", "-", "-"],
        [".", ".", "-", "-"],
        [".", ".", 1, 1],
        [".", ".", ".", 1],
    ]
    assert board.tiles[0].squares == ((2, 2), (2, 3), (3, 3))
    assert triomino.count(shape=Path("silhouette.png"), size=4) == 1


def test_traces_and_decks():
    trace = triomino.steps(size=2, trace=True)
    assert len(trace.frames("svg")) == 2
    assert b"ppt/slides/slide2.xml" in trace.to_bytes("pptx")


def test_a_class_is_checked():
    files = [Path("class/right.txt"), Path("class/swapped.txt")]
    assert triomino.check(files, recursive=True).valid
    verdict = triomino.check(files, size=4, defect=(0, 1), report="marks.csv")
    assert not verdict and len(verdict.faults) == 1
    assert "swapped.txt,wrong" in Path("marks.csv").read_text()


def test_pupils_are_chosen():
    lesson = triomino.handout("trace", names="register.csv", list_rows="2-4", only=3)
    lesson.save("sheets/{name}.pdf", key="key.pdf")
    assert [path.name for path in Path("sheets").iterdir()] == ["Ann Roy.pdf"]


def test_a_quiz_has_a_key():
    triomino.batch("quiz", size=2, unsolved=True, format="txt", key="answers.csv")
    assert Path("answers.csv").read_text().startswith("row,col,status,file,reason\n")


def test_a_recipe_reads_under_its_root():
    with pytest.raises(triomino.InputError):
        triomino.run("lessons/monday.toml")
    triomino.run("lessons/monday.toml", root=".")
    assert sorted(path.stem for path in Path("lessons").glob("*.pdf")) == ["Amy Lee", "Bo Ng"]
