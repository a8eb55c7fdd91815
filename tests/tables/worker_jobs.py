"""Jobs for worker processes to import. Run as a script, it is a server with a busy worker."""

import asyncio
import os
import time

from kortbord.tables.runtime.pool import PooledWorkers


def crash(seconds):
    os._exit(1)


def crash_once(mark, seconds):
    if not mark.exists():
        mark.write_text(str(os.getpid()))
        crash(seconds)
    return os.getpid()


def work_for(seconds):
    print("working", flush=True)
    time.sleep(seconds)


if __name__ == "__main__":
    asyncio.run(PooledWorkers(1).run(work_for, 120))
