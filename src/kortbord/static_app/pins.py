"""What the static app is built from. `python -m tools.pin_wheels` renews ``wheels.txt``."""

import re
from pathlib import Path
from typing import NamedTuple


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
PYTHON = "3.14"
# MarkupSafe has no wheel for the browser, but its wheel for Linux also holds plain Python.
WHEEL_TAGS = [
    f"--python-version={PYTHON}",
    "--platform=pyemscripten_2026_0_wasm32",
    "--platform=manylinux_2_28_x86_64",
]
WHEELS_FILE = Path(__file__).with_name("wheels.txt")
WHEELS = [
    Pin(*found)
    for found in re.findall(r"(\S+)==(\S+) --hash=sha256:(\w+)", WHEELS_FILE.read_text("ascii"))
]
