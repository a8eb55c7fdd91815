"""`kortbord prune`: the only way that anything leaves the database."""

import time
from functools import partial
from typing import Annotated

import typer

from kortbord.cli.arguments import say, words
from kortbord.cli.serve import DatabaseOption
from kortbord.core.text import Text

_DAY = 24 * 60 * 60


def prune(
    older_than: Annotated[
        int, typer.Option(metavar="DAYS", min=1, max=36_500, help="Days since the last change.")
    ],
    pads: Annotated[bool, typer.Option("--pads", help="Remove old score pads too.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Remove the tables at which nothing has happened for a long time."""
    from kortbord.cli.terminal.screen import progress_bar
    from kortbord.storage.engines import parse_address
    from kortbord.storage.upkeep import remove_old
    from kortbord.web.settings import Settings

    url = parse_address(Settings.from_environment(database=database).database)
    before = time.time() - older_than * _DAY
    with progress_bar() as bar:
        track = partial(bar.track, description=words(Text("Removing")))
        remove = partial(remove_old, url, before=before, dry_run=dry_run, track=track)
        counts = [Text.plural("{n} table", "{n} tables", remove("table"))]
        if pads:
            counts.append(Text.plural("{n} score pad", "{n} score pads", remove("pad")))
    what = Text.join(counts)
    say(Text("Would remove {what}.", what=what) if dry_run else Text("Removed {what}.", what=what))
