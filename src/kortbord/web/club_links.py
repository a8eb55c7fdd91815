"""How the routes of tables and pads reach the clubs."""

from typing import cast

from starlette.requests import HTTPConnection

from kortbord.clubs.service import ClubService


def clubs_of(connection: HTTPConnection) -> ClubService:
    return cast(ClubService, connection.app.state.clubs)


async def checked_club(connection: HTTPConnection, club: str | None) -> str | None:
    """The club that a new table or pad is to count for, or a refusal if there is no such club."""
    if club is not None:
        await clubs_of(connection).load(club)
    return club
