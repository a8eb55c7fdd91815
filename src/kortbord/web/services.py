"""How a route reaches what the whole server shares."""

from typing import cast

from starlette.requests import HTTPConnection

from kortbord.web.live import Hub
from kortbord.web.serving.addresses import http_url, is_this_machine, network_host
from kortbord.web.settings import Settings


def settings_of(connection: HTTPConnection) -> Settings:
    """The server's settings."""
    return cast(Settings, connection.app.state.settings)


def has_server(connection: HTTPConnection) -> bool:
    """False in the static app, where nobody else can be reached."""
    return cast(bool, connection.app.state.has_server)


def hub_of(connection: HTTPConnection) -> Hub:
    """The server's live sockets."""
    return cast(Hub, connection.app.state.hub)


def public_url(connection: HTTPConnection, path: str) -> str:
    """A link to `path` that works on someone else's phone, even if the asker is on localhost."""
    settings, url = settings_of(connection), connection.url
    if settings.public_url:
        return settings.public_url.rstrip("/") + path
    if is_this_machine(url.hostname or "") and (host := network_host(settings.host)):
        return http_url(host, settings.port) + path
    return f"{'https' if url.is_secure else 'http'}://{url.netloc}{path}"
