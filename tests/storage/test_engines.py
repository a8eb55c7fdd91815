import socket

import pytest

from kortbord.storage import BadDatabase
from kortbord.storage.engines import describe, open_engine, parse_address


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("club.db", "club.db"),
        ("/srv/50% off?.db", "/srv/50% off?.db"),
        ("sqlite:////srv/club.db", "/srv/club.db"),
        ("sqlite+aiosqlite:///club.db", "club.db"),
        ("postgres://eva:secret@db/club", "postgresql://eva:***@db/club"),
        ("postgresql+psycopg://db/club?password=secret", "postgresql://db/club"),
    ],
)
def test_addresses_are_read_and_shown_without_passwords(address, shown):
    assert describe(parse_address(address)) == shown


@pytest.mark.parametrize(
    "address", ["mysql://db/club", "://", "postgresql://db:x/y", "sqlite://a.db"]
)
def test_other_addresses_are_refused(address):
    with pytest.raises(BadDatabase, match="must be a file's path"):
        parse_address(address)


def test_a_new_file_gets_its_folder_and_is_private_and_durable(tmp_path):
    file = tmp_path / "50% new" / "kortbord.db"
    engine = open_engine(parse_address(str(file)))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()
    assert file.stat().st_mode & 0o077 == 0


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    file = tmp_path / "letter.txt"
    file.write_text("Dear Eva, " * 100)
    with pytest.raises(BadDatabase, match=r"letter\.txt: file is not a database"):
        open_engine(parse_address(str(file)))
    assert file.read_text() == "Dear Eva, " * 100


def test_an_unreachable_postgres_is_one_line_without_the_password():
    pytest.importorskip("psycopg")
    with socket.socket() as silent, pytest.raises(BadDatabase) as refusal:
        silent.bind(("127.0.0.1", 0))
        port = silent.getsockname()[1]
        open_engine(parse_address(f"postgresql://eva:secret@127.0.0.1:{port}/club"))
    assert "connection" in str(refusal.value)
    assert "secret" not in str(refusal.value)
    assert "\n" not in str(refusal.value)
