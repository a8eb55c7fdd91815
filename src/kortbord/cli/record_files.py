"""Records as the commands read them from files."""

from pathlib import Path
from typing import Annotated, Any

import typer

from kortbord.cli.arguments import read_file, words
from kortbord.core.errors import BadRecord, located
from kortbord.core.text import Text, excerpt
from kortbord.match import Match, records

LARGEST_MEGABYTES = 32

RecordArgument = Annotated[
    Path,
    typer.Argument(metavar="FILE", help=f"A record in JSON, of at most {LARGEST_MEGABYTES} MB."),
]


def read_record(path: Path) -> dict[str, Any]:
    """The JSON in a file, not yet checked."""
    largest = LARGEST_MEGABYTES * 1_000_000
    data = read_file(path, largest)
    with located(str(path), BadRecord):
        if len(data) > largest:
            text = Text("A record can be at most {size} MB.", size=LARGEST_MEGABYTES)
            raise BadRecord("too_large", text)
        return records.load(data)


class Recorded:
    """A file's match, with every move, score and proof checked. Names are safe to print."""

    def __init__(self, path: Path) -> None:
        record = read_record(path)
        with located(str(path), BadRecord):
            self.match = Match.from_record(record)
        # A match that is not over has gone on to a deal that the record lacks.
        self.deals = self.match.deals[: len(record["deals"])]
        self.proofs = [records.read_proof(deal) for deal in record["deals"]]
        self.names = [excerpt(name) for name in records.read_names(record)] or [
            words(Text("Seat {number}", number=seat)) for seat in range(self.match.players)
        ]
