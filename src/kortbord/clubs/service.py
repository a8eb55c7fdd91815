"""Keeping clubs in a store. Nothing is cached, so any number of servers can share them."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from functools import reduce

from pydantic import TypeAdapter, ValidationError

from kortbord.clubs.archive import ClubArchive
from kortbord.clubs.document import Club, EditKind
from kortbord.clubs.matches import ClubMatch
from kortbord.clubs.roster import Roster
from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.match.report import MatchReport
from kortbord.scorepad.names import checked_names
from kortbord.store import DocumentStore

log = logging.getLogger(__name__)

_DOCUMENT = TypeAdapter(Club)


class NoSuchClub(KortbordError):
    """A link that leads to no club, to a damaged one, or to no match of it."""


class ClubService:
    def __init__(self, store: DocumentStore, now: Callable[[], float] = time.time) -> None:
        self._store = store
        self._now = now

    async def create(self, title: str, names: list[str]) -> str:
        """Store a new club. Its id is all that it takes to change it, so it cannot be guessed."""
        club = Club(reduce(Roster.add, checked_names(names), Roster("").retitle(title)))
        club_id = secrets.token_hex(12)
        await self._store.save(club_id, _DOCUMENT.dump_json(club).decode(), revision=club.version)
        return club_id

    async def load(self, club_id: str) -> Club:
        stored = await self._store.load(club_id)
        if stored is None:
            cause = Text("There is no club at this link. Check that all of it was copied.")
            raise NoSuchClub("no_such_club", cause)
        try:
            return _DOCUMENT.validate_json(stored[1])
        except ValidationError as error:
            log.error("Club %s is damaged: %s", club_id, error.errors()[0]["msg"])
            cause = Text("This club is damaged. Ask whoever runs the server.")
            raise NoSuchClub("damaged_club", cause) from error

    async def matches(
        self, club_id: str, roster: Roster, preset: str | None = None, year: int | None = None
    ) -> list[ClubMatch]:
        """The finished matches, oldest first, of one game or year if that is asked."""
        archive = ClubArchive(await self._store.load_parts(club_id))
        matches = await asyncio.to_thread(archive.in_order, roster)
        return [
            match
            for match in matches
            if preset in (None, match.report.preset) and year in (None, match.day.year)
        ]

    async def record(self, club_id: str, reports: list[MatchReport]) -> Club:
        def apply(club: Club, archive: ClubArchive) -> None:
            for report in reports:
                club.record(report, archive, self._now())

        return await self._change(club_id, apply, lambda club: club.needs_archive(reports))

    async def edit(self, club_id: str, kind: EditKind, change: Callable[[Club], Roster]) -> Club:
        return await self._change(
            club_id, lambda club, archive: club.edit(kind, change(club), archive)
        )

    async def amend(
        self, club_id: str, key: str, is_left_out: bool | None, at: float | None
    ) -> Club:
        def apply(club: Club, archive: ClubArchive) -> None:
            if archive.get(key) is None and all(match.key != key for match in club.playing):
                raise NoSuchClub("no_such_match", Text("This club has no such match."))
            club.edit("match", club.roster.amend(key, is_left_out, at), archive)

        return await self._change(club_id, apply)

    async def undo(self, club_id: str, version: int) -> Club:
        return await self._change(club_id, lambda club, archive: club.undo(version, archive))

    async def _change(
        self,
        club_id: str,
        apply: Callable[[Club, ClubArchive], None],
        needs_archive: Callable[[Club], bool] = lambda club: True,
    ) -> Club:
        """The document and its parts are stored as one. Whoever loses a race starts again."""
        while True:
            club = await self.load(club_id)
            parts = await self._store.load_parts(club_id) if needs_archive(club) else []
            before, archive = club.version, ClubArchive(parts)
            await asyncio.to_thread(apply, club, archive)  # a recount must not hold up the tables
            if club.version == before:
                return club
            club.version = before + 1
            body = _DOCUMENT.dump_json(club).decode()
            if await self._store.save(club_id, body, revision=club.version, parts=archive.changed):
                return club
