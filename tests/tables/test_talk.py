import json

import pytest

from kortbord.language import translations
from kortbord.tables.errors import Conflict, Forbidden, Invalid, TooOften
from kortbord.tables.model.people import lobby, talk
from kortbord.tables.views.snapshot import Snapshot

pytestmark = pytest.mark.anyio

TWO = ["human", "human"]


async def test_talk_reaches_everyone_as_typed_and_makes_nothing_stale(process):
    host = await process.lay("femhundra", TWO, needs_start=True)
    guest = await host.invite("Guest")
    version = (await host.state())["version"]
    for _ in range(2):
        await guest.do(talk.say_text, " <b>{name}</b>\n%s ", "once")
    assert [(said["name"], said["text"]) for said in process.published[-1]["talk"]] == [
        ("Guest", "<b>{name}</b> %s")
    ]
    await host.do(lobby.arrange, [0, 1], version)
    version = (await host.do(lobby.start, "casual"))["version"]
    await guest.do(talk.say_phrase, "party")
    await host.play("draw", version)


async def test_each_reads_a_phrase_in_their_own_language(process):
    host, _ = await process.seat("femhundra", TWO)
    await host.do(talk.say_phrase, "good_luck")
    swedish = await host.live.read(lambda table: Snapshot(table).state(None, translations("sv")))
    assert json.loads(swedish)["talk"][0]["text"] == "Lycka till!"


async def test_talk_has_limits_of_length_rate_and_number(process, clock):
    host, guest = await process.seat("femhundra", TWO)
    for text in (" \u200b", "x" * 141):
        with pytest.raises(Invalid):
            await host.do(talk.say_text, text)
    for _ in range(5):
        for _ in range(5):
            await host.do(talk.say_text, "x" * 140)
        with pytest.raises(TooOften):
            await host.do(talk.say_phrase, "hello")
        state = await guest.do(talk.say_phrase, "hello")
        await clock.advance(10)
    assert len(state["talk"]) == 20


async def test_with_text_off_only_phrases_and_emoji_are_said(process):
    host, guest = await process.seat("femhundra", TWO)
    await guest.do(talk.say_text, "rude")
    await host.do(lobby.change_settings, {"free_text": False})
    with pytest.raises(Forbidden):
        await guest.do(talk.say_text, "ruder")
    with pytest.raises(Invalid):
        await guest.do(talk.say_phrase, "ruder")
    assert [said["text"] for said in (await guest.do(talk.say_phrase, "sad"))["talk"]] == ["😢"]


async def test_only_an_awaited_player_is_nudged_and_not_often(process, clock):
    host, guest = await process.seat("femhundra", TWO)
    with pytest.raises(Conflict):
        await host.do(talk.say_phrase, "nudge", 1)
    (nudge,) = (await guest.do(talk.say_phrase, "nudge"))["talk"]
    assert (nudge["to"], nudge["text"]) == (0, "Your turn, Host!")
    await clock.advance(19)
    with pytest.raises(TooOften):
        await guest.do(talk.say_phrase, "nudge", 0)


async def test_talk_follows_its_speaker_to_a_new_seat(process):
    host = await process.lay("femhundra", ["human"] * 3)
    guest = await host.invite("Guest")
    said = await guest.do(talk.say_phrase, "hello")
    state = await host.do(lobby.arrange, [1, 0, "human"], said["version"])
    assert state["talk"][0]["seat"] == 0
