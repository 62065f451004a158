"""Draws a job's frames over its background, and tells how far it has come."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from shadergraph.drawing.offscreen import Pixels, Size, strokes
from shadergraph.notation.literals import Color
from shadergraph.recording.changes import as_words
from shadergraph.recording.job import Job

Progress = Callable[[float], object]
"""Is told the share of the work that is done, many times a second. Whatever it raises stops the job."""
_OPAQUE = 0xFF000000


class Camera:
    def __init__(self, job: Job, progress: Progress | None = None) -> None:
        self._job, self._progress = job, progress
        self._drawn, self._expected = 0, len(job.timing.frames) * math.prod(job.size)
        self._spent = 0.0

    def expect(self, pixels: int) -> None:
        """Allow for drawing this much more than each frame once."""
        self._expected += pixels

    def start_over(self) -> None:
        """Allow for drawing all of it again, in the share of the progress that is left."""
        self._spent, self._drawn = self._share, 0

    @property
    def _share(self) -> float:
        # Only a finished file counts as all.
        return self._spent + (1 - self._spent) * self._drawn / (self._expected + 1)

    def frames(self) -> Iterator[Pixels]:
        return map(self.frame, self._job.timing.frames)

    def frame(self, number: int, size: Size | None = None) -> Pixels:
        width, height = size or self._job.size
        pixels = np.empty((height, width, 4), np.uint8)
        self.fill(pixels, number, 0, size)
        return pixels

    def fill(self, rows: Pixels, number: int, top: int, size: Size | None = None) -> None:
        """Draw a frame's rows from `top` down."""
        job = self._job
        frame = replace(job.start, size=size or job.size, time=job.start.time + job.timing.seconds(number))
        for drawn in strokes(job.graph, frame, rows, top):
            self._drawn += drawn
            if self._progress:
                self._progress(self._share)
        if job.background and as_words(rows).min() < _OPAQUE:
            rows[:] = _over(rows, job.background)


def _over(pixels: Pixels, color: Color) -> Pixels:
    from PIL import Image

    picture = Image.fromarray(pixels)
    return np.asarray(Image.alpha_composite(Image.new("RGBA", picture.size, str(color)), picture))
