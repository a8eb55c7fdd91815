"""Bots' moves, hints and reviews. Each starts from what one seat may know."""

import logging
from functools import partial

from kortbord.bots import bot
from kortbord.bots.hints import Hint, hint
from kortbord.bots.review import Mistake, review_deal
from kortbord.core.view import View
from kortbord.games.deal import Deal
from kortbord.tables.errors import Busy
from kortbord.tables.model.documents import Level
from kortbord.tables.runtime.workers import Workers

log = logging.getLogger(__name__)

_REVIEW_TIME = 4
"""A review judges a whole deal, in the time of this many moves."""


class Thinkers:
    """The tables' bots. Reviews are long, so they have workers of their own."""

    def __init__(self, players: Workers, reviewer: Workers, seconds: float) -> None:
        self._seconds = seconds
        self._players = players
        self._reviewer = reviewer

    async def choose(self, level: Level, view: View) -> str | None:
        """A bot's move, or None to let a call go. A bot that fails is replaced by a simpler one."""
        if len(view.legal_moves) == 1 and view.to_act[0] == view.seat:
            return view.legal_moves[0].text
        try:
            if level == "expert":
                return await self._players.run(partial(_choose, level, view), self._seconds)
            return _choose(level, view, self._seconds)
        except Busy:
            return await self.choose("casual", view)
        except Exception:
            if level == "random":
                raise
            log.exception("The %s bot failed", level)
            return await self.choose("casual" if level == "expert" else "random", view)

    async def hint(self, view: View) -> Hint:
        if len(view.legal_moves) == 1:
            return _hint(view, 0.0)
        return await self._players.run(partial(_hint, view), self._seconds)

    async def review(self, deal: Deal, seat: int) -> list[Mistake]:
        return await self._reviewer.run(partial(_review, deal, seat), self._seconds * _REVIEW_TIME)

    def close(self) -> None:
        self._players.close()
        self._reviewer.close()


def _choose(level: Level, view: View, seconds: float) -> str | None:
    move = bot(level, think=seconds).choose(view)
    if move is None and not all(legal.is_call for legal in view.legal_moves):
        raise ValueError("only a call can be let go")
    return None if move is None else move.text


def _hint(view: View, seconds: float) -> Hint:
    return hint(view, think=seconds)


def _review(deal: Deal, seat: int, seconds: float) -> list[Mistake]:
    return review_deal(deal, seat, think=seconds)
