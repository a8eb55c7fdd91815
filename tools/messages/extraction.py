"""Finding the messages in Python, templates and JavaScript."""

import ast
import hashlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

_JS_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_JS_LITERAL = rf"(?:{_JS_STRING})(?:\s*\+\s*(?:{_JS_STRING}))*"
_JS_CALL = re.compile(
    rf"(?<![\w$])(?<!\w\.)(?<!function )(_|ngettext|pgettext)\(\s*"
    rf"(?:({_JS_LITERAL})(?:\s*,\s*({_JS_LITERAL}))?)?"
)
_PYTHON_NAMES = {"Text": "_", "Text.plural": "ngettext", "Text.within": "pgettext"}
_TEMPLATE_NAMES = ("_", "ngettext", "pgettext")


class Source(NamedTuple):
    """A message as the source has it: its English forms (two if plural) and its context."""

    forms: tuple[str, ...]
    context: str | None = None

    @property
    def id(self) -> str:
        """A short name for the message that lasts as long as its English."""
        return hashlib.sha256(f"{self.context}\x04{self.forms[0]}".encode()).hexdigest()[:7]


class Call(NamedTuple):
    """A call that marks a message. ``source`` is None if the message is not a plain literal."""

    line: int
    source: Source | None


def calls_in(path: Path) -> list[Call]:
    """Every message in a file, in order. Files of other kinds have none."""
    readers = {".py": _python_calls, ".html": _template_calls, ".js": _script_calls}
    if path.suffix not in readers:
        return []
    calls = readers[path.suffix](path.read_text(encoding="utf-8"))
    return sorted(calls, key=lambda call: call.line)


def _python_calls(code: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Call) and (name := _PYTHON_NAMES.get(ast.unparse(node.func))):
            literals = [arg.value if isinstance(arg, ast.Constant) else None for arg in node.args]
            yield Call(node.lineno, _source(name, literals))


def _template_calls(code: str) -> Iterator[Call]:
    nodes = jinja2.nodes
    for call in jinja2.Environment().parse(code).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in _TEMPLATE_NAMES:
            literals = [arg.value if isinstance(arg, nodes.Const) else None for arg in call.args]
            yield Call(call.lineno, _source(call.node.name, literals))


def _script_calls(code: str) -> Iterator[Call]:
    # Babel's own extractor loses a message that stands in another's arguments.
    for match in _JS_CALL.finditer(code):
        name, *arguments = match.groups()
        # The two languages write plain strings alike.
        literals = [
            argument and "".join(map(ast.literal_eval, re.findall(_JS_STRING, argument)))
            for argument in arguments
        ]
        yield Call(code.count("\n", 0, match.start()) + 1, _source(name, literals))


def _source(function: str, arguments: Sequence[object]) -> Source | None:
    match function, arguments:
        case "_", [str(message), *_]:
            return Source((message,))
        case "ngettext", [str(one), str(many), *_]:
            return Source((one, many))
        case "pgettext", [str(context), str(message), *_]:
            return Source((message,), context)
    return None
