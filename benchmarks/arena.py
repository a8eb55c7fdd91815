"""The arena with two jobs against one, and its memory as the deals grow tenfold.

Each run is the whole command, start-up included. Rounds alternate, and the median is reported.
Needs a Unix, and two cores with nothing else to do.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

from kortbord.cli import build_name


class Run(NamedTuple):
    seconds: float
    megabytes: float
    report: bytes


def run(match: str, deals: int, jobs: int) -> Run:
    """`megabytes` is the peak resident size of the command's largest process."""
    options = f"--deals {deals} --jobs {jobs} --seed 1 --iterations 8 --json"
    command = [sys.executable, "-m", "kortbord", "arena", *match.split(), *options.split()]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        report = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The arena failed.")
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(time.perf_counter() - start, usage.ru_maxrss * unit / 1e6, report)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", default="golf-6 casual random", help="the rules and the bots")
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    match, deals = arguments.match, arguments.deals
    print(f"kortbord is {build_name()}; {match}")
    rounds = [(run(match, deals, 1), run(match, deals, 2)) for _ in range(arguments.rounds)]
    if len({each.report for pair in rounds for each in pair}) > 1:
        sys.exit("The results differ between runs.")
    one, two = (statistics.median(x.seconds for x in runs) for runs in zip(*rounds, strict=True))
    ratio = statistics.median(one.seconds / two.seconds for one, two in rounds)
    print(f"{deals} deals: one job {one:.1f} s, two {two:.1f} s: {ratio:.2f} times")
    few = max(deals // 10, 2)
    for jobs, many in enumerate(rounds[-1], start=1):
        print(
            f"Peak memory with --jobs {jobs}: {run(match, few, jobs).megabytes:.1f} MB for {few} "
            f"deals, {many.megabytes:.1f} MB for {deals}"
        )


if __name__ == "__main__":
    main()
