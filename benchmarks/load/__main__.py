"""Run from the checkout: python -m benchmarks.load [SCENARIO ...]"""

import argparse
import asyncio
import gc
import os
import platform
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import uvloop

from benchmarks.load import scenarios
from kortbord.web.serving.server import allow_many_sockets
from tests.postgres import Postgres, find_binaries

SCENARIOS = ("throughput", "crowd", "long_match", "thinking_bots")
SET_UP_SECONDS = 600


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("only", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--seconds", type=float, default=40, help="per scenario (default: 40)")
    parser.add_argument("--tables", type=int, default=1000, help="in the crowd (default: 1000)")
    parser.add_argument(
        "--head-start", type=int, default=0, metavar="MOVES", help="the most at a crowd's table"
    )
    parser.add_argument(
        "--postgres", nargs="?", const="", metavar="URL", help="without a URL, a throwaway cluster"
    )
    parser.add_argument("--processes", type=int, default=1, help="on PostgreSQL (default: 1)")
    arguments = parser.parse_args()
    if unknown := set(arguments.only) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(unknown)}")
    if arguments.processes > 1 and arguments.postgres is None:
        parser.error("several processes need --postgres")

    print(f"Python {platform.python_version()}, {os.cpu_count()} cores", end=", ", flush=True)
    subprocess.run([sys.executable, "-m", "kortbord", "--version"], check=True)
    allow_many_sockets()
    gc.disable()  # this process's pauses would be counted against the server
    with database(arguments.postgres) as postgres:
        plan = scenarios.Plan(
            arguments.seconds, arguments.tables, postgres, arguments.processes, arguments.head_start
        )
        for name in arguments.only or SCENARIOS:
            uvloop.run(report(name, plan))
            gc.collect()


@contextmanager
def database(url: str | None) -> Iterator[str | None]:
    """The URL, or for an empty one that of a throwaway PostgreSQL."""
    if url != "":
        yield url
        return
    with Postgres(find_binaries() or sys.exit("PostgreSQL's initdb was not found.")) as postgres:
        yield postgres.create_database()


async def report(name: str, plan: scenarios.Plan) -> None:
    async with asyncio.timeout(plan.seconds + SET_UP_SECONDS):
        async for figure in getattr(scenarios, name)(plan):
            print(f"{figure.name:44}{figure.value}", flush=True)


if __name__ == "__main__":
    main()
