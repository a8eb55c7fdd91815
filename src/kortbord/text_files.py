"""Text files as people's programs save them."""

# With only these to choose from, a few names are enough to tell them apart. The last two are
# what Excel calls Macintosh and MS-DOS.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "mac-roman", "cp850"),
)


def decode(data: bytes) -> str:
    """The file's text, or ValueError if it is not text."""
    import chardet  # takes longer to load than the engine

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    if found is None:
        raise ValueError("not text")
    return data.decode(found)
