"""Tables and pads as versioned JSON documents, in SQLite or PostgreSQL."""

from kortbord.storage.documents import Documents, Stored
from kortbord.storage.errors import BadDatabase
from kortbord.storage.store import Store, open_store
from kortbord.store import StorageUnavailable

__all__ = ["BadDatabase", "Documents", "StorageUnavailable", "Store", "Stored", "open_store"]
