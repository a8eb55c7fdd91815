"""Matches kept in the user's data folder. Each file is a record with one key of its own."""

import json
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from kortbord.bots import LEVELS
from kortbord.cli.record_files import read_record
from kortbord.core.errors import BadRecord, KortbordError, located
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.match import Match, records

USUAL_LEVEL = "casual"
_KEY = "terminal"


@dataclass
class Game:
    """A match against bots. `deals_opened` counts the deals whose opening look has been had.

    `origin` is the file that it was resumed from or last saved in.
    """

    match: Match
    level: str
    seed: int | None
    deals_opened: int = 0
    origin: Path | None = None


def save(game: Game, names: list[str]) -> Path:
    """Save in the data folder, or in the current one if that fails."""
    try:
        return _save_in(_folder(game.match.is_over), game, names)
    except OSError:
        return _save_in(Path.cwd(), game, names)


def checkpoint(game: Game, names: list[str]) -> None:
    """Save if possible. A window closed on Windows gives no time to do it afterwards."""
    with suppress(OSError):
        _save_in(_folder(game.match.is_over), game, names)


def _save_in(folder: Path, game: Game, names: list[str]) -> Path:
    """Write a new file, and only then remove the one that the game has outgrown."""
    extras = {"bots": game.level, "seed": game.seed, "deals_opened": game.deals_opened}
    content = json.dumps(game.match.record() | {"names": names, _KEY: extras})
    stem = f"{game.match.rules.preset}-{time.strftime('%Y-%m-%d')}"
    path = _write_new(folder, stem, content)
    if game.origin is not None and is_found_by_resume(game.origin):
        game.origin.unlink(missing_ok=True)
    game.origin = path
    return path


def is_found_by_resume(path: Path) -> bool:
    return path.resolve().parent == _folder().resolve()


def latest(suits: Callable[[Rules, int], bool]) -> Path:
    """The last saved of the unfinished matches whose rules and number of players suit."""
    files = sorted(_folder().glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
    for path in reversed(files):
        record = read_record(path)
        with located(str(path), BadRecord):
            rules, players, _ = records.read_header(record)
        if suits(rules, players):
            return path
    text = Text("There is no such saved match in {folder}.", folder=str(_folder()))
    raise KortbordError("no_saved_match", text)


def load(path: Path) -> Game:
    """The game in a file. Any record will do, also one that `play` did not write."""
    record = read_record(path)
    with located(str(path), BadRecord):
        match record.get(_KEY, {"bots": USUAL_LEVEL, "seed": None, "deals_opened": 0}):
            case {"bots": level, "seed": int() | None as seed, "deals_opened": int(opened)} if (
                level in LEVELS
            ):
                return Game(Match.from_record(record, seed), level, seed, opened, path)
        raise BadRecord("malformed_record", Text("“{key}” is missing or malformed.", key=_KEY))


def _folder(is_finished: bool = False) -> Path:
    return user_data_path("kortbord", appauthor=False) / ("records" if is_finished else "saved")


def _write_new(folder: Path, stem: str, content: str) -> Path:
    """No name is used twice, so two terminals cannot overwrite each other's matches."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(".json", f"{stem}-", folder)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(content)
    except OSError:
        Path(name).unlink()
        raise
    return Path(name)
