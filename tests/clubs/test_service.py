"""What a club makes of the matches it hears of."""

import asyncio
import random

import pytest

from kortbord.clubs.document import ClubChanged, Overview
from kortbord.clubs.service import ClubService, NoSuchClub
from kortbord.clubs.state import state_of
from kortbord.core.errors import BadNotation
from kortbord.core.text import ENGLISH
from kortbord.storage import open_store
from kortbord.storage.documents import Documents
from tests.clubs.reports import report
from tests.storage.conftest import address

__all__ = ["address"]

pytestmark = pytest.mark.anyio


class Circle:
    def __init__(self, clubs, club_id):
        self.clubs, self.id = clubs, club_id

    async def hear(self, *reports):
        await self.clubs.record(self.id, list(reports))

    async def edit(self, kind, *names):
        """Returns the version to undo."""

        def change(club):
            guests = [club.guests] * (len(names) - 1)
            return getattr(club.roster, kind)(*names, *guests)

        return (await self.clubs.edit(self.id, kind, change)).version

    async def state(self):
        club = await self.clubs.load(self.id)
        return state_of(self.id, club, club.overview, ENGLISH)

    async def standings(self):
        return [(row.name, row.played, row.won) for row in (await self.state()).standings]


@pytest.fixture
async def club(store):
    clubs = ClubService(store.documents("club"))
    return Circle(clubs, await clubs.create("Bergs", ["Ann", "Bo", "Cy"]))


async def test_a_match_counts_once_and_follows_its_corrections(club):
    await club.hear(report(1, {"Ann": 300, "Bo": 20}, status="playing"))
    assert len((await club.state()).playing) == 1
    won = report(1, {"Ann": 510, "Bo": 20}, version=2)
    await club.hear(won, won)
    assert await club.standings() == [("Ann", 1, 1), ("Bo", 1, 0), ("Cy", 0, 0)]
    await club.hear(report(1, {"Bo": 520, "Ann": 510}, version=3), won)
    assert await club.standings() == [("Bo", 1, 1), ("Ann", 1, 0), ("Cy", 0, 0)]
    await club.hear(report(1, {"Bo": 20, "Ann": 300}, version=4, status="playing"))
    state = await club.state()
    assert (state.match_count, state.records, len(state.playing)) == (0, [], 1)


async def test_partners_win_together_and_meet_only_their_opponents(club):
    await club.hear(
        report(1, {"ann & Bo": 520, "Cy & Di": 100}, preset="five-hundred"),
        report(2, {"Cy": 500, "Ann": 10, "Bo": 0}, day=1),
    )
    rows = {row.name: row for row in (await club.state()).standings}
    meetings = {it.name: (it.played, it.won, it.lost) for it in rows["Ann"].meetings}
    assert meetings == {"Cy": (2, 1, 1), "Di": (1, 1, 0), "Bo": (1, 0, 0)}
    assert [name for name, row in rows.items() if not row.is_member] == ["Di"]


async def test_records_know_which_way_each_game_counts(club):
    await club.hear(
        report(1, {"Ann": 600, "Bo": 400}, deals=5),
        report(2, {"Ann": 500, "Bo": 480}, day=1, deals=3),
        report(3, {"Bo": 10, "Ann": 40}, day=2, preset="golf-6"),
        report(4, {"Cy": 20, "Ann": 30}, day=3, preset="golf-6"),
    )
    assert [(it.kind, it.value, *it.names) for it in (await club.state()).records] == [
        ("streak", 2, "Ann"),
        ("best_deal", 300, "Ann"),
        ("best_total", 600, "Ann"),
        ("fewest_deals", 3, "Ann"),
        ("best_deal", 5, "Bo"),
        ("best_total", 10, "Bo"),
    ]


async def test_names_are_merged_renamed_and_put_back(club):
    await club.hear(report(1, {"Ann": 500, "Bo": 0}), report(2, {"Mum": 500, "Bo": 0}, day=1))
    before = await club.standings()
    merged = await club.edit("merge", "mum", "Ann")
    renamed = await club.edit("rename", "Ann", "Anna")
    removed = await club.edit("remove", "Anna")
    assert (await club.state()).names == ["Bo", "Cy"]
    assert await club.standings() == [("Anna", 2, 2), ("Bo", 2, 0), ("Cy", 0, 0)]
    with pytest.raises(ClubChanged):
        await club.clubs.undo(club.id, merged)
    for version in (removed, renamed, renamed, merged):
        await club.clubs.undo(club.id, version)
    assert await club.standings() == before


async def test_two_who_met_and_are_merged_count_once(club):
    await club.hear(report(1, {"Ann": 500, "Bo": 0}))
    await club.edit("merge", "Ann", "Bo")
    assert await club.standings() == [("Bo", 1, 1), ("Cy", 0, 0)]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (("rename", "Ann", "bo"), "repeated_name"),
        (("rename", "Ann", "Guest"), "repeated_name"),
        (("rename", "Nobody", "Di"), "no_such_member"),
        (("merge", "Ann", "Nobody"), "no_such_member"),
        (("add", " "), "no_name"),
    ],
)
async def test_a_change_that_would_mix_people_up_is_refused(club, change, code):
    await club.hear(report(1, {"Guest": 500, "Bo": 0}))
    with pytest.raises(BadNotation) as refused:
        await club.edit(*change)
    assert refused.value.code == code


async def test_what_is_kept_ready_is_what_the_matches_come_to(club):
    chance = random.Random(1)
    reports = [
        report(
            chance.randrange(300),
            dict.fromkeys(chance.sample("ABCD", 3), 10 * version),
            day=version // 2 - chance.choice([0] * 20 + [9]),
            version=version,
            status=chance.choice(["over"] * 9 + ["playing"]),
        )
        for version in range(250)
    ]
    await club.hear(*reports)
    stored = await club.clubs.load(club.id)
    matches = await club.clubs.matches(club.id, stored.roster)
    assert stored.overview == Overview.of(matches, stored.roster)
    state = await club.state()
    assert len(state.chart.times) < 50 < len(matches) / 2
    assert state.chart.wins[-1] == [row.won for row in state.standings if row.played]


async def test_a_deal_in_mid_match_does_not_read_the_history(club, monkeypatch):
    await club.hear(report(1, {"Ann": 500, "Bo": 0}), report(2, {"Ann": 5}, status="playing"))
    with monkeypatch.context() as patch:
        patch.delattr(Documents, "load_parts")
        await club.hear(report(2, {"Ann": 50}, version=2, status="playing"))
    state = await club.state()
    assert (state.playing[0].sides[0].total, state.match_count) == (50, 1)


async def test_racing_reports_all_count(address):
    async with open_store(address) as store:
        clubs = ClubService(store.documents("club"))
        club = Circle(clubs, await clubs.create("Bergs", []))
        reports = [report(pad, {"Ann": 500, "Bo": 0}) for pad in range(8)]
        await asyncio.gather(*map(club.hear, reports * 2))
        assert await club.standings() == [("Ann", 8, 8), ("Bo", 8, 0)]
        assert len(await clubs.matches(club.id, (await clubs.load(club.id)).roster)) == 8


async def test_a_damaged_club_is_refused_and_named(store, caplog):
    await store.documents("club").save("bergs", '{"roster": ', revision=1)
    with pytest.raises(NoSuchClub, match="damaged"):
        await ClubService(store.documents("club")).load("bergs")
    assert "bergs" in caplog.text
