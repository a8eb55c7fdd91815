"""Every game as a PettingZoo environment; see docs/library.md."""

try:
    import pettingzoo  # type: ignore[import-untyped]  # noqa: F401
except ImportError as error:
    raise ModuleNotFoundError(
        "kortbord.pettingzoo needs PettingZoo. In Kortbord's folder: pip install '.[pettingzoo]'",
        name=error.name,
    ) from None

from kortbord.pettingzoo.codec import Codec
from kortbord.pettingzoo.environment import env

__all__ = ["Codec", "env"]
