"""Lines in and out. Callers write plain words, and the screen colours the cards among them."""

import io
import os
import re
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeAlias

import rich.text
from rich import box
from rich.console import Console
from rich.highlighter import RegexHighlighter
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.theme import Theme

from kortbord.cli.arguments import words
from kortbord.core.cards import CARD_TEXTS, Card
from kortbord.core.text import Text

Words: TypeAlias = str | Text
Row: TypeAlias = tuple[Words, Sequence[Words]]
"""A label, and items that are each kept on one line."""

FACE_DOWN = "▒▒"

_CARD = re.compile(r"\b(1[0-3]|[2-9TJQKA])([SHDC])\b")
_SYMBOLS = str.maketrans("SHDC", "♠♥♦♣")
_LETTERS = str.maketrans("♠♥♦♣▒…", "SHDC#~")
_THEME = Theme(
    {
        "red_card": "color(160) on color(231)",
        "black_card": "color(16) on color(231)",
        "joker": "color(90) on color(231)",
        "back": "blue",
        "number": "bold cyan",
    }
)


class _Cards(RegexHighlighter):
    highlights = (
        r"(?P<red_card>\b(1[0-3]|[2-9TJQKA])([♥♦]|[HD]\b))",
        r"(?P<black_card>\b(1[0-3]|[2-9TJQKA])([♠♣]|[SC]\b))",
        r"(?P<joker>\bX\b(=[\w♠♥♦♣]+)?)",
        rf"(?P<back>{FACE_DOWN})",
        r"(?P<number>(?<!\S)\d+\)(?= ))",
    )


def pretty(text: str) -> str:
    """Card and move texts with 10 for T and symbols for suits, which can be typed back."""
    return _CARD.sub(lambda card: card[1].replace("T", "10") + card[2].translate(_SYMBOLS), text)


def faces(cards: Iterable[Card]) -> list[str]:
    return [pretty(CARD_TEXTS[card]) for card in cards]


def spelled(cards: Iterable[Card]) -> str:
    return " ".join(faces(cards))


def progress_bar() -> Progress:
    """A bar on standard error that leaves no trace, and is silent in a pipe."""
    console = _console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(
        *columns,
        console=console,
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )


def _console(stderr: bool = False) -> Console:
    # Left to itself, Rich keeps bold and dim under NO_COLOR.
    is_plain = bool(os.environ.get("NO_COLOR"))
    return Console(stderr=stderr, theme=_THEME, color_system=None if is_plain else "auto")


def _plain(text: Words) -> str:
    return words(text) if isinstance(text, Text) else text


class Screen:
    """Standard output and input. `is_interactive`: a person is at both ends, not a pipe."""

    def __init__(self) -> None:
        self._console = _console()
        self._highlight = _Cards()
        self.is_interactive = self._console.is_terminal and bool(sys.stdin and sys.stdin.isatty())

    @property
    def width(self) -> int:
        return max(self._console.width, 40)

    def line(self, text: Words = "", style: str = "") -> None:
        self._console.print(self._styled(text, style), soft_wrap=True)

    def heading(self, text: Words) -> None:
        self.line()
        self._console.rule(self._styled(text, "bold"), align="left", style="green")

    def rows(self, rows: Sequence[Row]) -> None:
        """Labels in a column, each with its items flowing to the right of it."""
        labels = [_plain(label) for label, _ in rows]
        indent = max(map(len, labels), default=0) + 2
        for label, (_, items) in zip(labels, rows, strict=True):
            unbroken = "  ".join(_plain(item).replace(" ", "\0") for item in items)
            lines = textwrap.fill(
                unbroken or "-",
                self.width,
                initial_indent=label.ljust(indent),
                subsequent_indent=" " * indent,
                break_long_words=False,
                break_on_hyphens=False,
            )
            self.line(lines.replace("\0", " "))

    def blocks(self, blocks: Sequence[Sequence[str]]) -> None:
        """Blocks with equally many lines, side by side as far as they fit."""
        width = max(len(line) for block in blocks for line in block) + 4
        across = max(self.width // width, 1)
        for first in range(0, len(blocks), across):
            for parts in zip(*blocks[first : first + across], strict=True):
                self.line("".join(part.ljust(width) for part in parts).rstrip())
            self.line()

    def table(self, headings: Sequence[Words], rows: Sequence[Sequence[Words | int]]) -> None:
        """A table whose columns of numbers are set to the right."""
        table = Table(box=box.SIMPLE_HEAD, show_header=any(headings), show_edge=False)
        for index, heading in enumerate(headings):
            is_numeric = any(isinstance(row[index], int) for row in rows)
            table.add_column(
                self._styled(heading), justify="right" if is_numeric else "left", overflow="fold"
            )
        for row in rows:
            table.add_row(*(self._styled(str(x) if isinstance(x, int) else x) for x in row))
        self._console.print(table)

    def ask(self, prompt: str = "> ") -> str:
        """The next line of input. Raises EOFError when there is none."""
        if sys.stdin is None:
            raise EOFError
        answer = input(prompt).strip()
        if not self.is_interactive:
            self.line()
        return answer

    def prepare_input(self) -> None:
        """Let stray bytes be a typo rather than a crash, and arrow keys edit the line."""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self.is_interactive:
            with suppress(ImportError):
                import readline  # noqa: F401

    @contextmanager
    def unrecorded(self) -> Iterator[None]:
        """A screen that keeps no scrollback, on which `wipe` makes things go for good."""
        has_switched = self.is_interactive and self._console.set_alt_screen(True)
        try:
            yield
        finally:
            if has_switched:
                self._console.set_alt_screen(False)

    def wipe(self) -> None:
        if self._console.is_alt_screen:
            self._console.clear()

    def _styled(self, text: Words, style: str = "") -> rich.text.Text:
        styled = self._highlight(rich.text.Text(_plain(text), style))
        if not self._console.encoding.startswith("utf"):
            styled.plain = styled.plain.translate(_LETTERS)
        return styled
