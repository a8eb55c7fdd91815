"""Compile the engine and the bots' search with mypyc, where there is a C compiler.

Without one, or with KORTBORD_COMPILE=0, the same source is installed to run interpreted.
"""

import os
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/kortbord")
COMPILED = [
    "core/*.py",
    "games/deal.py",
    "games/*/*.py",
    "bots/budget.py",
    "bots/dice.py",
    "bots/search.py",
    "bots/*/*.py",
]
# Declarations rely on dataclasses and on ordinary Python classes, and hold no hot code.
INTERPRETED = [
    "__init__.py",
    "core/errors.py",
    "core/options.py",
    "core/parts.py",
    "core/scores.py",
    "core/text.py",
    "family.py",
    "rules.py",
    "view.py",
    "bots/*/reasons.py",
    "bots/*/strategy.py",
    "bots/*/weights.py",
    "bots/arena/*.py",
]


def has_compiler() -> bool:
    """Whether an empty extension builds, which takes both a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        probe = Distribution({"ext_modules": [Extension("probe", [str(source)])]})
        build = probe.get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            probe.run_command("build_ext")
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def extensions() -> list[Extension]:
    if os.environ.get("KORTBORD_COMPILE") == "0" or not has_compiler():
        return []
    from mypyc.build import mypycify

    paths = [path for pattern in COMPILED for path in sorted(PACKAGE.glob(pattern))]
    sources = [str(path) for path in paths if not any(map(path.match, INTERPRETED))]
    # The build environment has none of the libraries that the rest of the package imports.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    return mypycify(
        [*flags, *sources], opt_level="2", debug_level="0", group_name="kortbord.engine"
    )


if __name__ == "__main__":
    setup(ext_modules=extensions(), options={"build_ext": {"parallel": True}})
