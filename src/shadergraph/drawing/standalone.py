"""OpenGL contexts that need no window, and the threads that they live on."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import local
from typing import Any

import moderngl

from shadergraph.drawing.allocations import checked_allocations
from shadergraph.drawing.program import NEEDS_OPENGL
from shadergraph.drawing.unlocked import Unlocked
from shadergraph.problems import OUT_OF_MEMORY, OutOfMemory, ShadergraphError, is_out_of_memory, memory_guard

type Maker[Worker] = Callable[[moderngl.Context, Unlocked], Worker]
_DRIVER_BYTES = 2**28


@memory_guard()
def on_own_thread[Worker, Result](make: Maker[Worker], work: Callable[[Worker], Result]) -> Result:
    """Each process has one of what `make` gives, with a context and a thread of its own.

    A context is current per thread, so ours never disturbs that of a host program.
    """
    return _thread(make, os.getpid()).submit(lambda: _work(make, work)).result()


class _State(local):
    context: moderngl.Context | None = None
    worker: Any = None


_state = _State()


@cache
def _thread(make: Maker[Any], process: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "shadergraph-render")


def _work[Worker, Result](make: Maker[Worker], work: Callable[[Worker], Result]) -> Result:
    context = _state.context = _state.context or standalone_context()
    try:
        with checked_allocations(context):
            _state.worker = _state.worker or make(context, Unlocked(context.mglo._context.load_opengl_function))
            return work(_state.worker)
    except OutOfMemory:
        _state.context = _state.worker = None
        context.release()
        raise


def standalone_context() -> moderngl.Context:
    settings: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    store = moderngl._store  # type: ignore[attr-defined]
    hosts_context = store.default_context
    try:
        return moderngl.create_context(require=330, standalone=True, **settings)
    except Exception as error:  # glcontext raises bare Exceptions.
        if is_out_of_memory(error, _DRIVER_BYTES):
            raise OutOfMemory(OUT_OF_MEMORY) from error
        raise ShadergraphError(f"{NEEDS_OPENGL} ({error})") from error
    finally:
        store.default_context = hosts_context  # It is what a host's moderngl.get_context() returns.
