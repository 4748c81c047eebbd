import os
import shlex
import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the binary that TRIOMINO names, or else the wheel's own command."""
    program = (
        [os.environ["TRIOMINO"]] if "TRIOMINO" in os.environ else [sys.executable, "-m", "triomino"]
    )

    def run(line):
        return subprocess.run(program + shlex.split(line), capture_output=True, check=True).stdout

    return run
