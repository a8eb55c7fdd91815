"""The ways a table refuses, apart from the game's own errors."""

from kortbord.core.errors import KortbordError


class NotFound(KortbordError):
    """There is no such table, seat or finished deal."""


class Damaged(NotFound):
    """A table is stored, but cannot be read. Its `__cause__` says why."""


class Unauthorized(KortbordError):
    """The token is missing or opens no seat at this table."""


class Forbidden(KortbordError):
    """The caller has a seat, but may not do this."""


class Conflict(KortbordError):
    """The request does not fit the table as it now stands: stale, too early or full."""


class Invalid(KortbordError):
    """The request could never be granted, such as a blank name."""


class TooOften(KortbordError):
    """This seat has done that too often, and must wait a little."""


class Busy(KortbordError):
    """The server cannot do this now, but may in a moment."""
