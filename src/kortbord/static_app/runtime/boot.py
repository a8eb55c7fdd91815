"""Starts the app in the least time, since a player waits for it at every visit."""

import gc
import sys
import warnings
from typing import TYPE_CHECKING, Any, cast

from pydantic import BaseModel
from pydantic.warnings import UnsupportedFieldAttributeWarning

from kortbord.static_app.runtime.store import Database
from kortbord.static_app.runtime.thinking import Think

if TYPE_CHECKING:
    from kortbord.static_app.runtime.transport import Transport


async def start(address: str, database: Database, think: Think) -> "Transport":
    gc.disable()  # imports leave no garbage to find
    sys.modules["pydantic.v1"] = cast(Any, None)  # or FastAPI looks for it a thousand times
    _defer_schemas()
    from kortbord.static_app.runtime.app import serve

    transport = await serve(address, database, think)
    gc.freeze()
    gc.enable()
    return transport


def _defer_schemas() -> None:
    """Build each Pydantic schema on its first use, which for most never comes.

    Building them all takes longer than the rest of the start. FastAPI has no setting for this, but
    its version here is pinned.
    """
    BaseModel.model_config["defer_build"] = True
    warnings.simplefilter("ignore", UnsupportedFieldAttributeWarning)  # as FastAPI does meanwhile
    from fastapi._compat import v2

    field: Any = v2.ModelField
    build = field.__post_init__

    def build_when_missed(self: Any, name: str) -> Any:
        if name == "_type_adapter":
            build(self)
        return object.__getattribute__(self, name)

    field.__post_init__ = lambda self: None
    field.__getattr__ = build_when_missed
