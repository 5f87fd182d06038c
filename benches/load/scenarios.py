"""Bounded loads on one service. Each yields its figures, and fails on a wrong or missing reply."""

import http.client
import json
import resource
import shutil
import socket
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from urllib.parse import quote

import mazes
from service import HOST, Maze, Service, expect, until


def spread(times: list[float]) -> str:
    p99 = statistics.quantiles(times, n=100, method="inclusive")[98]
    return f"median {statistics.median(times):.1f} ms, p99 {p99:.1f} ms, worst {max(times):.1f} ms of {len(times)}"


def median_ms(service: Service, maze: Maze, runs: int) -> str:
    return f"{statistics.median(service.solve_ms(maze) for _ in range(runs)):.1f} ms"


def probe(service: Service, seconds: float, name: str, maze: Maze | None) -> str:
    """Posts the maze again and again, or with no maze asks /healthz."""
    times, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        reply = service.send(maze.target, maze.body) if maze else service.send("/healthz")
        expect(reply.status == 200, f"{name} got {reply.status}")
        if maze:
            maze.expect_answer(reply)
        times.append(reply.ms)
        time.sleep(0.01)
    return f"{name}: {spread(times)}"


def sizes(service: Service) -> Iterator[str]:
    """The judges' largest inputs and ten times the cells, with the path, one at a time."""
    for name, maze in [
        ("keys, 50x50", mazes.six_keys()),
        ("break-wall, 1001x1000", mazes.switchbacks(1000)),
        ("break-wall, 3161x3162", mazes.switchbacks(3162)),
    ]:
        yield f"{name}: {median_ms(service, maze, 9)}, peak {service.peak_mib()}"


def timeouts(service: Service) -> Iterator[str]:
    """32 clients post searches that cannot finish, for 20 s."""
    endless = mazes.endless()
    quick = {"small maze": mazes.SMALL, "1000x1000 of floor": mazes.floor(1000), "switchbacks": mazes.switchbacks(1000)}

    def at_rest() -> str:
        return ", ".join(f"{name} {median_ms(service, maze, 41)}" for name, maze in quick.items())

    yield f"before: {at_rest()}"
    end = time.monotonic() + 20

    def client() -> Counter[str]:
        outcomes = Counter[str]()
        while time.monotonic() < end:
            outcomes[service.outcome(endless)] += 1
        return outcomes

    with ThreadPoolExecutor(36) as pool:
        clients = [pool.submit(client) for _ in range(32)]
        yield from pool.map(partial(probe, service, 20), [*quick, "/healthz"], [*quick.values(), None])
    yield f"replies: {dict(sum((client.result() for client in clients), Counter[str]()))}"
    yield f"after: {at_rest()}"


def hard_search(service: Service) -> Iterator[str]:
    """One search fills memory until it meets a limit, while small mazes go on."""
    hoarding = mazes.hoarding()
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(service.send, hoarding.target, hoarding.body)
        yield probe(service, 7, "small maze", mazes.SMALL)
    reply = search.result()
    expect(reply.status == 422, f"the search got {reply.status}")
    yield f"the search: {reply.json()['code']} after {reply.ms:.0f} ms, peak {service.peak_mib()}"


def saturation(service: Service) -> Iterator[str]:
    """32 connections post a 6x4 maze as fast as they can. Python is too slow for that, so wrk sends them."""
    tiny = mazes.TINY
    tiny.expect_answer(service.send(tiny.target, tiny.body))
    expect(shutil.which("wrk"), "wrk is not installed")
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(f'wrk.method = "POST"\nwrk.body = [[{tiny.body.decode()}]]\n')
        script.flush()
        command = ["wrk", "-t1", "-c32", "-d2s", "-s", script.name, f"http://{HOST}:{service.port}{tiny.target}"]
        rates = [requests_per_second(subprocess.check_output(command, text=True)) for _ in range(5)]
    yield f"requests a second: best {max(rates):,.0f}, median {statistics.median(rates):,.0f} of {len(rates)} runs"


def requests_per_second(wrk_report: str) -> float:
    expect("Non-2xx" not in wrk_report and "Socket errors" not in wrk_report, f"requests failed:\n{wrk_report}")
    return float(wrk_report.split("Requests/sec:")[1].split()[0])


def batches(service: Service) -> Iterator[str]:
    """10,000 small levels in one batch, with a legend of 10 tiles in the query, and then with one of 500."""
    lines = b'["kS.DE"]\n' * 10_000
    for count in (10, 500):
        terrain = {str(number): {"cost": number} for number in range(10, 10 + count - 2)}
        legend = json.dumps({"k": {"gives": "key"}, "D": {"spends": "key"}, **terrain})
        replies = [service.send(f"/batch/solve/level?legend={quote(legend)}", lines) for _ in range(3)]
        expect(all(reply.body.count(b'"distance":5,') == 10_000 for reply in replies), "a line is wrong")
        yield f"{count} tiles: {min(reply.ms for reply in replies):.0f} ms"


def burst(service: Service) -> Iterator[str]:
    """300 quick requests at once, of three sizes in turn."""
    for name, maze in [
        ("300x300 of floor", mazes.floor(300)),
        ("1000x1000 of floor", mazes.floor(1000)),
        ("switchbacks at 501x500", mazes.switchbacks(500)),
    ]:
        with ExitStack() as stack, ThreadPoolExecutor(300) as pool:
            clients = [stack.enter_context(socket.create_connection((HOST, service.port))) for _ in range(300)]
            request = maze.as_http()
            for client in clients:
                client.sendall(request[:-1])
            began = time.perf_counter()
            for client in clients:
                client.sendall(request[-1:])
            statuses = Counter(pool.map(status_of, clients))
            seconds = time.perf_counter() - began
        yield f"{name}: {dict(statuses)} in {seconds:.2f} s; alone {median_ms(service, maze, 9)}"


def status_of(client: socket.socket) -> int:
    with http.client.HTTPResponse(client) as response:
        response.begin()
        response.read()
        return response.status


def leaving(service: Service) -> Iterator[str]:
    """A client hangs up on a search that has run for up to four seconds."""
    endless = mazes.endless()
    for seconds in (0.1, 1, 4):
        with socket.create_connection((HOST, service.port)) as client:
            client.sendall(endless.as_http())
            time.sleep(seconds)
            held = service.metric("memory_charged_bytes") >> 20
        freed = until(
            lambda: service.metric("memory_charged_bytes") < 1 << 20 and not service.metric("searches_running"),
            "the search went on",
        )
        yield f"after {seconds} s, holding {held} MiB: worker and memory free in {freed:.0f} ms"


def memory(service: Service) -> Iterator[str]:
    """Large mazes, huge bodies and hungry searches, each kind at once and then all mixed."""
    large, huge, endless = mazes.switchbacks(1000), mazes.huge_body(), mazes.endless()
    yield f"one large maze: {service.solve_ms(large):.0f} ms"
    for name, batch in [
        ("64 large mazes", [large] * 64),
        ("24 bodies of 60 MiB", [huge] * 24),
        ("4 fields of 26 keys", [endless] * 4),
        ("all mixed", [large] * 4 + [endless, huge, mazes.switchbacks(3162), large, large] * 12),
    ]:
        with ThreadPoolExecutor(len(batch)) as pool:
            yield f"{name}: {dict(Counter(pool.map(service.outcome, batch)))}, peak {service.peak_mib()}"
    yield f"one large maze again: {service.solve_ms(large):.0f} ms"


def connections(service: Service) -> Iterator[str]:
    """2,000 connections: a third silent, a third dripping their headers, a third their bodies."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    head = b"POST /solve/keys HTTP/1.1\r\nHost: load\r\n"
    beginnings = [b"", head + b"X-Slow: ", head + b"Content-Length: 60000000\r\n\r\n"]
    with ExitStack() as stack, ThreadPoolExecutor(1) as pool:
        crowd = [stack.enter_context(socket.create_connection((HOST, service.port))) for _ in range(2000)]
        for number, client in enumerate(crowd):
            client.sendall(beginnings[number % 3])

        def drip() -> None:
            for _ in range(12):
                for client in crowd[1::3] + crowd[2::3]:
                    with suppress(OSError):
                        client.send(b"0")
                time.sleep(1)

        dripping = pool.submit(drip)
        yield probe(service, 5, "small maze", mazes.SMALL)
        yield f"large maze: {service.solve_ms(mazes.switchbacks(1000)):.0f} ms"
        yield f"charged {service.metric('memory_charged_bytes') >> 20} MiB, peak {service.peak_mib()}"
        dripping.result()
        expect(service.metric("memory_charged_bytes") < 1 << 20, "the connections were not timed out")
