"""Draws a graph into an array, with no window."""

import math
import operator
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from time import perf_counter

import moderngl
import numpy as np
from numpy.typing import NDArray

from shadergraph.document.graph import LARGEST_SIDE, USUAL_SIZE, Graph, Point
from shadergraph.drawing.meshes import MeshProgram
from shadergraph.drawing.program import Program
from shadergraph.drawing.programs import KEPT_PROGRAMS, Programs
from shadergraph.drawing.standalone import on_own_thread
from shadergraph.drawing.unlocked import Unlocked
from shadergraph.problems import ShadergraphError, memory_guard
from shadergraph.targets.live import NO_CLICK, Click, Frame, LiveShader

Pixels = NDArray[np.uint8]
Size = tuple[int, int]

_TILE = 2048
"""The side of the surface that is drawn on. It is even, as derivatives work on squares of four pixels."""
_STROKE_SECONDS = 0.05
"""What one draw should take: far from the two seconds after which Windows resets a GPU, and short enough to cancel."""
_FIRST_STROKE_PIXELS, _MOST_GROWTH, _PIXELS_A_PRIMITIVE = 8192, 8, 2


@memory_guard()
def render(
    graph: Graph, size: Size | None = None, time: float = 0.0, mouse: Point = (0.0, 0.0), click: Click = NO_CLICK
) -> Pixels:
    """The picture as RGBA bytes of shape (height, width, 4), top row first. `size` defaults to the graph's own."""
    width, height = checked_size(graph, size)
    frame = checked_frame((width, height), time, mouse, click)
    pixels = np.empty((height, width, 4), np.uint8)
    for _ in strokes(graph, frame, pixels, speculates=False):  # New values are promised to compile nothing.
        pass
    return pixels


def checked_size(graph: Graph, size: Size | None) -> Size:
    width, height = map(operator.index, (graph.picture.size or USUAL_SIZE) if size is None else size)
    if not (1 <= width <= LARGEST_SIDE and 1 <= height <= LARGEST_SIDE):
        raise ShadergraphError(f"A picture's sides run from 1 to {LARGEST_SIDE} pixels, not {width}x{height}.")
    return width, height


def checked_frame(size: Size, time: float, mouse: Point, click: Click) -> Frame:
    (x, y), ((click_x, click_y), clicked, is_held) = mouse, click
    if not all(map(math.isfinite, (time, x, y, click_x, click_y, clicked))):
        raise ShadergraphError("The time, the mouse and the click must be finite numbers.")
    return Frame(size, time, (x, y), click=Click((click_x, click_y), clicked, bool(is_held)))


def strokes(graph: Graph, frame: Frame, rows: Pixels, top: int = 0, speculates: bool = True) -> Iterator[int]:
    """Fill `rows` with the picture from row `top` down, a moment's work at a time. Gives each stroke's pixel count."""
    while len(rows):
        stroke = partial(_Easel.stroke, graph=graph, frame=frame, rows=rows, top=top, speculates=speculates)
        drawn = on_own_thread(_Easel, stroke)
        yield drawn * rows.shape[1]
        rows, top = rows[drawn:], top + drawn


class _Easel:
    """Tiles lie on a fixed grid and a stroke is only a scissor box, so no pixel depends on the machine's speed."""

    def __init__(self, context: moderngl.Context, unlocked: Unlocked) -> None:
        self._context, self._unlocked = context, unlocked
        self._shaders: deque[LiveShader] = deque(maxlen=KEPT_PROGRAMS)
        self._programs = Programs(self._context, self._unlocked)
        self._surface = self._context.framebuffer(self._context.renderbuffer((1, 1)))
        self._timed: Graph | None = None
        self._stroke_pixels = 0.0

    def stroke(self, graph: Graph, frame: Frame, rows: Pixels, top: int, speculates: bool) -> int:
        """Draw as many of the rows as take a moment, and say how many that was."""
        shader = self._shader(graph, speculates)
        program = self._programs[shader.source]
        if graph is not self._timed:
            self._timed, self._stroke_pixels = graph, _FIRST_STROKE_PIXELS
        width, height = map(int, frame.size)
        self._resize((min(width, _TILE), min(height, _TILE)))
        bottom = (height - top - 1) // _TILE * _TILE
        high = height - top - bottom
        # Every stroke goes through all of a mesh, so smaller ones than this would save no time.
        pixels = max(self._stroke_pixels, _PIXELS_A_PRIMITIVE * shader.primitives)
        low = max(0, high - len(rows), _even(high - 1 - int(pixels / width)))
        seconds = 0.0
        for left in range(0, width, _TILE):
            program.feed(shader.data(replace(frame, corner=(-left, -bottom))))
            seconds += self._draw(program, low, rows[: high - low, left : left + _TILE][::-1])
        most = _MOST_GROWTH * (high - low) * width
        self._stroke_pixels = min((high - low) * width * _STROKE_SECONDS / seconds, max(most, self._stroke_pixels))
        return high - low

    def _draw(self, program: Program | MeshProgram, low: int, part: Pixels) -> float:
        """Fill the part with the surface's rows from `low` up, and give the seconds that it took."""
        start, (height, width) = perf_counter(), part.shape[:2]
        self._surface.scissor = (0, _even(low), _even(width + 1), _even(low + height + 1) - _even(low))
        self._programs.draw(program)
        self._unlocked.finish()
        read = self._surface.read((0, low, width, height), components=4)
        part[:] = np.frombuffer(read, np.uint8).reshape(part.shape)
        return perf_counter() - start

    def _shader(self, graph: Graph, speculates: bool) -> LiveShader:
        shader = next((each for each in self._shaders if each.speculates == speculates and each.adopt(graph)), None)
        if shader:
            self._shaders.remove(shader)
        self._shaders.appendleft(shader or LiveShader(graph, speculates=speculates))
        return self._shaders[0]

    def _resize(self, size: Size) -> None:
        if self._surface.size != size:
            self._surface.color_attachments[0].release()
            self._surface.release()
            self._surface = self._context.framebuffer(self._context.renderbuffer(size))
        self._surface.use()


def _even(number: int) -> int:
    return number - number % 2
