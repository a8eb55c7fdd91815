"""Spreadsheets as answers."""

from datetime import date
from typing import Any, Literal

from starlette.requests import HTTPConnection
from starlette.responses import Response

from kortbord.web.rendering import language_of

_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
CSV: dict[int | str, dict[str, Any]] = {200: {"content": {_TYPES["csv"]: {}}}}
XLSX: dict[int | str, dict[str, Any]] = {200: {"content": {_TYPES["xlsx"]: {}}}}


def separator_of(connection: HTTPConnection) -> str:
    """Excel expects semicolons where the comma is the decimal sign."""
    return "," if language_of(connection) == "en" else ";"


def download(stem: str, extension: Literal["csv", "xlsx"], content: bytes) -> Response:
    """`stem` goes into a header, so it must be our own word and not a user's."""
    name = f"{stem}-{date.today()}.{extension}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(content, headers=headers, media_type=_TYPES[extension])
