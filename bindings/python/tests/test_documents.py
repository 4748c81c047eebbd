"""The manual, the docstrings, the types and the notebook are all true of the module."""

import base64
import doctest
import inspect
import re
import runpy
import subprocess
import sys
from pathlib import Path

import nbclient
import nbformat

import triomino

HERE = Path(__file__).parents[1]


def test_the_manual_runs():
    page = (HERE.parents[1] / "docs/front-ends.md").read_text(encoding="utf-8")
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert {"key.pdf", "level-3.svg", "seven.svg"} <= {file.name for file in Path().iterdir()}


def test_the_docstrings_run_and_list_the_keywords():
    results = [doctest.testmod(module) for module in (triomino, triomino._commands)]
    assert all(result.attempted > 0 and result.failed == 0 for result in results)
    assert all(inspect.getdoc(getattr(triomino, name)) for name in triomino.__all__)
    assert "text_size" in inspect.signature(triomino.draw).parameters
    assert "theme: light | dark | print | auto" in triomino.draw.__doc__


def test_there_is_a_function_for_each_command():
    assert {command.split()[0] for command in triomino._core.commands()} <= set(triomino.__all__)


def test_the_stubs_are_the_modules():
    fresh = runpy.run_path(HERE / "keywords.py")["stub"]()
    installed = Path(triomino.__file__).with_name("_keywords.pyi").read_text(encoding="utf-8")
    assert installed.strip() == fresh, "run `python keywords.py > package/triomino/_keywords.pyi`"
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "triomino._core"], check=True)


def test_a_type_checker_sees_the_keywords():
    Path("a.py").write_text(
        "import triomino\n"
        "n: int = len(triomino.draw(size=8, defect=[(0, 1)], theme='dark', width='8cm').tiles)\n"
        "triomino.draw(copies=2)\n"
        "triomino.explain('induction', theme='blue')\n"
    )
    report = subprocess.run([sys.executable, "-m", "mypy", "a.py"], capture_output=True, text=True)
    assert re.findall(r"a.py:(\d): error", report.stdout) == ["3", "4"]


def test_the_notebook_shows_each_result_with_alt_text():
    notebook = nbformat.read(HERE / "example.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, kernel_name="python3").execute()
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    board, animation, verdict, large, handout = (cell.outputs[-1].data for cell in cells)
    assert board["image/svg+xml"] == triomino.draw(size=8, defect=(2, 5)).to_bytes("svg").decode()
    assert base64.b64decode(board["image/png"]).startswith(b"\x89PNG")
    assert 'alt="Board of 8 by 8 squares' in board["text/html"]
    assert re.search(r'src="data:image/gif;[^"]+" alt="\w', animation["text/html"])
    assert "has 2 squares" in verdict["text/html"]
    assert "image/svg+xml" not in large and "image/png" in large
    assert "<title>" in handout["image/svg+xml"]


def test_users_text_stays_text_in_a_notebook():
    assert "<b>" not in triomino.draw(alt='"><b>')._repr_html_()
