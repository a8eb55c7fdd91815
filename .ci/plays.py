"""Check that an installed `kortbord` is the expected build, serves its pages and plays a deal."""

import re
import subprocess
import sys
import tempfile
import time
from uuid import uuid4

import httpx2


def check_pages(client: httpx2.Client, table: str) -> None:
    for path in ("/", f"/t/{table}", "/pads", "/rules/femhundra"):
        page = client.get(path, headers={"Accept-Language": "sv"}).raise_for_status().text
        assert 'lang="sv"' in page
        for asset in re.findall(r'"(/static/[^"#]+)', page):
            client.get(asset).raise_for_status()
    assert "talong" in page


def play_a_deal(client: httpx2.Client, table: str) -> None:
    deadline = time.monotonic() + 300
    while time.monotonic() < deadline:
        state = client.get(f"/api/tables/{table}").raise_for_status().json()
        if state["view"]["is_over"]:
            return
        if not state["legal_moves"]:
            time.sleep(0.05)
            continue
        move = {"move": state["legal_moves"][0], "version": state["version"]}
        client.post(f"/api/tables/{table}/moves", json=move | {"request_id": uuid4().hex})
    raise TimeoutError("the deal did not end")


def main(command: str, build: str) -> None:
    assert build in subprocess.check_output([command, "--version"], text=True)
    with tempfile.TemporaryDirectory() as folder:
        serve = [command, "serve", "--port", "0", "--database", f"{folder}/kortbord.db"]
        quick = {"KORTBORD_PACE": "0", "KORTBORD_BOT_THINK": "0.05"}
        server = subprocess.Popen(serve, cwd=folder, env=quick, stdout=subprocess.PIPE, text=True)
        try:
            found = (re.search(r"http://[\w.]+:\d+", line) for line in server.stdout)
            with httpx2.Client(base_url=next(filter(None, found))[0], timeout=60) as client:
                body = {"rules": "femhundra", "name": "Ann", "seats": ["human", "expert"]}
                seat = client.post("/api/tables", json=body).raise_for_status().json()
                check_pages(client, seat["table"])
                client.headers["Authorization"] = f"Bearer {seat['token']}"
                play_a_deal(client, seat["table"])
        finally:
            server.terminate()
            server.wait()
    print(f"The {build} install plays.")


if __name__ == "__main__":
    main(*sys.argv[1:])
