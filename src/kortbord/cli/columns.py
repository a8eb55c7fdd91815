"""Plain aligned columns, which read as well in a pipe as on a terminal."""

from collections.abc import Sequence
from itertools import zip_longest


def print_columns(rows: Sequence[Sequence[object]]) -> None:
    """Print rows with text to the left of each column, or to the right if it holds numbers."""
    from rich.cells import cell_len

    columns = []
    for column in zip_longest(*rows, fillvalue=""):
        texts = [str(value) for value in column]
        width = max(map(cell_len, texts))
        gaps = [" " * (width - cell_len(text)) for text in texts]
        has_numbers = any(isinstance(value, int) for value in column)
        pairs = zip(gaps, texts, strict=True) if has_numbers else zip(texts, gaps, strict=True)
        columns.append(map("".join, pairs))
    for cells in zip(*columns, strict=True):
        print("  ".join(cells).rstrip())
