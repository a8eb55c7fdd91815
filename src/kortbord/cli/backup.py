"""`kortbord backup`: a safe copy of a database that may be in use."""

import time
from pathlib import Path
from typing import Annotated

import typer

from kortbord.cli.arguments import say
from kortbord.cli.serve import DatabaseOption
from kortbord.core.text import Text


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="The copy to make, or a folder for it.", show_default="kortbord-DATE-TIME.db"
        ),
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """Copy the SQLite database safely, also while the server runs."""
    from kortbord.storage.engines import describe, parse_address
    from kortbord.storage.upkeep import back_up
    from kortbord.web.settings import Settings

    url = parse_address(Settings.from_environment(database=database).database)
    target = file or Path()
    if target.is_dir():
        target /= time.strftime("kortbord-%Y%m%d-%H%M%S.db")
    back_up(url, target)
    say(Text("Copied {database} to {file}.", database=describe(url), file=str(target)))
