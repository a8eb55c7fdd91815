"""`kortbord serve`: the card table."""

import io
import sys
from typing import Annotated

import typer

from kortbord.cli.arguments import say
from kortbord.cli.build import build_name
from kortbord.core.text import Text

# Solid where there is colour, and still a picture where there is none.
_LIGHT_SQUARE = typer.style("##", bg="bright_white", reset=False) + typer.style(
    "", bg="black", reset=False
)

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="An SQLite file, sqlite:///PATH or postgresql://USER@HOST/NAME.",
        show_default="SQLite in your data folder",
    ),
]


def serve(
    host: Annotated[
        str | None,
        typer.Option(help="0.0.0.0 lets in phones on your network.", show_default="127.0.0.1"),
    ] = None,
    port: Annotated[
        int | None, typer.Option(help="0 picks a free port.", show_default="8500")
    ] = None,
    database: DatabaseOption = None,
    metrics: Annotated[bool, typer.Option("--metrics", help="Serve /metrics too.")] = False,
) -> None:
    """Start the card table."""
    from kortbord.storage.engines import describe, open_engine, parse_address
    from kortbord.storage.ownership import sole_server
    from kortbord.web.app import create_app
    from kortbord.web.serving import server
    from kortbord.web.serving.addresses import http_url, local_host
    from kortbord.web.settings import Settings

    settings = Settings.from_environment(
        host=host, port=port, database=database, metrics=metrics or None
    )
    url = parse_address(settings.database)
    with sole_server(url) as post_address, server.listen(settings) as listener:
        open_engine(url).dispose()  # a bad database fails here in one line, not inside Uvicorn
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        post_address(http_url(local_host(settings.host), settings.port))
        app = create_app(settings)
        _show_addresses(settings.host, settings.port, settings.public_url)
        if build_name() == "interpreted":
            say(Text("Kortbord was installed without compiling, so its experts are weaker."))
        say(Text("Games are kept in {database}. Ctrl-C stops the server.", database=describe(url)))
        server.run(app, listener, settings)


def _show_addresses(host: str, port: int, public_url: str | None) -> None:
    from kortbord.web.serving.addresses import http_url, local_host, network_host

    say(Text("Kortbord is open at {url}", url=http_url(local_host(host), port)))
    if public_url:
        say(Text("Guests open {url}", url=public_url))
    elif reachable := network_host(host):
        url = http_url(reachable, port)
        say(Text("On this network, open {url} or scan the code:", url=url))
        _show_qr_code(url)
    elif local_host(host) != host:
        say(Text("This computer is on no network, so nobody else can join."))
    else:
        say(Text("To let phones on your network join, start it with --host 0.0.0.0"))


def _show_qr_code(url: str) -> None:
    import segno

    code, picture = segno.make_qr(url), io.StringIO()
    if "utf" in sys.stdout.encoding.lower():
        code.terminal(picture, compact=True, border=2)
    else:
        for row in code.matrix_iter(border=2):
            print("".join("  " if is_dark else _LIGHT_SQUARE for is_dark in row), file=picture)
    for line in picture.getvalue().splitlines():
        # The picture assumes light on dark, and not every camera reads a negative.
        typer.secho(line, fg="bright_white", bg="black")
