"""OpenGL contexts that need no window, and the threads that they live on."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import moderngl

from shadergraph.drawing.program import NEEDS_OPENGL
from shadergraph.drawing.unlocked import Unlocked
from shadergraph.problems import ShadergraphError

type Maker[Worker] = Callable[[moderngl.Context, Unlocked], Worker]


def on_own_thread[Worker, Result](make: Maker[Worker], work: Callable[[Worker], Result]) -> Result:
    """Each process has one of what `make` gives, with a context and a thread of its own.

    A context is current per thread, so ours never disturbs that of a host program.
    """
    thread, worker = _started(make, os.getpid())
    return thread.submit(work, worker).result()


@cache
def _started(make: Maker[Any], process: int) -> tuple[ThreadPoolExecutor, Any]:
    def start() -> Any:
        context = standalone_context()
        return make(context, Unlocked(context.mglo._context.load_opengl_function))

    thread = ThreadPoolExecutor(1, "shadergraph-render")
    return thread, thread.submit(start).result()


def standalone_context() -> moderngl.Context:
    settings: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    store = moderngl._store  # type: ignore[attr-defined]
    hosts_context = store.default_context
    try:
        return moderngl.create_context(require=330, standalone=True, **settings)
    except Exception as error:  # glcontext raises bare Exceptions.
        raise ShadergraphError(f"{NEEDS_OPENGL} ({error})") from error
    finally:
        store.default_context = hosts_context  # It is what a host's moderngl.get_context() returns.
