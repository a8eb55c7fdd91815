"""Compiles on the device what each start would otherwise compile again.

Bytecode needs the browser's own version of Python, and would double the download.
"""

import py_compile
import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from kortbord.static_app.bundles import pack


def loaded_sources() -> list[str]:
    modules = [module for module in sys.modules.values() if isinstance(module, ModuleType)]
    paths = (module.__spec__.origin or "" for module in modules if module.__spec__)
    return [path for path in paths if path.endswith(".py")]


def compile_bundle(sources: Iterable[str]) -> bytes:
    """The bytecode of these files, and of those loaded here, by its path from the root."""
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    written = (
        py_compile.compile(source, invalidation_mode=unchecked)
        for source in {*sources, *loaded_sources()}
    )
    return pack({path[1:]: Path(path).read_bytes() for path in written if path}, level=1)
