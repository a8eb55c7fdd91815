"""What a club of 5,000 matches costs beside one of 500, in this process and on SQLite.

    python benchmarks/clubs.py

Figures are CPU time per request. It fails if the larger club opens more than twice as slowly.
"""

import argparse
import random
import sys
import tempfile
import time
from pathlib import Path

from starlette.testclient import TestClient

from kortbord.match.report import MatchReport, SideReport
from kortbord.web.app import create_app
from kortbord.web.settings import Settings

NAMES = ["Åsa", "Björn", "Märta", "Søren", "Ann", "Bo", "Cy", "Di"]
SIZES = (500, 5000)
TEN_YEARS = 10 * 365 * 24 * 60 * 60
OPENING = {"the page": "/clubs/{}", "the API": "/api/clubs/{}"}
OTHERS = {"one game": "/api/clubs/{}?game=femhundra"}


def reports(count):
    chance, start = random.Random(1), time.time() - TEN_YEARS
    for number in range(count):
        sides = (
            SideReport((name,), chance.randrange(500), seat == 0, chance.randrange(200))
            for seat, name in enumerate(chance.sample(NAMES, 4))
        )
        yield MatchReport(
            kind="pad",
            id=f"{number:024x}",
            version=1,
            status="over",
            preset=chance.choice(["femhundra", "golf-6", "500-rum"]),
            title="",
            deals=chance.randrange(3, 10),
            sides=tuple(sides),
            ended_at=start + TEN_YEARS * number / count,
        )


def found_club(client, size):
    club = client.post("/api/clubs", json={"title": "Bergs", "names": NAMES}).json()["club"]
    stored = client.portal.call(client.app.state.clubs.record, club, list(reports(size)))
    assert stored.overview.count == size
    return club


def milliseconds(client, paths, requests):
    """The paths take turns, so that the machine's moods fall on all alike."""
    spent = [0.0] * len(paths)
    for path in paths:
        client.get(path).raise_for_status()
    for _ in range(requests):
        for at, path in enumerate(paths):
            started = time.process_time()
            client.get(path)
            spent[at] += time.process_time() - started
    return [1000 * seconds / requests for seconds in spent]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--requests", type=int, default=100)
    requests, ratios = parser.parse_args().requests, {}
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(database=str(Path(folder, "kortbord.db")))
        with TestClient(create_app(settings)) as client:
            clubs = [found_club(client, size) for size in SIZES]
            for name, path in (OPENING | OTHERS).items():
                paths = [path.format(club) for club in clubs]
                small, large = milliseconds(client, paths, requests if name in OPENING else 3)
                ratios[name] = large / small
                print(f"{name:10}{small:7.1f} ms{large:7.1f} ms{ratios[name]:7.2f} times")
    if max(ratios[name] for name in OPENING) > 2:
        sys.exit("The larger club opens more than twice as slowly.")


if __name__ == "__main__":
    main()
