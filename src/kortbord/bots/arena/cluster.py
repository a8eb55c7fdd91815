"""An existing Dask cluster as the arena's workers.

A batch depends on nothing but its arguments, so Dask can run it again when a worker dies.
"""

import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from kortbord.bots.arena.entrants import failure
from kortbord.bots.arena.plan import Plan
from kortbord.bots.arena.playing import Batch, play_batch
from kortbord.bots.arena.pools import Pool
from kortbord.core.errors import KortbordError
from kortbord.core.text import Text, excerpt

_CONNECT_SECONDS = 10


@contextmanager
def cluster_pool(plan: Plan, address: str) -> Iterator[Pool]:
    """The cluster's workers, of which there may be none yet. It is left running."""
    client = _connect(address)
    try:
        packed = _packed(plan)

        def submit(indices: range) -> Callable[[], Batch]:
            with _refusing_faults():
                future = client.submit(
                    _play_packed, packed, indices.start, indices.stop, pure=False
                )
            return partial(_result, future)

        yield Pool(max(sum(client.nthreads().values()), 1), submit)
    finally:
        client.close()


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        text = Text("--scheduler needs Dask. In Kortbord’s folder, run: pip install '.[dask]'")
        raise KortbordError("missing_extra", text) from None
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, OverflowError):
        text = Text("No Dask scheduler answers at “{address}”.", address=excerpt(address))
        raise KortbordError("no_scheduler", text) from None


def _packed(plan: Plan) -> bytes:
    """The plan, with the code of any bot from the current folder, which the workers lack."""
    import cloudpickle  # type: ignore[import-untyped]

    for module in list(sys.modules.values()):
        if _is_from_here(module):
            cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(plan))
    except (TypeError, pickle.PicklingError) as error:
        raise failure(Text("The bots cannot be sent to the cluster"), error) from None


def _is_from_here(module: ModuleType) -> bool:
    facts = getattr(module, "__dict__", {})
    name, file = facts.get("__name__", ""), facts.get("__file__")
    top = name.partition(".")[0]
    if not file or top in ("kortbord", "__main__") or name not in sys.modules:
        return False
    return Path(file) == Path.cwd() / f"{top}.py" or Path(file).is_relative_to(Path.cwd() / top)


def _play_packed(packed: bytes, start: int, stop: int) -> Batch | KortbordError:
    """A bot's failure is returned, since Dask would log a raised one as a fault of its own."""
    try:
        return play_batch(pickle.loads(packed), range(start, stop))
    except KortbordError as error:
        return error


def _result(future: Any) -> Batch:
    with _refusing_faults():
        result: Batch | KortbordError = future.result()
    if isinstance(result, KortbordError):
        raise result
    return result


@contextmanager
def _refusing_faults() -> Iterator[None]:
    """Dask passes on whatever went wrong anywhere: a lost scheduler, a missing module."""
    try:
        yield
    except Exception as error:
        raise failure(Text("The cluster could not play the deals"), error) from None
