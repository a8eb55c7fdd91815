"""Asking the player for a move, until a legal one comes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from kortbord.bots.hints import hint
from kortbord.cli.rules import print_rules
from kortbord.cli.terminal.menu import Choice, choices_for
from kortbord.cli.terminal.presenter import Presenter
from kortbord.cli.terminal.scores import totals_text
from kortbord.cli.terminal.screen import Row
from kortbord.core.errors import BadNotation, KortbordError
from kortbord.core.moves import Move
from kortbord.core.text import Text
from kortbord.match import Match

LET_GO = "pass"
QUIT = ("quit", "q", "exit")


class Quit(Exception):
    """The player asked to leave."""


class Question:
    """One decision of the player's. Out of turn, the answer may be None: no call."""

    def __init__(self, presenter: Presenter[Any], match: Match, seat: int) -> None:
        self._presenter = presenter
        self._screen = presenter.screen
        self._match = match
        self._deal = match.deals[-1]
        self._seat = seat
        self._view = match.view(seat)
        self._is_optional = seat != match.to_act[0]
        self._choices: list[Choice] = []

    def ask(self) -> Move | None:
        self._offer_all()
        while True:
            try:
                text = self._interpret(self._screen.ask())
                if text is not None:
                    return (
                        None if self._is_optional and text.lower() == LET_GO else self._move(text)
                    )
            except KortbordError as error:
                self._screen.line(error.text, "red")

    def _interpret(self, answer: str) -> str | None:
        """The move text that an answer stands for, or None if it asked for something else."""
        commands = {
            "": self._show,
            "back": self._offer_all,
            "hint": self._hint,
            "rules": lambda: print_rules(self._deal.rules),
            "score": lambda: self._screen.line(totals_text(self._match, self._presenter.names)),
            "help": self._help,
            "?": self._help,
        }
        if answer.lower() in QUIT:
            raise Quit
        if answer.lower() in commands:
            commands[answer.lower()]()
            return None
        if not answer.lstrip("-").isdecimal():
            return answer
        choice = self._numbered(answer)
        if choice.is_whole:
            return choice.moves[0]
        self._offer(choice.moves, choice.words)
        self._screen.line(Text("Choose once more, or type “back”."), "dim")
        return None

    def _numbered(self, answer: str) -> Choice:
        for choice in self._choices:
            if answer.lstrip("0") == str(choice.number):
                return choice
        text = Text("Choose a number from 1 to {last}, or type a move.", last=len(self._choices))
        raise BadNotation("no_such_choice", text)

    def _move(self, text: str) -> Move:
        """The legal move that was typed, or the refusal that playing it would meet."""
        try:
            move = self._deal.parse(text)
        except BadNotation:
            meant = self._with_a_verb(text)
            if len(meant) != 1:
                raise
            (move,) = meant
        self._deal.copy().play(self._seat, move)
        return move

    def _with_a_verb(self, text: str) -> list[Move]:
        """What bare cards may mean here, such as "7h" for "discard 7H"."""
        readings = []
        for verb in dict.fromkeys(choice.verb for choice in self._choices):
            with suppress(BadNotation):
                readings.append(self._deal.parse(f"{verb} {text}"))
        return [move for move in readings if self._deal.is_legal(self._seat, move)] or readings

    def _offer_all(self) -> None:
        moves = [move.text for move in self._view.legal_moves]
        self._offer([*moves, LET_GO] if self._is_optional else moves)

    def _offer(self, moves: Sequence[str], chosen: Sequence[str] = ()) -> None:
        self._choices = choices_for(moves, self._presenter.longest_list, chosen)
        self._show()

    def _show(self) -> None:
        self._screen.line()
        self._presenter.show(self._view, self._choices)
        self._screen.line()
        meanings = {LET_GO: Text("Let it go"), **self._presenter.meanings(self._view)}
        rows: list[Row] = [
            (meanings[verb], [self._as_typed(x) for x in self._choices if x.verb == verb])
            for verb in dict.fromkeys(choice.verb for choice in self._choices)
        ]
        self._screen.rows(rows)

    def _as_typed(self, move: Choice | Move | str) -> str:
        return self._presenter.as_typed(self._view, str(move))

    def _hint(self) -> None:
        advice = hint(self._view)
        self._screen.line(Text("Hint: {move}", move=self._as_typed(advice.move or LET_GO)), "green")
        self._screen.line(advice.text)

    def _help(self) -> None:
        examples = self._presenter.examples
        self._screen.line(Text("Type a number, or a move such as {moves}.", moves=examples))
        self._screen.rows(
            [
                ("hint", [Text("Suggest a move")]),
                ("rules", [Text("The rules at this table")]),
                ("score", [Text("The totals so far")]),
                ("quit", [Text("Save the match and leave")]),
            ]
        )
