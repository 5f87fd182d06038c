"""Grades two routes as one batch. The argument is the service's URL."""

import json
import sys
from urllib.request import urlopen

runs = [
    {"id": "a", "grid": ["S..", "##E"], "directions": ["right", "right", "down"]},
    {"id": "b", "grid": ["S..", "##E"], "no_route": True},
]
with urlopen(f"{sys.argv[1]}/batch/check/level", "\n".join(map(json.dumps, runs)).encode()) as answers:
    for grade in map(json.loads, answers):
        # A line that could not be graded has "detail" in place of "summary".
        print(grade["id"], grade.get("efficiency", 0), grade.get("summary") or grade["detail"])
