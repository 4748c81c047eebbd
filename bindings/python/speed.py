"""Compares a call with starting the command: `python speed.py PATH/TO/triomino`."""

import statistics
import subprocess
import sys
import timeit

import triomino


def call() -> bytes:
    return triomino.draw(size=8, defect=(0, 1)).to_bytes("svg")


def start() -> bytes:
    line = [sys.argv[1], "draw", "--size", "8", "--defect", "0,1", "--format", "svg"]
    return subprocess.run(line, capture_output=True, check=True).stdout


if __name__ == "__main__":
    assert call() == start()
    ours, theirs = (
        statistics.median(timeit.repeat(work, number=1, repeat=500)) for work in (call, start)
    )
    print(f"a call takes {ours * 1e3:.2f} ms, and the command {theirs * 1e3:.2f} ms")
    print(f"{theirs / ours:.1f} times as fast; the target is 10")
