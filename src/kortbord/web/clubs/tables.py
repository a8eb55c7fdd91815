"""Carrying word from the tables to their clubs, without holding up a move.

A report that is lost is made again when the table is next loaded, or the club next opened.
"""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from typing import cast

from starlette.requests import HTTPConnection

from kortbord.clubs.document import Club
from kortbord.clubs.service import ClubService
from kortbord.core.errors import KortbordError
from kortbord.match.report import MatchReport
from kortbord.tables.errors import Busy, NotFound
from kortbord.tables.runtime.service import Tables

ASK_FOR_SECONDS = 30 * 24 * 60 * 60


class TableReports:
    def __init__(self, tables: Tables, clubs: ClubService) -> None:
        self._tables = tables
        self._clubs = clubs
        self._under_way: dict[asyncio.Task[None], str] = {}
        tables.on_progress = self._start

    async def up_to_date(self, club_id: str) -> Club:
        """The club, once it has heard from each of its tables that was lately being played."""
        if pending := [task for task, club in self._under_way.items() if club == club_id]:
            await asyncio.wait(pending)
        club = await self._clubs.load(club_id)
        since = time.time() - ASK_FOR_SECONDS
        asked = [it.report for it in club.playing if it.report.kind == "table" and it.at > since]
        reports = [report for last in asked for report in await self._reports_since(last)]
        return await self._clubs.record(club_id, reports) if club.has_news(reports) else club

    async def close(self) -> None:
        self._tables.on_progress = lambda club_id, table_id: None
        await asyncio.gather(*self._under_way)

    async def _reports_since(self, last: MatchReport) -> list[MatchReport]:
        try:
            reports = await self._tables.reports(last.id)
        except NotFound:
            return [replace(last, status="abandoned")]
        except Busy:
            return []
        return reports[last.number :]

    def _start(self, club_id: str, table_id: str) -> None:
        task = asyncio.create_task(self._pass_on(club_id, table_id))
        self._under_way[task] = club_id
        task.add_done_callback(self._under_way.pop)

    async def _pass_on(self, club_id: str, table_id: str) -> None:
        with suppress(KortbordError):
            await self._clubs.record(club_id, await self._tables.reports(table_id))


async def current_club(connection: HTTPConnection, club_id: str) -> Club:
    return await cast(TableReports, connection.app.state.table_reports).up_to_date(club_id)
