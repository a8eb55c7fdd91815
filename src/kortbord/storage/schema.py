"""The database's tables as the newest migration leaves them."""

from sqlalchemy import Column, Double, Index, Integer, MetaData, String, Table, Text, text

KEY_LENGTH = 64

metadata = MetaData()

documents = Table(
    "documents",
    metadata,
    Column("kind", String(32), primary_key=True),
    Column("key", String(KEY_LENGTH), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("wake_at", Double),
    Column("body", Text, nullable=False),
    Index(
        "documents_to_wake",
        "kind",
        "wake_at",
        sqlite_where=text("wake_at IS NOT NULL"),
        postgresql_where=text("wake_at IS NOT NULL"),
    ),
)

parts = Table(
    "parts",
    metadata,
    Column("kind", String(32), primary_key=True),
    Column("key", String(KEY_LENGTH), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("body", Text, nullable=False),
)
