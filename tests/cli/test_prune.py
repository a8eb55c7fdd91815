import sqlite3
from contextlib import closing

import pytest

from kortbord.cli.prune import prune


@pytest.mark.parametrize(
    ("options", "report", "kept"),
    [
        ({"older_than": 31}, "Removed 0 tables.", {"table", "pad"}),
        ({"dry_run": True}, "Would remove 1 table.", {"table", "pad"}),
        ({}, "Removed 1 table.", {"pad"}),
        ({"pads": True}, "Removed 1 table, 1 score pad.", set()),
    ],
)
def test_it_removes_only_what_was_asked_for(
    client, settings, monkeypatch, capsys, options, report, kept
):
    monkeypatch.setenv("LANGUAGE", "en")
    client.post("/api/tables", json={"rules": "golf-6", "name": "Eva", "seats": ["human", "human"]})
    client.post("/api/pads", json={"rules": "golf-6", "names": ["Eva", "Bo"]})
    with closing(sqlite3.connect(settings.database, isolation_level=None)) as database:
        database.execute("UPDATE documents SET saved_at = saved_at - 30.5 * 24 * 60 * 60")

        prune(**{"older_than": 30} | options, database=settings.database)

        assert {kind for (kind,) in database.execute("SELECT kind FROM documents")} == kept
    assert capsys.readouterr().out == report + "\n"
