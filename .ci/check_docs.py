"""Runs the `console` blocks of Markdown files against a service, and compares what they print.

Usage: check_docs.py URL FILE...

A command begins with "$ " and goes on while its lines end in a backslash. Each file's commands run in one new
folder that holds a copy of docs/. `maze-solver` must be on the PATH.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

BLOCK = re.compile(r"^```console\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)


def examples(markdown: str) -> Iterator[tuple[str, str]]:
    for block in BLOCK.findall(markdown):
        _, *parts = COMMAND.split(block)
        yield from zip(parts[::2], parts[1::2], strict=True)


def main(url: str, *files: str) -> None:
    count = 0
    for file in files:
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree("docs", Path(folder, "docs"))
            for command, expected in examples(Path(file).read_text()):
                local = re.sub(r"(http://)?localhost:8080", url, command)
                done = subprocess.run(
                    ["bash", "-c", local], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
                )
                printed = done.stdout.decode()
                if printed.rstrip("\n") != expected.rstrip("\n"):
                    sys.exit(f"{file}: $ {command}\nprints:\n{printed}\nbut the page shows:\n{expected}")
                count += 1
    if count == 0:
        sys.exit("found no command to run")
    print(f"{count} commands print what the docs show")


main(*sys.argv[1:])
