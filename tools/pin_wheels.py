"""Pins the static app's wheels to the versions installed here, which should be uv.lock's."""

import hashlib
import subprocess
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from kortbord.static_app.downloads import pip_download
from kortbord.static_app.pins import PYTHON, WHEELS, WHEELS_FILE

LIBRARIES = [
    *("chardet", "defusedxml", "fastapi", "jinja2", "librt", "msgspec", "mypy-extensions"),
    *("openpyxl", "platformdirs", "tomli-w"),
]
BROWSER = {"python_version": PYTHON, "sys_platform": "emscripten", "extra": ""}


def with_dependencies(names: list[str]) -> set[str]:
    found = set(map(canonicalize_name, names))
    for name in names:
        needs = map(Requirement, distribution(name).requires or [])
        found |= with_dependencies(
            [need.name for need in needs if not need.marker or need.marker.evaluate(BROWSER)]
        )
    return found


def sha256_of(requirement: str) -> str:
    """Of the wheel for the browser or for any platform, or failing those the one for Linux."""
    with TemporaryDirectory() as folder:
        command = pip_download(requirement, Path(folder))
        portable = [word for word in command if "manylinux" not in word]
        if subprocess.run(portable, capture_output=True).returncode:
            subprocess.run(command, check=True)
        [wheel] = Path(folder).iterdir()
        return hashlib.sha256(wheel.read_bytes()).hexdigest()


def main() -> None:
    known = {f"{pin.name}=={pin.version}": pin.sha256 for pin in WHEELS}
    wanted = [f"{name}=={distribution(name).version}" for name in with_dependencies(LIBRARIES)]
    lines = [f"{one} --hash=sha256:{known.get(one) or sha256_of(one)}\n" for one in sorted(wanted)]
    WHEELS_FILE.write_text("".join(lines))


if __name__ == "__main__":
    main()
