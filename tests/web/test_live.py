import asyncio

import pytest
from starlette.websockets import WebSocket

from kortbord.web.live import BACKLOG, Hub
from tests.servers import PATIENCE_SECONDS

pytestmark = pytest.mark.anyio


class Phone:
    """The far end of a socket, with room for one unread message."""

    def __init__(self, hub, viewer=None, current=None):
        self._up, self._down = asyncio.Queue(), asyncio.Queue(1)
        self._up.put_nowait({"type": "websocket.connect"})
        websocket = WebSocket({"type": "websocket"}, self._up.get, self._deliver)
        self.stream = asyncio.create_task(hub.stream(websocket, "topic", current or first, viewer))

    async def _deliver(self, event):
        if "text" in event:
            await self._down.put(event["text"])

    async def read(self):
        return await asyncio.wait_for(self._down.get(), PATIENCE_SECONDS)

    def say(self, text):
        self._up.put_nowait({"type": "websocket.receive", "text": text})

    async def leave(self):
        self._up.put_nowait({"type": "websocket.disconnect", "code": 1001})
        await self.stream


async def first():
    return 1, "first"


@pytest.fixture
async def hub():
    return Hub()


async def test_each_viewer_gets_its_own_message_rendered_once(hub):
    phones, rendered = [Phone(hub, seat) for seat in (0, 0, 1)], []
    assert [await phone.read() for phone in phones] == ["first"] * 3

    hub.publish("topic", 2, lambda seat: rendered.append(seat) or f"for {seat}")
    hub.publish("other topic", 2, rendered.append)
    assert [await phone.read() for phone in phones] == ["for 0", "for 0", "for 1"]
    assert sorted(rendered) == [0, 1]

    await phones[2].leave()
    assert hub.viewers("topic") == {0}
    await asyncio.gather(phones[0].leave(), phones[1].leave())
    assert hub.topics() == []


async def test_changes_during_the_first_read_are_neither_missed_nor_sent_out_of_order(hub):
    async def current():
        for revision, message in [(4, "older"), (5, "current"), (5, "a visitor"), (6, "newer")]:
            hub.publish("topic", revision, lambda _, message=message: message)
        return 5, "current"

    phone = Phone(hub, current=current)
    assert [await phone.read() for _ in range(3)] == ["current", "a visitor", "newer"]
    await phone.leave()


async def test_a_client_that_stops_reading_holds_nobody_up_and_catches_up_later(hub):
    asleep, awake = Phone(hub), Phone(hub)
    assert await awake.read() == "first"
    for revision in range(2, 1000):
        hub.publish("topic", revision, lambda _, revision=revision: str(revision))
        assert await awake.read() == str(revision)

    missed = [await asleep.read()]
    while missed[-1] != "999":
        missed.append(await asleep.read())
    assert len(missed) <= BACKLOG + 2  # one was waiting to be read, and one was being sent
    await asyncio.gather(asleep.leave(), awake.leave())


async def test_several_clients_that_stop_reading_at_once_hold_nobody_up(hub):
    phones = [Phone(hub) for _ in range(12)]
    for revision, readers in [(1, phones), (2, phones[6:]), (3, phones[6:]), (4, phones[6:])]:
        expected = "first" if revision == 1 else str(revision)
        hub.publish("topic", revision, lambda _, expected=expected: expected)
        assert [await phone.read() for phone in readers] == [expected] * len(readers)

    for phone in phones[:6]:
        assert [await phone.read() for _ in range(3)] == ["2", "3", "4"]
    await asyncio.gather(*(phone.leave() for phone in phones))


async def test_ping_is_answered_and_other_messages_are_ignored(hub):
    phone = Phone(hub)
    phone.say("{not a move")
    phone.say("ping")
    assert [await phone.read(), await phone.read()] == ["first", "pong"]
    await phone.leave()
