"""How much one address may ask of the server."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Network

from starlette.requests import HTTPConnection

from kortbord.core.text import Text
from kortbord.web.refusals import Refusal
from kortbord.web.serving.addresses import parse_ip
from kortbord.web.settings import Settings

BURST_SECONDS = 30
"""This many seconds' requests may come at once, as when a whole party opens one link."""

_REMEMBERED_ADDRESSES = 50_000


class Allowance:
    """A token bucket per address: `size` uses at once, filling up again in `seconds`."""

    def __init__(
        self, size: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._size = size
        self._per_second = size / seconds
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, address: str) -> int:
        """Use one and return 0, or return the seconds until there is one to use."""
        now = self._clock()
        left, then = self._buckets.pop(address, (self._size, now))
        left = min(self._size, left + (now - then) * self._per_second)
        self._buckets[address] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _REMEMBERED_ADDRESSES:
            self._buckets.popitem(last=False)
        return 0 if left >= 1 else math.ceil((1 - left) / self._per_second)


class Limits:
    """One process's count of requests, creations and sockets. Going over raises a `Refusal`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._requests = Allowance(settings.requests_per_second * BURST_SECONDS, BURST_SECONDS)
        self._creations = Allowance(settings.creations_per_hour, 3600)
        self._sockets: Counter[str] = Counter()

    def count_request(self, connection: HTTPConnection) -> None:
        """Count any request or handshake."""
        address = self._settings.requests_per_second and _counted_address(connection)
        if address and (wait := self._requests.take(address)):
            text = Text("Too many requests from your network. Wait a moment and try again.")
            raise Refusal(429, "too_many_requests", text, headers={"Retry-After": str(wait)})

    def count_creation(self, connection: HTTPConnection) -> None:
        """Count a new table or pad."""
        address = self._settings.creations_per_hour and _counted_address(connection)
        if address and (wait := self._creations.take(address)):
            text = Text("Too many new tables and score pads from your network. Try again later.")
            raise Refusal(429, "too_many_tables", text, headers={"Retry-After": str(wait)})

    @contextmanager
    def counting_socket(self, connection: HTTPConnection) -> Iterator[None]:
        """Count a socket for as long as it is open."""
        address = self._settings.sockets_per_address and _counted_address(connection)
        if not address:
            yield
            return
        if self._sockets[address] >= self._settings.sockets_per_address:
            text = Text("Too many open tables on your network. Close some and try again.")
            raise Refusal(429, "too_many_sockets", text)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


async def count_creation(connection: HTTPConnection) -> None:
    """The dependency of every route that makes a new document."""
    limits: Limits = connection.app.state.limits
    limits.count_creation(connection)


def _counted_address(connection: HTTPConnection) -> str | None:
    """Whom to count against: nobody for loopback, and the whole /64 of an IPv6 household."""
    client = connection.client
    return None if client is None else _household(client.host)


@lru_cache(maxsize=4096)
def _household(host: str) -> str | None:
    address = parse_ip(host)
    if address is None or address.is_loopback:
        return None
    return str(address if address.version == 4 else IPv6Network((int(address), 64), strict=False))
