"""Many files as one: gzip of a JSON line of names and sizes, followed by their contents.

A browser reads that in milliseconds (``static/js/static-app/bundle.js``), and has nothing built
in for zip or tar.
"""

import gzip
import json
from collections.abc import Mapping

Files = dict[str, bytes]


def pack(files: Mapping[str, bytes], level: int = 9) -> bytes:
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *(files[name] for name in names)]), level, mtime=0)
