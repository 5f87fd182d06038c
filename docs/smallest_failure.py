"""Finds the smallest maze on which a solution to Baekjoon 2206 is wrong.

Usage: smallest_failure.py COMMAND...

It runs COMMAND on every maze of 1 cell, then of 2, and so on, and compares what that prints with maze-solver's answer.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import product

MAX_CELLS = 16
SOLVER = ["maze-solver", "solve", "break-wall", "--batch", "--format", "json", "-"]


def mazes(cells: int) -> Iterator[str]:
    """Each as the judge's input. The problem promises that the first and the last cell are floor."""
    for cols in (cols for cols in range(1, cells + 1) if cells % cols == 0):
        for symbols in map("".join, product("01", repeat=cells)):
            if symbols[0] == symbols[-1] == "0":
                rows = [symbols[first : first + cols] for first in range(0, cells, cols)]
                yield "\n".join([f"{len(rows)} {cols}", *rows, ""])


def output(command: list[str], given: str, seconds: int) -> str:
    try:
        done = subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, timeout=seconds, check=False)
    except subprocess.TimeoutExpired:
        return "nothing in time"
    return done.stdout.strip()


for cells in range(1, MAX_CELLS + 1):
    inputs = list(mazes(cells))
    answers = output(SOLVER, "\n".join(map(json.dumps, inputs)), seconds=60).splitlines()
    for maze, answer in zip(inputs, answers, strict=True):
        right, yours = json.loads(answer)["distance"], output(sys.argv[1:], maze, seconds=5)
        if yours != str(right):
            sys.exit(f"{maze}The answer is {right}, but your solution prints {yours or 'nothing'}.")
print(f"Your solution is right on every maze of up to {MAX_CELLS} cells.")
