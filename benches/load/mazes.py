"""Requests whose answers follow from how they are built."""

import json
import random
import string

from service import Maze

SMALL = Maze("/solve/keys", b'["b0.B1"]', 5)
TINY = Maze("/solve/break-wall", b'{"grid":["0100","1110","1000","0000","0111","0000"]}', 15)


def endless() -> Maze:
    """One of three copies of each of 26 keys, on 20x20 cells of open floor."""
    cells = list(("0" + string.ascii_lowercase * 3).ljust(400, "."))
    random.Random(1).shuffle(cells)
    rows = ["".join(cells[start : start + 20]) for start in range(0, 400, 20)]
    return Maze("/solve/keys?objective=all_keys", json.dumps(rows).encode(), None)


def hoarding() -> Maze:
    """Bombs and targets among many cracked walls: a search that holds millions of states when its time is up."""
    rng = random.Random(1)
    cells = rng.choices("%.", weights=[2, 3], k=120 * 120)
    for symbol in "SE****":
        cells[rng.randrange(len(cells))] = symbol
    rows = ["".join(cells[start : start + 120]) for start in range(0, len(cells), 120)]
    level = {"grid": rows, "legend": {"%": {"spends": "bomb"}, "*": "target"}, "inventory": {"bomb": 8}}
    return Maze("/solve/level", json.dumps(level).encode(), None)


def switchbacks(side: int) -> Maze:
    """One corridor along every second row, with its path: about the longest answer for the size.

    The corridor ends in the last row, and the one break cuts off two of its lengths.
    """
    lanes = (side + 1) // 2 | 1
    gaps = ["1" * (side - 1) + "0", "0" + "1" * (side - 1)]
    rows = [gaps[row // 2 % 2] if row % 2 else "0" * side for row in range(2 * lanes - 1)]
    cells = (lanes - 2) * (side - 1) + len(rows)
    return Maze("/solve/break-wall?include_path", json.dumps(rows).encode(), cells)


def floor(side: int) -> Maze:
    """Open floor, with no path asked for: little work for its size."""
    return Maze("/solve/break-wall", (b"0" * side + b"\n") * side, 2 * side - 1)


def six_keys() -> Maze:
    """50x50 open cells, with the keys down the left edge and their doors in a passage along the bottom."""
    rows = [first + "." * 49 for first in "0" + "".join(key.ljust(7, ".") for key in "abcdef") + "." * 5]
    rows += ["#" * 49 + ".", "1ABCDEF" + "." * 43]
    return Maze("/solve/keys?include_path", json.dumps(rows).encode(), 3 * 49)


def huge_body() -> Maze:
    """60 MiB: 4000x3932 cells as "0 , "."""
    return Maze("/solve/break-wall", (b"0 , " * 3931 + b"0  \n") * 4000, 4000 + 3932 - 1)
