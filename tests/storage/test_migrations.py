import multiprocessing
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from kortbord.storage import BadDatabase
from kortbord.storage.engines import open_engine, parse_address
from kortbord.storage.schema import metadata
from tests.servers import PATIENCE_SECONDS


def migrate(address):
    open_engine(parse_address(address)).dispose()


def test_the_migrations_build_the_declared_schema(address, outsider):
    migrate(address)
    assert compare_metadata(MigrationContext.configure(outsider), metadata) == []


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_several_servers_can_start_at_once_on_an_empty_database(address):
    processes = multiprocessing.get_context("fork")
    all_set = processes.Barrier(4)
    servers = [
        processes.Process(target=lambda: (all_set.wait(), migrate(address)), daemon=True)
        for _ in range(all_set.parties)
    ]
    for server in servers:
        server.start()
    for server in servers:
        server.join(PATIENCE_SECONDS)
    assert [server.exitcode for server in servers] == [0, 0, 0, 0]


def test_a_database_from_a_newer_version_is_refused(address, outsider):
    migrate(address)
    outsider.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    outsider.commit()
    with pytest.raises(BadDatabase, match=r"newer version of Kortbord \(schema 9999\)"):
        migrate(address)
    assert outsider.exec_driver_sql("SELECT * FROM alembic_version").all() == [("9999",)]


def test_a_refused_file_is_left_byte_for_byte(tmp_path):
    file = tmp_path / "newer.db"
    with closing(sqlite3.connect(file)) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = file.read_bytes()
    with pytest.raises(BadDatabase):
        migrate(str(file))
    assert file.read_bytes() == before
    assert list(tmp_path.iterdir()) == [file]


def test_a_migration_that_fails_halfway_changes_nothing(address, outsider):
    outsider.exec_driver_sql("CREATE TABLE parts (of_another_program INTEGER)")
    outsider.commit()
    with pytest.raises(BadDatabase, match="already exists"):
        migrate(address)
    assert outsider.dialect.get_table_names(outsider) == ["parts"]
