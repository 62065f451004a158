"""A request for a picture or an animation, checked and with its defaults filled in before anything is drawn."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict, Unpack

from shadergraph.document.graph import LARGEST_SIDE, Graph, Point
from shadergraph.drawing.offscreen import Size, checked_frame, checked_size
from shadergraph.notation.literals import Color, read_literal
from shadergraph.problems import ShadergraphError
from shadergraph.recording.formats import FORMATS, Format, format_of, numbered
from shadergraph.recording.grid import Grid, arrange
from shadergraph.recording.timing import MOST_FRAMES, Timing, fit
from shadergraph.targets.live import NO_CLICK, Click, Frame

USUAL_QUALITY = 90
LARGEST_VIDEO = (8192, 4352)
"""The highest level of H.264."""
_LEAST_FPS = 0.01
_WHOLE_NUMBERS = {"quality": (1, 100), "columns": (1, LARGEST_SIDE), "padding": (0, 1024)}


class Options(TypedDict, total=False):
    """None stands for the default."""

    format: str | None
    size: Size | None
    time: float | None
    mouse: Point | None
    click: Click | None
    background: str | None
    fps: float | None
    duration: float | None
    frames: range | None
    quality: int | None
    columns: int | None
    padding: int | None
    bleed: bool | None


@dataclass(frozen=True)
class Job:
    graph: Graph
    path: Path
    format: str
    start: Frame
    """Frame 0, which the others differ from only in their time."""
    timing: Timing
    grid: Grid
    background: Color | None
    quality: int
    bleeds: bool = True
    """Whether a PNG's clear pixels take the colour of the visible ones near them."""
    guttered: Grid | None = None
    """What a sheet uses instead of `grid` if its frames turn out to differ at their edges."""

    @property
    def size(self) -> Size:
        """That of one frame."""
        return self.grid.cell

    def files(self) -> Iterator[Path]:
        if self.format == "frames":
            yield from (numbered(self.path, frame) for frame in self.timing.frames)
            return
        yield self.path
        if self.format == "sheet":
            yield self.path.with_suffix(".json")


def plan(graph: Graph, path: str | os.PathLike[str], **options: Unpack[Options]) -> Job:
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"There is no option '{min(unknown)}'.")
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    name = format_of(Path(path), given.get("format"))
    format = FORMATS[name]
    _check_options(format, given)
    size = checked_size(graph, given.get("size"))
    if format.is_video:
        _check_video_size(format, *size)
    start = checked_frame(size, given.get("time", 0.0), given.get("mouse", (0.0, 0.0)), given.get("click", NO_CLICK))
    timing = checked_timing(format, graph, given) if format.is_timed else Timing()
    grid, guttered = Grid(size), None
    if name == "sheet":
        grid = arrange(size, len(timing.frames), given.get("columns"), given.get("padding", 0))
        guttered = grid.with_gutters() if grid.count > 1 and "padding" not in given else None
    background = _background(given["background"]) if "background" in given else None
    if not format.has_alpha:
        background = background or Color(0, 0, 0)
    quality, bleeds = given.get("quality", USUAL_QUALITY), bool(given.get("bleed", True))
    return Job(graph, Path(path), name, start, timing, grid, background, quality, bleeds, guttered)


def _check_options(format: Format, given: dict[str, Any]) -> None:
    for name in given:
        if name not in format.options and (takers := [each for each in FORMATS.values() if name in each.options]):
            hint = " For numbered frames, put #### in the name." if not format.is_timed and len(takers) > 2 else ""
            nouns = " or ".join(each.noun[0].lower() + each.noun[1:] for each in takers)
            raise ShadergraphError(f"{format.noun} takes no '{name}'.{hint or f' That is for {nouns}.'}")
    for name, (least, most) in _WHOLE_NUMBERS.items():
        if name in given and not (isinstance(given[name], int) and least <= given[name] <= most):
            raise ShadergraphError(f"The {name} should be a whole number from {least} to {most}.")


def _check_video_size(format: Format, width: int, height: int) -> None:
    longer, shorter = LARGEST_VIDEO
    if max(width, height) > longer or width * height > longer * shorter:
        raise ShadergraphError(f"{format.noun} can be as large as {longer}x{shorter}. Numbered frames can be larger.")


def checked_timing(format: Format, graph: Graph, given: dict[str, Any]) -> Timing:
    fps, frames = given.get("fps", format.usual_fps), given.get("frames")
    duration = given.get("duration", graph.picture.loop)
    if not _LEAST_FPS <= fps <= format.most_fps:
        raise ShadergraphError(
            f"{format.noun} plays at {_LEAST_FPS} to {format.most_fps} frames a second, not {fps:g}."
        )
    if duration is not None and not 0 < duration * fps <= MOST_FRAMES:
        raise ShadergraphError(f"The duration should be more than 0 seconds, and at most {MOST_FRAMES:,} frames.")
    if frames is not None and not (
        isinstance(frames, range) and frames.step == 1 and 0 <= frames.start < frames.stop <= MOST_FRAMES
    ):
        raise ShadergraphError(f"The frames should be an unbroken range between 0 and {MOST_FRAMES - 1:,}.")
    return fit(fps, duration, frames, format.most_fps)


def _background(text: str) -> Color:
    color = read_literal(f"#{str(text).removeprefix('#')}")
    if not isinstance(color, Color) or color.alpha < 255:
        raise ShadergraphError(f"The background should be an opaque colour such as #202020, not '{text}'.")
    return color
