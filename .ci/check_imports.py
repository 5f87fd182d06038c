"""Holds src/ to its shape: imports point down the layers, and no files import each other, even through others."""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
# A layer may import only the layers after it.
LAYERS = [
    "main",
    "lib",
    "cli",
    "http",
    "unstable",
    "api",
    "output",
    "input",
    "solve",
    "maze",
    "budget",
    "web",
    "testing",
]
IMPORT = re.compile(r"^(?:pub )?use ([^;]+);", re.MULTILINE)
INNERMOST_GROUP = re.compile(r"([\w:]*)\{([^{}]*)\}")

Module = tuple[str, ...]


def module_of(file: Path) -> Module:
    return tuple(part for part in file.relative_to(SOURCE).with_suffix("").parts if part != "mod")


def paths(text: str) -> Iterator[list[str]]:
    """The paths that a file's top-level `use` lines name, with their braces multiplied out."""
    for statement in IMPORT.findall(text):
        tree = re.sub(r"\s+as\s+\w+|\s", "", statement)
        while group := INNERMOST_GROUP.search(tree):
            tree = tree.replace(group[0], ",".join(group[1] + name for name in group[2].split(",") if name))
        yield from (path.split("::") for path in tree.split(","))


def resolve(path: list[str], importer: Module, modules: set[Module]) -> Module | None:
    """The file that a path leads into, or None for another crate."""
    if path[0] == "crate":
        absolute = tuple(path[1:])
    elif path[0] == "super":
        absolute = (*importer[:-1], *path[1:])
    elif (*importer, path[0]) in modules:
        absolute = (*importer, *path)
    else:
        return None
    return next(absolute[:length] for length in range(len(absolute), 0, -1) if absolute[:length] in modules)


def main() -> None:
    texts = {module_of(file): file.read_text() for file in SOURCE.rglob("*.rs")}
    imports: dict[Module, set[Module]] = {}
    for module, text in texts.items():
        imports[module] = {found for path in paths(text) if (found := resolve(path, module, set(texts)))}
        # A test may drive its subject from above, as the readers' tests do through `/read`.
        for imported in imports[module]:
            if "tests" not in module and LAYERS.index(imported[0]) < LAYERS.index(module[0]):
                sys.exit(f"{'::'.join(module)} imports {'::'.join(imported)} from a layer above it")
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        sys.exit("these import each other: " + ", ".join("::".join(module) for module in error.args[1]))
    print(f"{sum(map(len, imports.values()))} imports among {len(imports)} files, all pointing one way")


main()
