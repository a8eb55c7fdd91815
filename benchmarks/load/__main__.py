"""Run from the checkout: python -m benchmarks.load [SCENARIO ...]"""

import argparse
import asyncio
import gc
import os
import platform
import subprocess
import sys

import uvloop

from benchmarks.load import scenarios
from kortbord.web.server import allow_many_sockets

SCENARIOS = ("throughput", "crowd", "long_match", "thinking_bots")
SET_UP_SECONDS = 600


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("only", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--seconds", type=float, default=40, help="per scenario (default: 40)")
    parser.add_argument("--tables", type=int, default=1000, help="in the crowd (default: 1000)")
    parser.add_argument("--postgres", metavar="URL", help="a scratch database, instead of SQLite")
    arguments = parser.parse_args()
    if unknown := set(arguments.only) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(unknown)}")

    print(f"Python {platform.python_version()}, {os.cpu_count()} cores", end=", ", flush=True)
    subprocess.run([sys.executable, "-m", "kortbord", "--version"], check=True)
    allow_many_sockets()
    gc.disable()  # this process's pauses would be counted against the server
    plan = scenarios.Plan(arguments.seconds, arguments.tables, arguments.postgres)
    for name in arguments.only or SCENARIOS:
        uvloop.run(report(name, plan))
        gc.collect()


async def report(name: str, plan: scenarios.Plan) -> None:
    async with asyncio.timeout(plan.seconds + SET_UP_SECONDS):
        async for figure in getattr(scenarios, name)(plan):
            target = figure.target and f"target: {figure.target}"
            print(f"{figure.name:44}{figure.value:38}{target}".rstrip(), flush=True)


if __name__ == "__main__":
    main()
