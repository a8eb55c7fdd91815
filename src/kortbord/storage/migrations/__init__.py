"""Brings a database to this version's schema with Alembic."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from kortbord.core.text import Text
from kortbord.storage.errors import BadDatabase

_ADVISORY_LOCK = int.from_bytes(b"kortbord")


def upgrade(engine: Engine) -> None:
    """Apply the missing migrations, all or none. Any number of processes may call this at once."""
    with engine.connect() as connection:
        if is_current(connection):
            return
    with engine.begin() as connection:
        _wait_for_turn(connection)
        if not is_current(connection):
            config = _config()
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def is_current(connection: Connection) -> bool:
    """Whether no migration is missing. Raises `BadDatabase` for a schema from the future."""
    scripts = ScriptDirectory.from_config(_config())
    applied = MigrationContext.configure(connection).get_current_heads()
    if unknown := set(applied) - {script.revision for script in scripts.walk_revisions()}:
        raise BadDatabase(
            "newer_database",
            Text(
                "This database was made by a newer version of Kortbord (schema {schema}) "
                "and has been left untouched. Upgrade Kortbord to open it.",
                schema=max(unknown),
            ),
        )
    return applied == (scripts.get_current_head(),)


def _wait_for_turn(connection: Connection) -> None:
    """Take a lock that lasts as long as the transaction."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
