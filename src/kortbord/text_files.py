"""Text files as people's programs save them."""

import re

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# The last two are what Excel calls Macintosh and MS-DOS.
_CODE_PAGES = ("cp1252", "cp1250", "mac-roman", "cp850")
_NORDIC = re.compile(
    r"""(?:
        [\0-\x7f\xa0÷–åäæøéüÅÄÆØÉÜ]
        | [öÖ](?![ ]?\d)  # before a number it is another code page's ÷
        | š\b | \b’       # Miloš and D’Arcy, not Miloö and DÆArcy
    )*+""",
    re.VERBOSE,
)


def decode(data: bytes) -> str:
    """The file's text, or ValueError if it is not text."""
    import chardet  # takes longer to load than the engine

    encodings = _UNICODE + _CODE_PAGES
    found = chardet.detect(data, include_encodings=encodings, max_bytes=len(data) + 1)["encoding"]
    if found is None:
        raise ValueError("not text")
    if found.lower().startswith("utf"):
        return data.decode(found)
    # A few names are too little for chardet's statistics, which take Søren for Sřren.
    readings = (data.decode(page, errors="replace") for page in _CODE_PAGES)
    return next(filter(_NORDIC.fullmatch, readings), None) or data.decode(found)
