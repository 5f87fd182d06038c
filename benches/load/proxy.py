"""deploy/nginx.conf for real: two replicas on loopback, restarted in turn under load."""

import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import mazes
from service import HOST, Maze, Reply, Service, expect, free_port, running

CONFIG = Path(__file__).parents[2] / "deploy" / "nginx.conf"


def on_loopback(port: int, replicas: list[int], folder: str) -> str:
    """The file as it is, but for its addresses and the files that it writes."""
    config = CONFIG.read_text()
    for old, new in {
        "listen 8080;": f"listen {HOST}:{port};",
        "server maze:8080 max_fails=0;": "".join(f"server {HOST}:{each} max_fails=0;" for each in replicas),
        "/tmp/maze-nginx.pid": f"{folder}/pid",
        "error_log stderr": f"error_log {folder}/errors",
    }.items():
        expect(old in config, f"nginx.conf has no {old!r}")
        config = config.replace(old, new)
    return config


def expect_problem(reply: Reply, status: int, code: str) -> None:
    found = (reply.status, reply.headers["Content-Type"], reply.headers["Access-Control-Allow-Origin"])
    expect(found == (status, "application/problem+json", "*"), f"wanted {code}, got {found}")
    expect(reply.json()["code"] == code and ("Retry-After" in reply.headers) == (status != 413), code)
    expect(reply.json()["type"] == f"/docs#{code}", f"{code} has no link")


def restart(binary: str) -> Iterator[str]:
    ports, port = [free_port(), free_port()], free_port()
    with ExitStack() as stack:
        replicas = {each: stack.enter_context(ExitStack()) for each in ports}

        def start(each: int) -> None:
            replicas[each].enter_context(running([binary, "--port", str(each)], each))

        for each in ports:
            start(each)
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        Path(folder, "nginx.conf").write_text(on_loopback(port, ports, folder))
        proxy = stack.enter_context(running(["nginx", "-c", f"{folder}/nginx.conf", "-g", "daemon off;"], port))

        done = threading.Event()
        with ThreadPoolExecutor(6) as pool:
            clients = [
                pool.submit(post_until, proxy, maze, done) for maze in [mazes.SMALL, mazes.switchbacks(1000)] * 3
            ]
            try:
                for each in ports * 5:
                    time.sleep(0.5)
                    replicas[each].close()
                    time.sleep(0.3)
                    start(each)
            finally:
                done.set()
        outcomes = sum((client.result() for client in clients), Counter[str]())
        expect(set(outcomes) == {"right"}, f"requests failed: {outcomes}")
        yield f"10 restarts: {dict(outcomes)}"

        expect_problem(proxy.send("/solve/keys", bytes((64 << 20) + 1)), 413, "body_too_large")
        long_id = "x" * 5000
        reply = proxy.send("/healthz", headers={"X-Request-Id": long_id})
        expect((reply.status, reply.headers["X-Request-Id"]) == (200, long_id), "a long id is not repeated")
        expect(proxy.send("/metrics").status == 404, "/metrics is public")
        for replica in replicas.values():
            replica.close()
        expect_problem(proxy.send("/healthz?secret"), 503, "overloaded")
        expect("secret" not in Path(folder, "errors").read_text(), "nginx logs queries")
        limited = next((reply for _ in range(2000) if (reply := proxy.send("/healthz")).status != 503), None)
        expect_problem(limited or proxy.send("/healthz"), 429, "rate_limited")
        yield "the body limit, the rate limit and no replica each give problem+json"


def post_until(proxy: Service, maze: Maze, done: threading.Event) -> Counter[str]:
    outcomes = Counter[str]()
    # Six clients at this pace stay under the rate limit.
    while not done.wait(0.06):
        outcomes[proxy.outcome(maze)] += 1
    return outcomes
