"""One server to an SQLite file, since each keeps its tables in memory and hears of no other."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL

from kortbord.core.text import Text
from kortbord.storage.engines import failing_as_bad_database, sqlite_file
from kortbord.storage.errors import BadDatabase


@contextmanager
def sole_server(url: URL) -> Iterator[Callable[[str], object]]:
    """Keep other servers off the database, and give a function that tells them this one's address.

    The system releases the lock however the process ends.
    """
    file = sqlite_file(url)
    if file is None or file.is_dir():
        yield lambda _: None
        return
    # Two files, because Windows lets nobody else read a locked one.
    lock, sign = FileLock(f"{file.resolve()}-lock"), Path(f"{file.resolve()}-server")
    with failing_as_bad_database(url):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise BadDatabase("database_in_use", _in_use(file, sign)) from None
        sign.write_text("", encoding="utf-8")
    try:
        yield lambda address: sign.write_text(address, encoding="utf-8")
    finally:
        sign.unlink(missing_ok=True)
        lock.release()


def _in_use(file: Path, sign: Path) -> Text:
    if sign.exists() and (address := sign.read_text(encoding="utf-8")):
        return Text(
            "Kortbord is already open at {url} with the games in {database}. Use that one, or "
            "choose another --database.",
            url=address,
            database=str(file),
        )
    return Text("Another Kortbord is starting with the games in {database}.", database=str(file))
