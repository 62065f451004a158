"""Hands a job to the writer of its format."""

import os
from importlib import import_module
from typing import Unpack

from shadergraph.document.graph import Graph
from shadergraph.problems import memory_guard
from shadergraph.recording.camera import Camera, Progress
from shadergraph.recording.job import Job, Options, plan


def render_file(
    graph: Graph, path: str | os.PathLike[str], *, progress: Progress | None = None, **options: Unpack[Options]
) -> None:
    """Write the picture or animation that the file's name calls for. If that fails, the file stays as it was."""
    write(plan(graph, path, **options), progress)


@memory_guard()
def write(job: Job, progress: Progress | None = None) -> None:
    # Each writer is imported on first use, so that a PNG does not wait for FFmpeg.
    writer = import_module(f"shadergraph.recording.{'png' if job.format == 'frames' else job.format}")
    writer.write(job, Camera(job, progress))
    if progress:
        progress(1.0)
