"""Puts bounded loads on the service, on loopback only, and prints what they measure.

Each scenario starts a new service on default settings, unless --port names one that is running.
"""

import argparse
import sys
import time
from collections.abc import Iterator

import proxy
import scenarios
from service import Failed, Service, expect, free_port, running

LOADS = {
    load.__name__: load
    for load in (
        scenarios.sizes,
        scenarios.timeouts,
        scenarios.hard_search,
        scenarios.saturation,
        scenarios.batches,
        scenarios.burst,
        scenarios.leaving,
        scenarios.memory,
        scenarios.connections,
    )
}


def figures(name: str, binary: str, existing: Service | None) -> Iterator[str]:
    if name == "restart":
        yield from proxy.restart(binary)
    elif existing:
        yield from LOADS[name](existing)
        expect(existing.is_up(), "the service died")
    else:
        port, began = free_port(), time.perf_counter()
        with running([binary, "--port", str(port)], port) as service:
            yield f"first answer {(time.perf_counter() - began) * 1000:.0f} ms after the process started"
            yield from LOADS[name](service)


def main() -> None:
    names = [*LOADS, "restart"]
    parser = argparse.ArgumentParser(prog="python3 benches/load", description=__doc__)
    parser.add_argument("scenarios", nargs="*", help=f"default: {' '.join(names)}")
    parser.add_argument("--binary", default="target/release/maze-solver")
    parser.add_argument("--port", type=int, help="of a service on 127.0.0.1, such as a container")
    parser.add_argument("--pid", type=int, help="of that service, for its peak memory")
    args = parser.parse_args()
    if unknown := set(args.scenarios) - set(names):
        parser.error(f"there is no scenario {unknown.pop()}")
    for name in args.scenarios or names:
        print(name)
        try:
            for line in figures(name, args.binary, Service(args.port, args.pid) if args.port else None):
                print(f"  {line}", flush=True)
        except Failed as failure:
            sys.exit(f"{name} failed: {failure}")


main()
