"""`kortbord rules`: the presets, or the rules in force."""

from typing import Annotated

import typer

from kortbord import games
from kortbord.cli.arguments import (
    RULES_HELP,
    JsonOption,
    SetOption,
    print_columns,
    print_json,
    rules_from,
    say,
    words,
)
from kortbord.core.errors import InvalidRules
from kortbord.core.rules import Rules
from kortbord.core.text import Text


def rules(
    source: Annotated[str | None, typer.Argument(metavar="[RULES]", help=RULES_HELP)] = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the presets, or print the rules in force."""
    if source is None and settings:
        raise InvalidRules("no_rules", Text("Name the game that --set should change."))
    if source is None:
        _list_presets(as_json)
    elif as_json:
        chosen = rules_from(source, settings)
        print_json({**_about(chosen), **chosen.to_dict(), "house_rules": chosen.differences()})
    else:
        print_rules(rules_from(source, settings))


def print_rules(rules: Rules) -> None:
    """Every option as `--set` takes it and in a player's words. A star marks a house rule."""
    preset, differences = rules.standard(), rules.differences()
    print(f"{words(preset.title)} ({rules.preset})\n{words(preset.summary)}\n")
    print_columns(
        [
            [
                f"{'*' if name in differences else ' '} {name} = {str(value).lower()}",
                f"{words(rules.option(name).label)}: {words(rules.option(name).describe(value))}",
            ]
            for name, value in rules.options().items()
        ]
    )
    if differences:
        print()
        say(Text("* marks a house rule."))


def _list_presets(as_json: bool) -> None:
    if as_json:
        print_json({"presets": [_about(preset.rules) for preset in games.PRESETS.values()]})
        return
    for name, preset in games.PRESETS.items():
        print(f"{name}: {words(preset.title)}\n    {words(preset.summary)}")
        if preset.other_names:
            print("   ", words(Text("Also called: {names}", names=", ".join(preset.other_names))))


def _about(rules: Rules) -> dict[str, object]:
    preset, family = rules.standard(), games.family_of(rules)
    return {
        "preset": rules.preset,
        "title": words(preset.title),
        "summary": words(preset.summary),
        "other_names": preset.other_names,
        "family": family.name,
        "min_players": family.min_players,
        "max_players": family.max_players,
    }
