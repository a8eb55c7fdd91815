"""Claims, and the browsers that open a seat."""

import pytest

from kortbord.tables.errors import Conflict, Forbidden, NotFound, Unauthorized
from kortbord.tables.model.people import access, seats
from tests.tables.rig import let_tasks_run

pytestmark = pytest.mark.anyio

TWO = ["human", "human"]


async def answer(player, claimant, approve=True):
    claim = (await claimant.state())["claim"]
    return await player.do(access.answer_claim, claim["id"], approve=approve)


@pytest.mark.parametrize("approve", [True, False])
async def test_a_claim_shows_no_cards_unless_approved(process, approve):
    host, guest, bystander = await process.seat("femhundra", ["human"] * 3)
    claimant = await host.claim(1)
    waiting = await claimant.state()
    assert (waiting["claiming"], waiting["seat"], waiting["view"]["hand"]) == (1, None, [])
    assert (waiting["claim"]["approvers"], (await bystander.state())["claims"]) == ([0, 1], [])

    with pytest.raises(Forbidden):
        await answer(bystander, claimant)
    await answer(host, claimant, approve)
    answered = await claimant.state()
    assert (answered == await guest.state()) == approve
    assert (answered["claiming"], bool(answered["view"]["hand"])) == (None, approve)
    assert answered["seats"][1]["browsers"] == 1 + approve


@pytest.mark.parametrize("seat", [0, 1], ids=["the host's", "a guest's"])
async def test_only_a_connected_owner_gives_a_seat_away(process, seat):
    players = await process.seat("femhundra", TWO)
    owner, other = players[seat], players[1 - seat]
    async with owner.connected():
        claimant = await other.claim(seat)
        assert (await other.state())["claims"] == []
        with pytest.raises(Forbidden) as refusal:
            await answer(other, claimant)
        assert (refusal.value.code, (await claimant.state())["seat"]) == ("owner_only", None)
        await answer(owner, claimant)
    assert (await claimant.state())["seat"] == seat


async def test_no_claim_voids_an_earlier_token(process):
    host, guest = await process.seat("femhundra", TWO)
    browsers = [host]
    for attempt in range(access.MOST_BROWSERS - 1):
        browsers.append(await guest.claim(0, f"browser {attempt}"))
        await answer(guest, browsers[-1])
    with pytest.raises(Conflict) as refusal:
        await guest.claim(0, "one too many")
    assert refusal.value.code == "too_many_browsers"
    assert {(await browser.state())["seat"] for browser in browsers} == {0}


async def test_claims_wait_side_by_side_and_each_can_be_cancelled(process):
    host, _ = await process.seat("femhundra", TWO)
    first, second = await host.claim(1, "first"), await host.claim(1, "second")
    codes = [(await claimant.state())["claim"]["code"] for claimant in (first, second)]
    assert [claim["code"] for claim in (await host.state())["claims"]] == codes

    await first.live.change(lambda table: access.cancel_claim(table, "first"))
    assert [claim["code"] for claim in (await host.state())["claims"]] == codes[1:]
    with pytest.raises(NotFound):
        await first.live.change(lambda table: access.cancel_claim(table, "first"))


async def test_claims_cannot_pile_up(process):
    host, _ = await process.seat("femhundra", TWO)
    for number in range(access.MOST_CLAIMS):
        await host.claim(1, str(number))
    with pytest.raises(Conflict):
        await host.claim(1)


async def test_a_lone_player_gets_back_in_once_the_old_browser_is_gone(process, clock):
    (host,) = await process.seat("femhundra", ["human", "casual"])
    async with host.connected():
        claimant = await host.claim(0)
        await clock.advance(300)
        assert (await claimant.state())["claim"]["granted_in_ms"] is None
    await clock.advance(59)
    assert (await claimant.state())["claim"]["granted_in_ms"] == 1000
    await clock.advance(2)
    assert process.published[-1]["seats"][0]["browsers"] == 2
    assert (await claimant.state())["seat"] == 0


@pytest.mark.parametrize("invites", [False, True], ids=["an empty seat", "a guest"])
async def test_no_claim_grants_itself_where_others_are_invited(process, clock, invites):
    host = await process.lay("femhundra", TWO)
    if invites:
        await host.invite("Guest")
    claimant = await host.claim(0)
    await clock.advance(600)
    assert (await claimant.state())["claiming"] == 0


async def test_the_owner_signs_other_browsers_out(process):
    host, guest = await process.seat("femhundra", TWO)
    claimant = await host.claim(1)
    await answer(host, claimant)
    state = await guest.do(access.sign_out_others, guest.key)
    assert (state["seats"][1]["browsers"], state["notices"][-1]["kind"]) == (1, "signed_out")
    with pytest.raises(Unauthorized):
        await claimant.play("draw")


async def test_a_latecomer_takes_a_bot_s_seat_once_the_host_allows_it(process, clock):
    host, guest = await process.seat("femhundra", [*TWO, "casual"])
    late, later = await host.claim(2, "late", "guest 1"), await host.claim(2, "later", "Bo")
    with pytest.raises(Forbidden):
        await answer(guest, late)
    await answer(host, late)
    state = await late.state()
    assert (state["seat"], len(state["view"]["hand"])) == (2, 7)
    assert (state["seats"][2]["name"], state["seats"][2]["level"]) == ("guest 1 2", None)
    assert (await later.state())["claiming"] is None

    for player in (host, guest):
        await player.play("draw")
        await player.discard()
    await clock.advance(30)
    assert "draw" in (await late.state())["legal_moves"]


async def test_a_latecomer_who_is_beaten_to_a_seat_does_not_ask_for_its_new_owner_s(process):
    (host,) = await process.seat("femhundra", ["human", "casual"])
    await answer(host, await host.claim(1, "late", "Bo"))
    with pytest.raises(Conflict) as refusal:
        await host.claim(1, "later", "Eva")
    assert (refusal.value.code, (await host.state())["claims"]) == ("seat_taken", [])


async def test_a_bot_that_is_thinking_does_not_move_for_a_latecomer(process, clock):
    process.thinkers.may_answer.clear()
    (host,) = await process.seat("femhundra", ["casual", "human"])
    await clock.advance(5)
    await answer(host, await host.claim(0, name="Bo"))
    process.thinkers.may_answer.set()
    await clock.advance(5)
    assert (await host.state())["view"]["log"] == []


async def test_a_claim_does_not_outlive_the_seat_s_owner(process):
    host, guest = await process.seat("femhundra", TWO)
    claimant = await host.claim(1)
    await guest.do(seats.leave)
    await let_tasks_run()
    assert (await claimant.state())["claiming"] is None
