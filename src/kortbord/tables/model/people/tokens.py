"""Table ids and seat tokens. A table keeps only a token's key, which cannot open the seat."""

import secrets
from hashlib import sha256

# No letters that look like digits or like each other: these links get read aloud and typed.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 14


def new_table_id() -> str:
    """An id of 69 random bits. Knowing it is what lets one join or watch."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def new_token() -> str:
    """192 random bits, in letters that fit a header, a URL fragment and a socket subprotocol."""
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """The token's hash. A token is too random to be guessed, so it needs no salt or stretching."""
    return sha256(token.encode(errors="replace")).hexdigest()
