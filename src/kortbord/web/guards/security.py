"""What browsers are told to forbid, and which pages may open a socket."""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; script-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

_HEADERS = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=()"),
]


def protect(headers: MutableHeaders, *, is_https: bool) -> None:
    """Add the security headers. An answer may hold cards, so by default no cache keeps it."""
    headers.raw.extend(_HEADERS)
    headers.setdefault("cache-control", "no-store")
    if is_https:
        headers["strict-transport-security"] = "max-age=31536000"


def is_own_origin(connection: HTTPConnection, public_url: str | None) -> bool:
    """Whether a handshake comes from one of this server's pages, or from no page at all."""
    origin = connection.headers.get("origin")
    if origin is None:  # browsers always send it; bots need not
        return True
    scheme = origin.partition("://")[0]
    # A page cannot set either header on a socket, so both come from the browser or a proxy.
    hosts = [connection.headers.get(name) for name in ("host", "x-forwarded-host")]
    own = [public_url, *(f"{scheme}://{host}" for host in hosts if host)]
    return (site := _site(origin)) is not None and site in [_site(url) for url in own if url]


def _site(url: str) -> tuple[str, str | None, int] | None:
    try:
        parts = urlsplit(url)
        return parts.scheme, parts.hostname, parts.port or {"http": 80, "https": 443}[parts.scheme]
    except (KeyError, ValueError):
        return None
