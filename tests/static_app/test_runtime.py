"""The browser's Python, run here with a frozen backup for its database."""

import subprocess
import sys
from pathlib import Path


def test_it_needs_only_the_pinned_libraries_and_opens_the_first_backup():
    """In a process of its own, since starting changes FastAPI."""
    script = Path(__file__).with_name("stand_in.py")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
