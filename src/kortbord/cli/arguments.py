"""What the commands share: rules as arguments, files to read, and the user's language."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from kortbord import games, house_rules
from kortbord.core.errors import InvalidRules, KortbordError, located
from kortbord.core.rules import Rules
from kortbord.core.text import Text, excerpt
from kortbord.language import from_environment, translations

RULES_HELP = "A preset, such as femhundra, or a house-rules TOML file."

RulesArgument = Annotated[str, typer.Argument(metavar="RULES", help=RULES_HELP)]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="A house rule. May be repeated."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON instead.")]


def words(text: Text) -> str:
    """The text in the terminal's language."""
    return text.render(translations(from_environment()))


def say(text: Text) -> None:
    print(words(text), flush=True)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def print_columns(rows: Sequence[Sequence[object]]) -> None:
    """Print rows with text to the left of each column, or to the right if it ends in a number."""
    from tabulate import tabulate

    sides = ["right" if isinstance(value, int) else "left" for value in rows[-1]]
    print(
        tabulate(rows, [], "plain", colalign=sides, disable_numparse=True, preserve_whitespace=True)
    )


def read_file(path: Path, largest: int) -> bytes:
    """A file's content, cut off one byte past `largest` so that its reader can refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except FileNotFoundError:
        text = Text("There is no file {file}.", file=str(path))
    except OSError as error:
        text = Text("{file} cannot be read: {why}.", file=str(path), why=error.strerror or "")
    raise KortbordError("unreadable_file", text)


def rules_from(source: str, settings: Sequence[str] | None = None) -> Rules:
    """The rules that a RULES argument and its `--set` options describe."""
    rules = _preset_or_file(source)
    options = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise InvalidRules(
                "bad_setting",
                Text("--set needs option=value, not “{setting}”.", setting=excerpt(setting)),
            )
        option = rules.option(name.strip().replace("-", "_"))
        options[option.name] = option.parse(value)
    return rules.replace(**options)


def _preset_or_file(source: str) -> Rules:
    try:
        return games.rules(source)
    except InvalidRules:
        path = Path(source)
        if not (path.suffix or len(path.parts) > 1 or path.is_file()):
            raise
    data = read_file(path, house_rules.LARGEST_FILE)
    with located(source, InvalidRules):
        return house_rules.read(data).rules
