"""Compile the engine and the bots' search with mypyc, where there is a C compiler.

Without one, if compiling fails, or with KORTBORD_COMPILE=0, the same source runs interpreted.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/kortbord")
COMPILED = [
    "core/*.py",
    "games/deal.py",
    "games/*/*.py",
    "bots/budget.py",
    "bots/dice.py",
    "bots/network.py",
    "bots/search.py",
    "bots/*/**/*.py",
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
    "reasons.py",
    "coverage.py",
    "strategy.py",
    "weights.py",
    "bots/arena/*.py",
]
BUNDLES = 8
# Without this, each call from one of the library's files to another goes through a table.
DIRECT_CALLS = [] if os.name == "nt" else ["-fvisibility=hidden"]


def probe(folder: Path) -> list[Extension]:
    """An empty extension, which takes both a compiler and Python's headers to build."""
    source = folder / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
    return [Extension("probe", [str(source)])]


def engine(folder: Path) -> list[Extension]:
    """One library, and for each module a stub that imports it from there."""
    from mypyc.build import mypycify

    paths = [path for pattern in COMPILED for path in sorted(PACKAGE.glob(pattern))]
    sources = [str(path) for path in paths if not any(map(path.match, INTERPRETED))]
    # The build environment has none of the libraries that the rest of the package imports.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    library, *stubs = mypycify(
        [*flags, f"--cache-dir={os.devnull}", *sources],
        opt_level="1",
        debug_level="0",
        multi_file=True,
        group_name="kortbord.engine",
        target_dir=str(folder),
    )
    library.sources = bundled(library.sources, folder)
    library.extra_compile_args = [*library.extra_compile_args, *DIRECT_CALLS]
    library.include_dirs.append(str(folder / "kortbord"))  # where the shared headers are put
    return [library, *stubs]


def bundled(sources: list[str], folder: Path) -> list[str]:
    """The modules' C files joined into a few, since each one costs a reading of the headers."""
    modules = [source for source in sources if Path(source).name.startswith("__native_kortbord")]
    bundles = [folder / f"bundle{number}.c" for number in range(BUNDLES)]
    for number, bundle in enumerate(bundles):
        bundle.write_bytes(b"".join(Path(file).read_bytes() for file in modules[number::BUNDLES]))
    return [*map(str, bundles), *(source for source in sources if source not in modules)]


class OnAllCores(build_ext):
    """Setuptools builds extensions side by side, but the files of each one in turn."""

    def build_extensions(self) -> None:
        compile_in_turn = self.compiler.compile
        with ThreadPoolExecutor(os.cpu_count()) as pool:

            def compile_at_once(sources: list[str], **options: object) -> list[str]:
                jobs = [pool.submit(compile_in_turn, [source], **options) for source in sources]
                return [job.result()[0] for job in jobs]

            self.compiler.compile = compile_at_once
            super().build_extensions()


def build(extensions: list[Extension], folder: Path) -> Path:
    command = OnAllCores(Distribution({"ext_modules": extensions}))
    command.build_temp, command.build_lib = str(folder / "objects"), str(folder / "built")
    command.parallel = True
    command.ensure_finalized()
    command.run()
    return folder / "built"


class CompileIfPossible(build_ext):
    """All modules are compiled or none. An editable install gets none, as they would hide edits."""

    def run(self) -> None:
        self.extensions = []
        if self.editable_mode:
            return
        try:
            for extensions in (probe, engine):
                folder = Path(self.build_temp, extensions.__name__)
                folder.mkdir(parents=True)
                built = build(extensions(folder), folder)
        except (BaseError, CCompilerError, OSError, SystemExit) as error:
            self.warn(f"Kortbord could not be compiled, and will run interpreted: {error}")
        else:
            self.copy_tree(str(built), str(PACKAGE.parent) if self.inplace else self.build_lib)


if __name__ == "__main__":
    # A build folder that outlived an upgrade would put modules that are gone into the package.
    with TemporaryDirectory() as scratch:
        setup(
            # A stand-in: pip runs this file three times, and only the last needs the C files.
            ext_modules=[] if os.getenv("KORTBORD_COMPILE") == "0" else [Extension("engine", [])],
            cmdclass={"build_ext": CompileIfPossible},
            options={"build": {"build_base": scratch}},
        )
