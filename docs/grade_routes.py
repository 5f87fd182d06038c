"""Grades a file of routes, and prints the share that is legal, finished and optimal.

Usage: grade_routes.py URL PUZZLE ROUTES.jsonl

Each line of the file is a request for /check/PUZZLE, and may have an "id".
"""

import json
import sys
from pathlib import Path
from urllib.request import urlopen

url, puzzle, file = sys.argv[1:]
with urlopen(f"{url}/batch/check/{puzzle}", Path(file).read_bytes()) as answers:
    grades = [json.loads(line) for line in answers]

for grade in grades:
    if not grade.get("optimal"):
        # A line that could not be graded has "detail" in place of "summary", and counts as a failure.
        print(f"{grade.get('id', grade['line'])}: {grade.get('summary') or grade['detail']}")
for quality in ("legal", "finished", "optimal"):
    print(f"{quality}: {sum(grade.get(quality, False) for grade in grades)} of {len(grades)}")
