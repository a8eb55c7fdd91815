"""`kortbord site`: the app that needs no server."""

from pathlib import Path
from typing import Annotated

import typer

from kortbord.cli.arguments import say
from kortbord.core.text import Text


def site(
    folder: Annotated[
        Path, typer.Argument(help="A new or empty folder, or one with an earlier build.")
    ],
) -> None:
    """Write an app for any HTTPS host, which then plays offline."""
    from kortbord.static_app.build import write_site
    from kortbord.static_app.downloads import Downloads

    size = write_site(folder, Downloads(say))
    say(
        Text(
            "Wrote the app to {folder} ({size} MB). Put that folder on any HTTPS host.",
            folder=str(folder),
            size=f"{size / 1e6:.1f}",
        )
    )
