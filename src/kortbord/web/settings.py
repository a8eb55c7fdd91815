"""What an operator can set. Each field is also the environment variable KORTBORD_<FIELD>."""

import os
from typing import Any

from platformdirs import user_data_path
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text, excerpt

PREFIX = "KORTBORD_"


class BadSetting(KortbordError):
    """A setting with which the server cannot start."""


def _default_database() -> str:
    return str(user_data_path("kortbord", appauthor=False) / "kortbord.db")


def _default_bot_workers() -> int:
    """Leave one core for people's moves."""
    return max(1, min(4, (os.cpu_count() or 1) - 1))


class Settings(BaseModel):
    """One server's settings, described in docs/hosting.md. A limit of 0 is no limit."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    database: str = Field(default_factory=_default_database, min_length=1, repr=False)
    host: str = Field(default="127.0.0.1", min_length=1)
    port: int = Field(default=8500, ge=0, le=65535)
    public_url: str | None = Field(default=None, pattern=r"^https?://[\w.:\[\]-]+/?$")
    trusted_proxies: str = "127.0.0.1,::1"
    log_requests: bool = False
    metrics: bool = False

    pace: float = Field(default=1.0, ge=0, le=10)
    bot_workers: int = Field(default_factory=_default_bot_workers, ge=1, le=60)
    bot_think: float = Field(default=1.0, gt=0, le=60)

    requests_per_second: int = Field(default=100, ge=0)
    creations_per_hour: int = Field(default=300, ge=0)
    sockets_per_address: int = Field(default=500, ge=0)

    @staticmethod
    def from_environment(**flags: Any) -> "Settings":
        """Flags that are not None win over variables. Raises `BadSetting`."""
        from pydantic_settings import BaseSettings

        class Environment(  # type: ignore[misc]  # each base has its own type of config
            Settings, BaseSettings, env_prefix=PREFIX, env_ignore_empty=True
        ): ...

        given = {name: value for name, value in flags.items() if value is not None}
        try:
            return Environment(**given)
        except ValidationError as error:
            fault = error.errors()[0]
            name = str(fault["loc"][0])
            text = Text(
                "{setting} cannot be “{value}”: {cause}",
                setting=f"--{name}" if name in given else PREFIX + name.upper(),
                value=excerpt(fault["input"]),
                cause=fault["msg"],
            )
            raise BadSetting("bad_setting", text) from None
