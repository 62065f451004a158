"""A request for a mesh: checked before any work is done, and then carried out."""

import logging
import math
import os
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypedDict, Unpack

from shadergraph.baking.bounds import Bounds, find_bounds
from shadergraph.baking.field import Box, Field
from shadergraph.baking.formats import format_of
from shadergraph.baking.mesh import RESOLUTIONS, Mesh, empty_mesh, march
from shadergraph.document.graph import Graph, Point
from shadergraph.drawing.offscreen import checked_frame, checked_size
from shadergraph.files import replacing
from shadergraph.problems import ShadergraphError, memory_guard
from shadergraph.recording.camera import Progress
from shadergraph.recording.formats import FORMATS, NUMBER, numbered
from shadergraph.recording.job import checked_timing
from shadergraph.recording.timing import Timing
from shadergraph.targets.live import NO_CLICK, Click, Frame
from shadergraph.targets.solids import SolidShader

USUAL_RESOLUTION = 128
_MAX_DEFAULT, _MAX_DEFAULT_TRIANGLES = 512, 1_000_000
_log = logging.getLogger("shadergraph")
_LARGEST = 1e6
_MARCHING = 0.8
"""Its share of the work. The rest is writing."""


class Options(TypedDict, total=False):
    """None stands for the default."""

    resolution: int | None
    time: float | None
    mouse: Point | None
    click: Click | None
    node: str | None
    box: Sequence[float] | None
    fps: float | None
    duration: float | None
    frames: range | None


@dataclass(frozen=True)
class Job:
    graph: Graph
    path: Path | None
    moment: Frame
    resolution: int | None
    node: str | None
    box: Box | None
    timing: Timing

    @property
    def is_numbered(self) -> bool:
        return _is_numbered(self.path)

    def files(self) -> Iterator[Path]:
        return (numbered(self.path, frame) for frame in self.timing.frames) if self.path else iter(())


def bake(
    graph: Graph,
    path: str | os.PathLike[str] | None = None,
    *,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Mesh:
    """The graph's 3D shape as a mesh, which is also written if there is a path. If that fails, the file is kept.

    A name with #### gets numbered frames, of which the last is given.
    """
    return carry_out(plan(graph, path, **options), progress)


def plan(graph: Graph, path: str | os.PathLike[str] | None, **options: Unpack[Options]) -> Job:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"There is no option '{min(unknown)}'.")
    if path is not None:
        format_of(path := Path(path))
    resolution, box = options.get("resolution"), options.get("box")
    if resolution is not None and resolution not in RESOLUTIONS:
        raise ShadergraphError(f"The resolution should be a whole number from {RESOLUTIONS[0]} to {RESOLUTIONS[-1]}.")
    time, mouse, click = options.get("time"), options.get("mouse"), options.get("click")
    moment = checked_frame(
        checked_size(graph, None), time or 0.0, (0.0, 0.0) if mouse is None else mouse, click or NO_CLICK
    )
    timed = {name: value for name in FORMATS["frames"].options if (value := options.get(name)) is not None}
    if timed and not _is_numbered(path):
        raise ShadergraphError(f"A single mesh takes no '{min(timed)}'. For numbered frames, put #### in the name.")
    timing = checked_timing(FORMATS["frames"], graph, timed) if _is_numbered(path) else Timing()
    return Job(graph, path, moment, resolution, options.get("node"), None if box is None else _checked_box(box), timing)


def _is_numbered(path: Path | None) -> bool:
    return bool(path and NUMBER.search(path.stem))


@memory_guard()
def carry_out(job: Job, progress: Progress | None = None) -> Mesh:
    """Of numbered frames, it gives the last. Any of those may be empty."""
    baker = _Baker(job, progress or (lambda _: None))
    thinness, empty = "", 0
    for frame, path in zip(job.timing.frames, job.files() if job.path else [None], strict=True):
        mesh = baker.frame(frame, path)
        empty += not len(mesh.triangles)
        if mesh.thin_parts and not thinness:
            _log.warning(thinness := f"Frame {frame}: " * job.is_numbered + mesh.thinness_remark)
    if empty:
        _log.warning(f"The shape is empty in {empty:,} of {len(job.timing.frames):,} frames.")
    if progress:
        progress(1.0)
    return mesh


class _Baker:
    """Bakes a job's frames with one shader."""

    def __init__(self, job: Job, progress: Progress) -> None:
        self._job, self._progress, self._share = job, progress, 0.0
        self._shader = SolidShader(job.graph, job.node)

    def frame(self, number: int, path: Path | None) -> Mesh:
        frames = self._job.timing.frames

        def stage(start: float, end: float) -> Progress:
            return lambda share: self._report((frames.index(number) + start + (end - start) * share) / len(frames))

        # The draft comes first, so that a file which cannot be written is refused before the wait.
        with replacing(path) if path else nullcontext() as draft:
            mesh = self._mesh(self._job.moment.time + self._job.timing.seconds(number), stage(0, _MARCHING))
            if path and draft:
                with draft.open("wb") as stream:
                    format_of(path).write(mesh, stream, stage(_MARCHING, 1))
                stage(_MARCHING, 1)(1)  # The last chance to stop.
        return mesh

    def _report(self, share: float = 0.0) -> None:
        """It never falls, though a frame be marched twice. Only a finished job counts as all."""
        self._share = min(max(share, self._share), math.nextafter(1, 0))
        self._progress(self._share)

    def _mesh(self, time: float, progress: Progress) -> Mesh:
        job, shader = self._job, self._shader
        field = Field(str(shader.source), shader.data(replace(job.moment, time=time)), shader.is_true, self._report)
        bounds = Bounds(job.box, is_endless=False) if job.box else find_bounds(field)
        if bounds is None:
            return self._nothing(f"The shape is empty at time {time:g}, so there is nothing to bake.")
        is_dot = bounds.box.low == bounds.box.high
        resolution = job.resolution or USUAL_RESOLUTION
        mesh = empty_mesh(bounds.box) if is_dot else march(field, bounds.box, resolution, progress)
        if job.resolution is None and resolution < (finer := mesh.resolution_needed) <= _finest(mesh):
            mesh = march(field, bounds.box, finer, progress)
        if not len(mesh.triangles):
            cause = f"Nothing in the box {bounds.box} is as thick as a cell. Raise the resolution, or give another box."
            return self._nothing(cause)._replace(box=mesh.box, thin_parts=mesh.thin_parts)
        return mesh._replace(is_endless=bounds.is_endless)

    def _nothing(self, cause: str) -> Mesh:
        if not self._job.is_numbered:
            raise ShadergraphError(self._shader.analysis.problem(self._shader.solid.node, cause))
        return empty_mesh(Box((0, 0, 0), (0, 0, 0)))


def _finest(mesh: Mesh) -> float:
    """How far the default resolution may rise for the sake of thin parts."""
    return min(_MAX_DEFAULT, USUAL_RESOLUTION * math.sqrt(_MAX_DEFAULT_TRIANGLES / max(len(mesh.triangles), 1)))


def _checked_box(numbers: Sequence[float]) -> Box:
    match [*map(float, numbers)]:
        case [x, y, z, *high] if len(high) == 3 and all(
            -_LARGEST <= a < b <= _LARGEST for a, b in zip((x, y, z), high, strict=True)
        ):
            return Box((x, y, z), (high[0], high[1], high[2]))
    raise ShadergraphError("A box is its lowest x, y and z and then its highest, such as -1,-1,-1,1,1,1.")
