"""Encodes on other threads while the next frames are drawn."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

_MOST_THREADS = 8
_MOST_WAITING_PIXELS = 2**25


def overlapped[Raw, Done](work: Callable[[Raw], Done], items: Iterable[Raw], pixels_each: int) -> Iterator[Done]:
    """As `map`, but the work is on other threads. Only a few items are taken ahead, which bounds the memory."""
    threads = max(1, min(os.cpu_count() or 1, _MOST_THREADS, _MOST_WAITING_PIXELS // pixels_each))
    pool = ThreadPoolExecutor(threads, "shadergraph-encoder")
    waiting: deque[Future[Done]] = deque()
    try:
        for item in items:
            waiting.append(pool.submit(work, item))
            while len(waiting) > threads or (waiting and waiting[0].done()):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
