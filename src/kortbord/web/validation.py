"""Pydantic's findings as sentences that can be translated."""

from collections.abc import Mapping
from typing import Any

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text, excerpt


def explain_fault(fault: Mapping[str, Any]) -> Text:
    """What is wrong with which field. It never quotes the value, which might be a token."""
    context = fault.get("ctx", {})
    if isinstance(cause := context.get("error"), KortbordError):
        return cause.text
    if fault["type"] == "json_invalid" or tuple(fault["loc"]) == ("body",):
        return Text("The request must be a JSON object, sent as application/json.")
    field = excerpt(".".join(str(step) for step in fault["loc"][1:]))
    return _explain_size(fault["type"], field, context) or _explain_kind(fault["type"], field)


def _explain_size(kind: str, field: str, context: Mapping[str, Any]) -> Text | None:
    limit = next((str(context[key]) for key in context if key != "field_type"), "")
    match kind:
        case "string_too_long":
            return Text("“{field}” can be at most {max} characters long.", field=field, max=limit)
        case "too_long":
            return Text("“{field}” can have at most {max} entries.", field=field, max=limit)
        case "string_too_short" | "too_short" if limit == "1":
            return Text("“{field}” cannot be empty.", field=field)
        case "string_too_short" | "too_short":
            return Text("“{field}” needs a length of at least {min}.", field=field, min=limit)
        case "less_than_equal":
            return Text("“{field}” can be at most {max}.", field=field, max=limit)
        case "greater_than_equal":
            return Text("“{field}” must be at least {min}.", field=field, min=limit)
        case "literal_error" | "enum":
            choices = limit.replace(" or ", ", ")
            return Text("“{field}” must be one of {choices}.", field=field, choices=choices)
    return None


def _explain_kind(kind: str, field: str) -> Text:
    match kind.partition("_")[0]:
        case "missing":
            return Text("“{field}” is missing.", field=field)
        case "extra":
            return Text("“{field}” does not belong in this request.", field=field)
        case "int":
            return Text("“{field}” must be a whole number.", field=field)
        case "bool":
            return Text("“{field}” must be true or false.", field=field)
        case "list" | "tuple":
            return Text("“{field}” must be a list.", field=field)
        case "dict" | "model":
            return Text("“{field}” must be a JSON object.", field=field)
        case "string" if kind == "string_type":
            return Text("“{field}” must be text.", field=field)
    return Text("“{field}” cannot have that value.", field=field)
