"""The `kortbord` command, with one module for each subcommand."""

import io
import sys
from typing import Annotated, NoReturn

import typer

import kortbord
from kortbord.cli import (
    arena,
    backup,
    count,
    play,
    prune,
    replay,
    review,
    rules,
    score,
    serve,
    site,
)
from kortbord.cli.arguments import words
from kortbord.cli.build import build_name
from kortbord.core.errors import KortbordError
from kortbord.core.text import Text

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve.serve)
app.command()(site.site)
app.command()(play.play)
app.command()(rules.rules)
app.command()(count.count)
app.command()(score.score)
app.command()(replay.replay)
app.command()(review.review)
app.command()(arena.arena)
app.command()(backup.backup)
app.command()(prune.prune)


@app.callback(invoke_without_command=True)
def _options(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Show the version, and whether it is compiled.")
    ] = False,
) -> None:
    """A card table for Femhundra, Danish 500, 500 Rum, Five Hundred and Golf."""
    if version:
        print(f"kortbord {kortbord.__version__} ({build_name()})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> NoReturn:
    """Run a command. Bad input ends it with one line on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack ♥ or å
    try:
        status = app(prog_name="kortbord", standalone_mode=False)
    except KortbordError as error:
        _fail(words(error.text), 1)
    except typer.Abort:
        sys.exit(130)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)
    except OSError as error:
        place = error.filename or "kortbord"
        _fail(words(Text("{place}: {fault}", place=str(place), fault=error.strerror or "")), 1)
    sys.exit(status if isinstance(status, int) else 0)


def _fail(message: str, status: int) -> NoReturn:
    print(" ".join(message.split()), file=sys.stderr)
    sys.exit(status)
