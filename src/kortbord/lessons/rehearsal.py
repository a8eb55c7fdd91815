"""Plays a lesson through at a table in memory, and keeps what the learner is shown.

The page then needs no stored table and no connection, and still draws nothing but real states.
"""

import json
from gettext import NullTranslations

from typing_extensions import TypedDict

from kortbord.core.parts import Part
from kortbord.core.rules import Rules
from kortbord.core.text import Text
from kortbord.games import family_of
from kortbord.lessons.script import LEARNER, Lesson, Step
from kortbord.tables.model.documents import Level, TableSettings
from kortbord.tables.model.history import TableHistory
from kortbord.tables.model.people import lobby
from kortbord.tables.model.play import dealing, moves
from kortbord.tables.model.play.pacing import Pacing
from kortbord.tables.model.table import READY, Context, Table
from kortbord.tables.views.snapshot import Snapshot
from kortbord.tables.views.state import RulesInForce, TableState
from kortbord.tables.views.summaries import show_rules

_KEY = "learner"
_RIVAL: Level = "beginner"


class RehearsedStep(TypedDict):
    """`states` follow the step, beginning with the one after the learner's move, if it has one."""

    text: str
    points_at: list[str]
    move: str | None
    states: list[TableState]


class Rehearsal(TypedDict):
    rules: RulesInForce
    opening: TableState
    steps: list[RehearsedStep]


def rehearse(rules: Rules, words: NullTranslations) -> Rehearsal:
    """The lesson for a preset's rules."""
    lesson: Lesson = Part.LESSON.of(family_of(rules).name)(rules)
    # The name is the subject of sentences, where English would get "You draws".
    table = _table_for(lesson, Text.within("learner", "Learner").render(words))
    return {
        "rules": show_rules(table, words),
        "opening": _state(table, words),
        "steps": [_take(step, table, words) for step in lesson.steps],
    }


def _table_for(lesson: Lesson, name: str) -> Table:
    rules, rivals = lesson.deal.rules, [_RIVAL] * (lesson.deal.players - 1)
    settings = TableSettings(hints=False)
    document = lobby.lay_table(
        rules, ["human", *rivals], lobby.person(name, _KEY), settings=settings
    )
    context = Context(lambda: 0.0, Pacing(scale=0), "lesson")
    table = Table("lesson", document, TableHistory(rules, document), context)
    dealing.settle(table)
    table.deal = lesson.deal
    return table


def _take(step: Step, table: Table, words: NullTranslations) -> RehearsedStep:
    states = [] if step.move is None else [_after(table, LEARNER, step.move, words)]
    states += [_after(table, table.waiting_for()[0], move, words) for move in step.then]
    return {
        "text": step.text.render(words),
        "points_at": list(step.points_at),
        "move": step.move,
        "states": states,
    }


def _after(table: Table, seat: int, move: str, words: NullTranslations) -> TableState:
    if move == READY:
        moves.apply_ready(table, seat)
    else:
        moves.apply(table, seat, move)
    dealing.settle(table)
    return _state(table, words)


def _state(table: Table, words: NullTranslations) -> TableState:
    state: TableState = json.loads(Snapshot(table).state(_KEY, words))
    state["seats"][LEARNER]["present"], state["can_undo"] = True, False
    return state
