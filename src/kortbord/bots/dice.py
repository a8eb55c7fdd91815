"""Random numbers for simulation: fast when compiled, and the same when interpreted."""

from typing import Final, final

_WORD: Final = 0xFFFFFFFF


@final
class Dice:
    """A 32-bit xorshift generator. Not for dealing: it is easy to predict."""

    def __init__(self, seed: int) -> None:
        self.state = 1
        self.reseed(seed)

    def reseed(self, seed: int) -> None:
        """Start again, so that several candidate moves can meet the same luck."""
        word = seed & _WORD
        for _ in range(2):  # or neighbouring seeds would begin alike
            word = (word ^ word >> 16) * 0x45D9F3B & _WORD
        self.state = word or 1

    def word(self) -> int:
        word = self.state
        word ^= word << 13 & _WORD
        word ^= word >> 17
        word ^= word << 5 & _WORD
        self.state = word
        return word

    def below(self, limit: int) -> int:
        return self.word() * limit >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.word() / 4294967296.0

    def shuffle(self, items: list[int]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            item = items[last]
            items[last] = items[other]
            items[other] = item
