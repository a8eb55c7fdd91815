"""The bots in an arena: a level by name, or someone's own, also named as `module:Class`."""

import inspect
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

from kortbord.bots.levels import LEVELS, bot
from kortbord.core.errors import KortbordError
from kortbord.core.text import Text, excerpt
from kortbord.core.view import View

_LONGEST_REASON = 200
_LIBRARIES = ("<", str(Path(__file__).parents[2]), str(Path(inspect.__file__).parent))


class BotFailure(KortbordError):
    """A bot that cannot be loaded, crashes or breaks the rules."""


class Player(Protocol):
    def choose(self, view: View) -> object: ...


@dataclass(frozen=True)
class Entrant:
    """`factory` is given those of `seed`, `think` and `iterations` that are in `accepts`."""

    name: str
    factory: Callable[..., Player]
    accepts: frozenset[str]

    def new_player(self, **offered: float | None) -> Player:
        given = {k: v for k, v in offered.items() if k in self.accepts and v is not None}
        return self.factory(**given)


def entrant(given: object) -> Entrant:
    """A class gives each seat of each deal a new player. An object plays them all itself."""
    factory: Callable[..., Player]
    if isinstance(given, str):
        name, factory = given, _named(given)
    elif not hasattr(given, "choose"):
        raise _not_a_bot(excerpt(given))
    elif isinstance(given, type):
        name, factory = given.__name__, given
    else:
        name, factory = type(given).__name__, partial(_itself, given)
    try:
        return Entrant(name, factory, frozenset(inspect.signature(factory).parameters))
    except ValueError:  # a compiled class may have no signature
        return Entrant(name, factory, frozenset())


def _itself(player: Any) -> Any:
    return player


def _named(name: str) -> Callable[..., Player]:
    if name in LEVELS:
        return partial(bot, name)
    if ":" in name:
        return _imported(name)
    text = Text(
        "There is no bot called “{level}”. Try: {levels}.",
        level=excerpt(name),
        levels=", ".join([*LEVELS, "module:Class"]),
    )
    raise BotFailure("unknown_level", text)


def _imported(name: str) -> Callable[..., Player]:
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            factory: Callable[..., Player] = getattr(import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise failure(Text("{bot} cannot be loaded", bot=name), error) from None
    if not (callable(factory) and hasattr(factory, "choose")):
        raise _not_a_bot(name)
    return factory


def _not_a_bot(name: str) -> BotFailure:
    text = Text("{bot} is not a class with a method choose(view).", bot=name)
    return BotFailure("not_a_bot", text)


def failure(what: Text, error: BaseException) -> BotFailure:
    """Whatever a bot's code raised, as one line that names the bot's own file and line."""
    reason = f"{type(error).__name__}: {error}"[:_LONGEST_REASON]
    frames = traceback.extract_tb(error.__traceback__)
    if own := [frame for frame in frames if not frame.filename.startswith(_LIBRARIES)]:
        reason += f" ({Path(own[-1].filename).name}:{own[-1].lineno})"
    return BotFailure("bot_failed", Text("{place}: {fault}", place=what, fault=reason))
