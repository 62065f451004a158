"""OpenGL reports a failed allocation only by a flag, and then draws a blank picture."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

import moderngl

from shadergraph.problems import OUT_OF_MEMORY, OutOfMemory, memory_guard

_MAX_FLAGS = 8
"""One for each kind of error. A lost context may never run out of them."""


@contextmanager
def checked_allocations(context: moderngl.Context) -> Iterator[None]:
    """Raises `OutOfMemory` if one fails, in OpenGL or in Python. Any object of the context may be unusable after it."""
    try:
        with memory_guard():
            yield
    finally:
        if "GL_OUT_OF_MEMORY" in [*islice(iter(lambda: context.error, "GL_NO_ERROR"), _MAX_FLAGS)]:
            raise OutOfMemory(OUT_OF_MEMORY)
