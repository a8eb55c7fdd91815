"""The scripts in the docs, run as they stand on the page."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.web.tables.calls import create, finish_deal

DOCS = Path(__file__).parents[3] / "docs"


def run_script(page, argument):
    (script,) = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    return subprocess.run(
        [sys.executable, "-c", script, str(argument)],
        capture_output=True,
        text=True,
        timeout=180,
        env=os.environ | {"no_proxy": "127.0.0.1"},
    )


def test_the_remote_bot_plays_a_match(server):
    run = run_script("http-api.md", server.url)
    assert re.fullmatch(r"Totals: \[-?\d+, -?\d+, -?\d+\]\n", run.stdout), run.stderr


def test_the_api_page_names_every_route(client):
    page = re.sub(r"{\w+}", "{}", (DOCS / "http-api.md").read_text("utf-8"))
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        if path.startswith("/api/tables"):
            short = re.sub(r"{\w+}", "{}", path.replace("/api/tables/{table}", "T"))
            assert all(f"`{method.upper()} {short}`" in page for method in methods), path


@pytest.mark.parametrize(
    ("preset", "options", "bots"),
    [
        ("500-rum", {"packs": 2}, 1),
        ("five-hundred", {}, 1),
        ("five-hundred", {"big_kitty": True}, 3),
        ("five-hundred", {}, 5),
        ("golf-8", {}, 1),
    ],
)
def test_the_standalone_check_confirms_a_deal_and_no_edited_one(
    client, tmp_path, preset, options, bots
):
    host = create(client, preset, ["human"] + ["casual"] * bots, options=options, contributes=True)
    commitment, own = host.state()["shuffle"]["next_commitment"], "c0ffee" * 4
    host.call("POST", "/randomness", commitment=commitment, value=own)
    finish_deal([host])
    record, file = host.call("GET", "/record").json(), tmp_path / "record.json"

    file.write_text(json.dumps(record))
    assert run_script("fair-deals.md", file).stdout == f"Deal 1 follows from {commitment} {own}\n"
    record["deals"][0]["dealt"]["hands"].reverse()
    file.write_text(json.dumps(record))
    assert "not the cards" in run_script("fair-deals.md", file).stderr
