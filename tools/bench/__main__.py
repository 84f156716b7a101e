"""Run the benchmarks, and print each as a Markdown table."""

import argparse
import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

from tools.bench.requests import Shape, count_ready, steady_request, with_new_input
from tools.bench.server import Server

Rows = Iterator[Sequence[object]]

OURS = [sys.executable, "-m", "function.main"]
BASELINE = [sys.executable, "-m", "tools.bench.do_nothing"]
ROUNDS = {10: 300, 100: 100, 1000: 21}
CLIENTS = 32
SOAK_CALLS = 100_000


def latency(peer: list[str]) -> Rows:
    """Median milliseconds a call. The servers take turns, so that a busy moment hits all of them."""
    commands = {"function-readiness": OURS, "Does nothing": BASELINE} | ({"Peer": peer} if peer else {})
    yield (
        "Resources",
        *(f"{name} (ms)" for name in commands),
        *(f"Ratio to {n.lower()}" for n in list(commands)[1:]),
    )
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(command)) for command in commands.values()]
        for shape in (Shape.DEPLOYMENTS, Shape.MANAGED):
            for size, rounds in ROUNDS.items():
                request = _all_ready(servers[0], shape, size)
                samples = [[server.seconds_for(request) for server in servers] for _ in range(rounds)]
                ours, *others = (1000 * median(column) for column in zip(*samples, strict=True))
                times = (f"{ms:.1f}" for ms in (ours, *others))
                yield f"{size:,} {shape}", *times, *(f"{ours / other:.2f}" for other in others)


def growth() -> Rows:
    yield "Resources", "1,000 (ms)", "10,000 (ms)", "1,000 (MB over idle)", "10,000 (MB over idle)"
    for shape in Shape:
        times, memory = [], []
        for size in (1000, 10_000):
            with Server(OURS) as server:
                idle, request = server.megabytes(), _all_ready(server, shape, size)
                times.append(f"{1000 * median(server.seconds_for(request) for _ in range(7)):.0f}")
                memory.append(f"{server.megabytes(peak=True) - idle:.0f}")
        yield shape, *times, *memory


def start() -> Rows:
    samples = []
    for _ in range(9):
        with Server(OURS) as server:
            samples.append((server.start_seconds, server.megabytes()))
    seconds, megabytes = (median(column) for column in zip(*samples, strict=True))
    yield "First answer (s)", "Idle (MB)"
    yield f"{seconds:.2f}", f"{megabytes:.0f}"


def soak() -> Rows:
    """Memory while concurrent clients send an Input that is new each time, with new CEL, globs and paths."""
    marks = range(0, SOAK_CALLS + 1, SOAK_CALLS // 5)
    yield "Calls", *(f"{mark:,}" for mark in marks[1:])
    with Server(OURS) as server, ThreadPoolExecutor(CLIENTS) as clients:
        request, memory = steady_request(server, Shape.DEPLOYMENTS, 3), []
        for mark in marks[:-1]:
            numbers = range(mark, mark + marks.step)
            if set(clients.map(lambda n: count_ready(server.call(with_new_input(request, n))), numbers)) != {
                3
            }:
                raise SystemExit("a call did not find every resource ready")
            memory.append(f"{server.megabytes():.0f}")
    yield "MB, with the CEL process", *memory


def _all_ready(server: Server, shape: Shape, size: int) -> bytes:
    request = steady_request(server, shape, size)
    if count_ready(server.call(request)) != size:
        raise SystemExit(f"not all of {size} {shape} are ready")
    return request


def main() -> None:
    benchmarks: dict[str, Callable[[], Rows]] = {
        "latency": lambda: latency(flags.peer),
        "growth": growth,
        "start": start,
        "soak": soak,
    }
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--only", choices=benchmarks)
    parser.add_argument(
        "--peer", type=shlex.split, default=[], help="another function to compare latency with"
    )
    flags = parser.parse_args()
    for name in [flags.only] if flags.only else benchmarks:
        print(f"\n## {name}\n")
        for number, row in enumerate(benchmarks[name]()):
            print("|", " | ".join(map(str, row)), "|", flush=True)
            if number == 0:
                print("| --- " * len(row) + "|")


if __name__ == "__main__":
    main()
