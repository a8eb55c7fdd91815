"""Tables in a chosen position, put straight into a running server's database.

The deals are real ones: secrets are tried in order until a shuffle leads to the position.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import get_args

import pytest

import kortbord
from kortbord.games.deal import Deal
from kortbord.match.records import Proof
from kortbord.storage import open_store
from kortbord.tables.model import documents
from kortbord.tables.model.people import tokens
from tests.servers import Server

Policy = Callable[[Deal, int], str]
MOST_SHUFFLES = 300
MOST_MOVES = 150


@dataclass
class Staged:
    """A stored table. `deal` is its position, and `tokens` has an entry for each seat."""

    id: str
    tokens: list[str]
    deal: Deal

    def link(self, seat: int | None = None) -> str:
        """A seat's personal link, or without a seat the invitation."""
        return f"/t/{self.id}" + ("" if seat is None else f"#{self.tokens[seat]}")

    def refusal(self, seat: int, move: str) -> str:
        """The engine's sentence against a move in this position."""
        with pytest.raises(kortbord.IllegalMove) as refused:
            self.deal.copy().play(seat, move)
        return str(refused.value.text)


def offered(deal: Deal, seat: int) -> list[str]:
    return [str(move) for move in deal.legal_moves(seat)]


def prefer(*verbs: str) -> Policy:
    """Plays the first legal move with the earliest of these verbs, or else the first of all."""

    def choose(deal: Deal, seat: int) -> str:
        moves = offered(deal, seat)
        return next((move for verb in verbs for move in moves if move.startswith(verb)), moves[0])

    return choose


def stage(
    server: Server,
    preset: str = "femhundra",
    seats: tuple[str, ...] = ("Eva", "Bo"),
    *,
    until: Callable[[Deal], object] = lambda deal: True,
    policy: Policy | None = None,
    **options: object,
) -> Staged:
    """A first deal, played by `policy` until it fits. A seat is a name or a bot's level."""
    rules = kortbord.rules(preset, **options)
    policy = policy or prefer("draw", "meld", "add", "discard")
    secret, deal = _find_position(rules, len(seats), policy, until)
    moves = [(event.seat, event.move.text) for event in deal.events]
    staged = Staged(tokens.new_table_id(), [tokens.new_token() for _ in seats], deal)
    document = documents.TableDocument(
        rules=rules.to_dict(),
        title=None,
        settings=documents.TableSettings(),
        seats=[_seat(index, who, staged.tokens[index]) for index, who in enumerate(seats)],
        needs_start=False,
        deal=documents.CurrentDeal(0, secret, [], moves),
    )
    document.timing.moved_at = time.time()
    # Playwright's event loop occupies this thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, _store(server, staged.id, document)).result()
    return staged


def _find_position(rules, players: int, policy: Policy, until) -> tuple[str, Deal]:
    for secret in map(str, range(MOST_SHUFFLES)):
        deal = Deal(rules, players, Proof(secret).seed)
        while not deal.is_over and len(deal.events) < MOST_MOVES:
            if until(deal):
                return secret, deal
            deal.play(deal.to_act[0], policy(deal, deal.to_act[0]))
    raise AssertionError("no shuffle led to that position")


def _seat(index: int, who: str, token: str) -> documents.Seat:
    if who in get_args(documents.Level):
        return documents.Seat(name=f"Bot {index}", level=who)
    keys = [tokens.key_of(token)]
    return documents.Seat(name=who, keys=keys, is_host=index == 0, seen_at=time.time())


async def _store(server: Server, table: str, document: documents.TableDocument) -> None:
    async with open_store(str(server.settings["database"])) as store:
        assert await store.documents("table").save(table, documents.dump(document), revision=1)
