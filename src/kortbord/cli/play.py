"""`kortbord play`: a match against bots."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kortbord.bots import LEVELS, bot
from kortbord.cli.arguments import RULES_HELP, SetOption, rules_from, say
from kortbord.cli.interrupts import interruptible, uninterrupted
from kortbord.core.errors import InvalidRules
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.match import Match

if TYPE_CHECKING:
    from kortbord.cli.terminal.saves import Game

PlayersOption = Annotated[
    int | None, typer.Option(metavar="N", help="Seats at the table.", show_default=False)
]
ThinkOption = Annotated[
    float | None, typer.Option(metavar="SECONDS", help="An expert's time for each decision.")
]
SeedOption = Annotated[int | None, typer.Option(metavar="N", help="Gives the same cards again.")]


def play(
    source: Annotated[str | None, typer.Argument(metavar="RULES", help=RULES_HELP)] = None,
    players: PlayersOption = None,
    bots: Annotated[
        str | None, typer.Option(metavar="LEVEL", help=", ".join(LEVELS), show_default="casual")
    ] = None,
    seed: SeedOption = None,
    think: ThinkOption = None,
    resume: Annotated[
        bool,
        typer.Option(
            "--resume", help="Go on with the last saved match, the last by RULES, or a JSON file."
        ),
    ] = False,
    settings: SetOption = None,
) -> None:
    """Play a match against bots. Leaving it saves it."""
    from kortbord.cli.terminal import saves
    from kortbord.cli.terminal.asking import Quit
    from kortbord.cli.terminal.screen import Screen
    from kortbord.cli.terminal.sitting import Sitting

    bot(
        saves.USUAL_LEVEL if bots is None else bots, think=think
    )  # refused before any card is dealt
    if resume:
        game = saves.load(_saved_file(source, settings, players))
        game.level = bots or game.level
    elif source is None:
        text = Text("Name a game, as in “kortbord play femhundra”. “kortbord rules” lists them.")
        raise InvalidRules("no_rules", text)
    else:
        rules = rules_from(source, settings)
        match = Match(rules, rules.standard().usual_players if players is None else players, seed)
        game = saves.Game(match, bots or saves.USUAL_LEVEL, seed)
    with interruptible():
        try:
            with suppress(Quit, EOFError, KeyboardInterrupt):
                Sitting(game, Screen(), think).run()
        finally:
            with suppress(KeyboardInterrupt), uninterrupted():
                _keep(game)


def _saved_file(source: str | None, settings: list[str] | None, players: int | None) -> Path:
    from kortbord.cli.terminal import saves

    if source is not None and source.lower().endswith(".json"):
        return Path(source)
    wanted = None if source is None else rules_from(source, settings)

    def suits(rules: Rules, seats: int) -> bool:
        if wanted is None:
            return players in (None, seats)
        is_alike = rules == wanted if wanted.differences() else rules.preset == wanted.preset
        return is_alike and players in (None, seats)

    return saves.latest(suits)


def _keep(game: "Game") -> None:
    from kortbord.cli.terminal import saves
    from kortbord.cli.terminal.sitting import PLAYER, names_at

    path = saves.save(game, names_at(game.match.players))
    file = f'"{path}"' if sys.platform == "win32" else shlex.quote(str(path))
    print()
    if game.match.is_over:
        command = f"kortbord review {file} --seat {PLAYER}"
        say(Text("To see what you could have done better: {command}", command=command))
    else:
        command = "kortbord play --resume" + ("" if saves.is_found_by_resume(path) else f" {file}")
        say(Text("The match is saved in {file}", file=str(path)))
        say(Text("To go on with it: {command}", command=command))
