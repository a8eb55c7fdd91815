"""Numbered choices. A long list, such as the 286 ways to bury, is narrowed a word at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from kortbord.core.cards import CARD_TEXTS


@dataclass(frozen=True)
class Choice:
    """A whole move, or the words that some `moves` have in common."""

    number: int
    words: tuple[str, ...]
    moves: tuple[str, ...]

    @property
    def verb(self) -> str:
        return self.words[0]

    @property
    def is_whole(self) -> bool:
        return len(self.moves) == 1

    def __str__(self) -> str:
        return f"{self.number}) {' '.join(self.words)}" + ("" if self.is_whole else " …")


def choices_for(moves: Sequence[str], longest: int, chosen: Sequence[str] = ()) -> list[Choice]:
    """The moves by verb, numbered from 1. `chosen` holds the words that are already settled."""
    by_verb: dict[str, list[str]] = {}
    for move in moves:
        by_verb.setdefault(move.split()[0], []).append(move)
    choices: list[Choice] = []
    for verb, alike in by_verb.items():
        settled = tuple(chosen) or (verb,)
        groups = _by_next_word(alike, settled) if len(alike) > longest else {m: [m] for m in alike}
        for word, group in groups.items():
            words = tuple(group[0].split()) if len(group) == 1 else (*settled, word)
            choices.append(Choice(len(choices) + 1, words, tuple(group)))
    return choices


def _by_next_word(moves: Sequence[str], settled: Sequence[str]) -> dict[str, list[str]]:
    """Cards can be picked in any order, and other words only in turn."""
    groups: dict[str, list[str]] = {}
    for move in moves:
        rest = move.split()
        for word in settled:
            rest.remove(word)
        cards = [word for word in rest if word in CARD_TEXTS or word.startswith("X=")]
        for word in dict.fromkeys(cards or rest[:1] or [move]):
            groups.setdefault(word, []).append(move)
    return groups
