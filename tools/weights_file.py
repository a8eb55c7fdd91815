"""A family's weights.json in the source tree, which the fitting scripts rewrite."""

import json
import re
from pathlib import Path
from typing import Any

BOTS = Path(__file__).parents[1] / "src/kortbord/bots"


def read_weights(family: str) -> dict[str, Any]:
    return json.loads(_path(family).read_bytes())


def write_weights(family: str, weights: dict[str, Any]) -> None:
    """Each row of numbers gets one line."""
    text = json.dumps(weights, indent=1)
    text = re.sub(r"\[[^][]*]", lambda row: json.dumps(json.loads(row[0])), text)
    _path(family).write_text(text + "\n", encoding="utf-8")


def _path(family: str) -> Path:
    return BOTS / family / "policy/weights.json"
