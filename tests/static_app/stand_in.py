"""Starts the app as its worker does, with no library that the browser lacks."""

import asyncio
import json
import os
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.utils import canonicalize_name

BACKUP = json.loads((Path(__file__).parents[1] / "old_records/device-1.json").read_bytes())


def hide_unpinned_libraries() -> None:
    from kortbord.static_app.pins import WHEELS

    shipped = {"kortbord", *(pin.name for pin in WHEELS)}
    for module, distributions in packages_distributions().items():
        if not shipped & set(map(canonicalize_name, distributions)):
            sys.modules[module] = None


async def database(call: str) -> str:
    function, kind, key, *_ = json.loads(call)
    documents, parts = (
        [record for record in BACKUP[store] if (record["kind"], record["key"]) == (kind, key)]
        for store in ("documents", "parts")
    )
    results = {"load": next(iter(documents), None), "loadParts": parts, "due": [], "save": True}
    return json.dumps({"result": results[function]})


async def main() -> None:
    from kortbord.static_app.runtime import boot, thinking

    async def think(job: str, seconds: float, is_patient: bool) -> str:
        return thinking.carry_out(job, 0.01)

    transport = await boot.start("https://localhost/", database, think)
    thinking.prepare()
    [seat], [pad], [club] = (BACKUP["memory"][f"kortbord.{k}"] for k in ("seats", "pads", "clubs"))
    table = f"/api/tables/{seat['id']}"

    async def get(path: str) -> bytes:
        token = [("authorization", f"Bearer {seat['token']}")]
        answer = await transport.request("GET", path, token, b"")
        assert answer.status == 200, (path, answer)
        return answer.body

    for page in ("/", "/new", "/rules/cambio", "/learn/femhundra", f"/t/{seat['id']}"):
        assert b"</html>" in await get(page)
    assert json.loads(await get(table))["deal_number"] == 1
    assert json.loads(await get(f"{table}/hint"))["move"]
    assert "mistakes" in json.loads(await get(f"{table}/deals/0/review"))
    assert json.loads(await get(f"/api/pads/{pad['id']}"))["totals"] == [520, -20]
    assert (await get(f"/api/pads/{pad['id']}/sheet.xlsx")).startswith(b"PK")
    assert "Åsa" in (await get(f"/api/clubs/{club['id']}/sheet.csv")).decode()
    os._exit(0)  # as a worker ends


if __name__ == "__main__":
    hide_unpinned_libraries()
    asyncio.run(main())
