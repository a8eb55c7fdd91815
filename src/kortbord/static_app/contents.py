"""The Python that the app ships: the interpreter, the libraries, and Kortbord's own source."""

import io
import tarfile
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

import kortbord
from kortbord.language import ENGLISH, LANGUAGES, compiled
from kortbord.static_app.bundles import Files
from kortbord.static_app.pins import PYODIDE, PYTHON

PACKAGE = Path(kortbord.__file__).parent
STANDARD_LIBRARY = "lib/python"
SITE_PACKAGES = f"lib/python{PYTHON}/site-packages"
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")

_UNUSED_STANDARD_MODULES = (
    *("_pydatetime", "_pyio", "_pyrepl", "bdb", "dbm", "doctest", "ftplib", "imaplib", "mailbox"),
    *("multiprocessing", "optparse", "pdb", "pickletools", "poplib", "profile", "pstats", "pydoc"),
    *("argparse", "http/cookiejar", "http/server", "smtplib", "tarfile", "trace", "unittest"),
    *("wsgiref", "xmlrpc"),
)
_UNUSED_IN_WHEELS = (
    *("*.pyi", "*.c", "*.h", "*.md", "*.yaml", "*-linux-*.so", "*.data/*", "*.dist-info/*"),
    *("pydantic/v1/*", "pydantic/mypy.py", "pydantic/experimental/*", "idna/*data.py"),
    *("anyio/_backends/_trio.py", "*/pytest_plugin.py", "jinja2/ext.py", "jinja2/sandbox.py"),
)
# A compiled install keeps each source beside its extension module, so that is all it takes.
_NOT_SHIPPED = (
    *("*.so", "*.pyd", "*.pyc", "*.po", "*.pyi"),
    *("cli/*", "pettingzoo/*", "storage/*", "web/static/*"),
)
_RUNTIME_LICENCES = (
    f"This app holds Pyodide {PYODIDE.version} (Mozilla Public License 2.0; its source is at\n"
    f"https://github.com/pyodide/pyodide), Python {PYTHON} (PSF License), and these libraries."
)


def interpreter(package: Path) -> Files:
    """The files that start Pyodide, from its npm package."""
    return _from_npm(package, INTERPRETER)


def libraries(package: Path, wheels: Iterable[Path]) -> Files:
    """The standard library and the wheels, by their paths in Pyodide's file system."""
    [standard] = _from_npm(package, ["python_stdlib.zip"]).values()
    unused = [f"{name}{end}" for name in _UNUSED_STANDARD_MODULES for end in (".py", "/*")]
    files = _unzipped(standard, STANDARD_LIBRARY, unused)
    for wheel in wheels:
        files |= _unzipped(wheel.read_bytes(), SITE_PACKAGES, _UNUSED_IN_WHEELS)
    return files


def licences(wheels: Iterable[Path]) -> bytes:
    """The terms on which the host passes on the runtime and the libraries."""
    texts = [_RUNTIME_LICENCES]
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            names = (name for name in archive.namelist() if fnmatch(name, "*.dist-info/*LICEN*"))
            texts += [f"==== {name}\n\n{archive.read(name).decode()}" for name in names]
    return "\n\n".join(texts).encode()


def own_source() -> Files:
    files = files_in(PACKAGE, _NOT_SHIPPED)
    files |= {f"locale/{code}.mo": compiled(code) for code in LANGUAGES if code != ENGLISH}
    return {f"{SITE_PACKAGES}/kortbord/{name}": content for name, content in files.items()}


def files_in(folder: Path, left_out: Iterable[str] = ()) -> Files:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {n: p.read_bytes() for n, p in paths.items() if p.is_file() and not _is_any(n, left_out)}


def _from_npm(package: Path, names: Iterable[str]) -> Files:
    with tarfile.open(package) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in names}
        return {name: member.read() for name, member in members.items() if member}


def _unzipped(content: bytes, folder: str, left_out: Iterable[str]) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = (name for name in archive.namelist() if not _is_any(name, ["*/", *left_out]))
        return {f"{folder}/{name}": archive.read(name) for name in names}


def _is_any(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)
