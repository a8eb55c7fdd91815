"""What a table tells its club."""

import pytest

from kortbord.tables.model.people import lobby, seats
from kortbord.tables.model.play import dealing
from tests.tables.rig import in_phase, play_until

pytestmark = pytest.mark.anyio


async def test_a_club_hears_of_each_deal_and_match_but_not_of_each_move(process, clock):
    heard = []
    process.tables.on_progress = lambda club, table: heard.append((club, table))
    (host,) = await process.seat("golf-6", ["human", "random"], options={"holes": 1})
    await host.do(lobby.count_for, "ours")
    over = await play_until([host], clock, in_phase("over"))
    assert (heard, over["club"]) == ([("ours", host.table)] * 2, "ours")

    await host.do(dealing.ask_rematch)
    await host.do(seats.rename, "Eva")
    await host.do(seats.end)
    assert len(heard) == 5
    first, second = await process.tables.reports(host.table)
    assert (first.status, second.status, second.number) == ("over", "abandoned", 1)
    assert [(side.names, side.bots) for side in first.sides] == [(("Host",), ()), ((), ("Vega",))]
    assert [side.best_deal for side in first.sides] == over["totals"]
    assert [seat for seat, side in enumerate(first.sides) if side.has_won] == over["winners"]


async def test_the_club_s_link_is_shown_only_to_players(process):
    host, _ = await process.seat("golf-6", ["human", "human"])
    await host.do(lobby.count_for, "ours")
    assert ((await host.state())["club"], process.frames[-1]["club"]) == ("ours", None)
