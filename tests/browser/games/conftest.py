import httpx2
import pytest

from tests.browser.games.players import player_for
from tests.browser.staging import stage

NAMES = ["Eva", "Bo", "Cia", "Dag", "Elin", "Finn", "Gun", "Hans", "Ida", "Jon", "Kaj", "Liv"]


@pytest.fixture
def sit(server, new_phone):
    """Stages a deal as `stage` does, and opens it on a phone as one of its seats."""
    with httpx2.Client(base_url=server.url, trust_env=False, timeout=60) as client:

        def sit_down(preset, players, *, seat=0, phone=None, names=NAMES, **position):
            staged = stage(server, preset, tuple(names[:players]), **position)
            return player_for(staged)(new_phone(**phone or {}), client, staged, seat)

        yield sit_down
