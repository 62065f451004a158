"""What a long command needs: a progress bar, and a tidy end when it is told to stop."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from shadergraph.problems import printable

_BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed}, {remaining} left"
_QUIET_SECONDS = 0.3


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], object] | None]:
    """Gives what moves the bar to a share of the work. Only a terminal gets one."""
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(desc=printable(title), total=1, bar_format=_BAR, delay=_QUIET_SECONDS, miniters=0, smoothing=0.05) as bar:
        yield lambda share: bar.update(share - bar.n)


@contextmanager
def tidy_termination() -> Iterator[None]:
    """A render farm stops a job with SIGTERM, which would otherwise leave the draft behind."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
