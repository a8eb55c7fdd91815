"""Evidence that a table did not choose its shuffle; see docs/fair-deals.md."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any


@dataclass(frozen=True)
class Proof:
    """The server's secret, whose hash it published first, and what the players then added."""

    secret: str
    contributions: tuple[str, ...] = ()

    @property
    def commitment(self) -> str:
        return sha256(self.secret.encode()).hexdigest()

    @property
    def seed(self) -> str:
        return ":".join([self.secret, *self.contributions])

    def to_dict(self) -> dict[str, Any]:
        return {
            "commitment": self.commitment,
            "secret": self.secret,
            "contributions": list(self.contributions),
        }
