"""Errors, warnings, threads and Ctrl-C."""

import _thread
import pickle
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import triomino

ENDLESS = {"size": (20, 6000), "timeout": 600}


def test_no_tiling_has_a_class_a_reason_and_hints():
    with pytest.raises(triomino.NoTilingError, match="9 marks but only 8 tiles") as caught:
        triomino.draw(size=5, defect=(1, 1))
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.hints == [
        "the nearest defect that works is 0,0",
        "`unsolved=True` draws it as it is",
    ]
    assert not isinstance(error, ValueError)


@pytest.mark.parametrize(
    ("options", "kind", "words"),
    [
        ({"text_sise": 9}, ValueError, "did you mean `text_size`"),
        ({"defect": (9, 9)}, triomino.InputError, "`defect`"),
        ({"copies": 2}, triomino.InputError, "does not take `copies`"),
        ({"title": "$\\alpah$", "math": True}, triomino.InputError, "alpha"),
        ({"width": float("nan")}, triomino.InputError, "not a length"),
        ({"ink_colour": (0, 0, 0, 0.5)}, triomino.InputError, "opaque"),
        ({"palette": (255, 165, 100)}, triomino.InputError, "colour"),
        ({"board": "my--size.txt"}, OSError, "my--size.txt"),
        ({"order": 31}, triomino.LimitError, '`window="0,0,64x64"`'),
        ({"board": "absent.txt"}, OSError, "absent.txt"),
        ({"size": object()}, TypeError, "`size`"),
        ({"title": "\ud800"}, ValueError, "Unicode"),
    ],
)
def test_a_mistake_is_raised_at_the_call(options, kind, words):
    with pytest.raises(kind, match=words):
        triomino.draw(**options)


def test_running_out_of_time_is_not_no_tiling():
    with pytest.raises(triomino.GaveUpError):
        triomino.count(size=(20, 6000), timeout=0.01)


def test_a_warning_comes_once_and_from_the_callers_line():
    with pytest.warns(triomino.TriominoWarning, match="`seed` changes nothing") as caught:
        triomino.draw(seed=3).save("a.png")
    assert [warning.filename for warning in caught] == [__file__]
    assert triomino.draw(defect="random").notes[0].startswith("the random defect is")


def test_another_thread_runs_meanwhile_and_can_interrupt():
    # The timer's thread needs the GIL to fire.
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        triomino.count(**ENDLESS)


def test_an_interrupted_save_leaves_the_old_file():
    Path("a.png").write_text("old")
    figure = triomino.draw(order=13, cell=15)
    threading.Timer(0.1, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        figure.save("a.png")
    assert [(file.name, file.read_text()) for file in Path().iterdir()] == [("a.png", "old")]


@pytest.mark.parametrize(
    ("line", "status"), [("draw", 0), ("draw -s 6 -d 0,0", 1), ("draw -s x", 2)]
)
def test_the_command_has_its_exit_status(line, status):
    script = Path(sys.executable).with_name("triomino")
    program = script if script.exists() else "triomino"
    assert subprocess.run([program, *line.split()], capture_output=True).returncode == status


def test_quiet_keeps_warnings_and_drops_notes(caplog):
    caplog.set_level("INFO", "triomino")
    with pytest.warns(triomino.TriominoWarning, match="`shuffle=True` changes nothing"):
        triomino.draw(size=1, defect="random", shuffle=True, quiet=True)
    assert caplog.messages == []
    triomino.draw(defect="random")
    assert caplog.messages[0].startswith("the random defect is")


def test_a_figure_is_not_saved_over_its_board(monkeypatch):
    board = Path("b.txt").absolute()
    board.write_text("1 1\n1 0\n")
    figure = triomino.draw(board="b.txt", step=0)
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    with pytest.raises(triomino.InputError, match="is an input of this run"):
        figure.save(board)
    assert board.read_text() == "1 1\n1 0\n"


def test_a_recipe_reads_beyond_its_folder_only_under_a_root():
    Path("in").mkdir()
    Path("b.txt").write_text("...\n...\n")
    Path("in/a.toml").write_text("command = 'count'\nboard = '../b.txt'")
    with pytest.raises(triomino.InputError, match="outside the recipe's folder"):
        triomino.run("in/a.toml")
    assert triomino.run("in/a.toml", root=".") == "2\n"


def test_a_list_of_names_is_exactly_the_pupils_and_a_file_may_be_in_doubt():
    names = ["Child", "Total", "Ann 2", "Lee, Bo"]
    assert "read 4 names" in triomino.handout("pencil", names=names).notes[0]
    with pytest.raises(triomino.InputError, match='`list_rows="1,3"`') as caught:
        triomino.handout("pencil", names="Ann\n??\nBo")
    assert caught.value.option == "list_rows"


def test_messages_name_options_as_keyword_arguments():
    with pytest.raises(triomino.InputError) as caught:
        triomino.play(colouring="corners")
    assert str(caught.value).startswith('`colouring="corners"` needs a search')
    assert caught.value.hints == ['use `colouring="four"`']


def test_no_help_names_a_flag():
    for name in triomino.__all__:
        assert not re.search(r"--[a-z]| -o ", getattr(triomino, name).__doc__), name
