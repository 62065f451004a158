"""Drawing for a window, in two contexts that share textures.

The `Backstage` compiles and draws on a thread of its own, so that neither a new shader nor a slow one holds up the
window. The `Stage` only shows the finished texture.
"""

from collections import deque
from dataclasses import dataclass
from itertools import pairwise
from threading import Event
from time import perf_counter
from typing import cast

import moderngl

from shadergraph.drawing.allocations import checked_allocations
from shadergraph.drawing.meshes import MeshProgram
from shadergraph.drawing.program import Program, is_software
from shadergraph.drawing.programs import Programs
from shadergraph.drawing.textures import bind_textures
from shadergraph.drawing.unlocked import FindFunction, Unlocked
from shadergraph.files import preview_source
from shadergraph.problems import OutOfMemory
from shadergraph.targets.live import Frame, Supply
from shadergraph.targets.live_mesh import MeshSource

_SURFACES = 3
"""One on show, one that the window may still be reading, and one to draw on."""


@dataclass(frozen=True)
class Painting:
    texture: moderngl.Texture
    frame: Frame
    gpu_seconds: float
    coarseness: int = 1
    """How many of the window's pixels each of the texture's is wide."""


@dataclass(frozen=True)
class Plan:
    """How to draw one frame."""

    on_show: moderngl.Texture | None
    strokes: int
    abandoned: Event
    """Once it is set, no further stroke is drawn."""


class _Loader:
    def __init__(self, find: FindFunction) -> None:
        self.load_opengl_function = find

    def release(self) -> None:
        """The window's toolkit owns the context."""


def _attach(find: FindFunction) -> moderngl.Context:
    moderngl.init_context(_Loader(find))
    return moderngl.get_context()


class Backstage:
    def __init__(self, find: FindFunction) -> None:
        self._context, self._unlocked = _attach(find), Unlocked(find)
        self._programs = Programs(self._context, self._unlocked)
        self._surfaces: deque[moderngl.Framebuffer] = deque()
        self._stopwatch = self._context.query(time=True)
        # The timer queries of Mesa's software renderer miss most of its work.
        self._is_software = is_software(self._context)
        self._last: object = None

    def paint(
        self, source: str | MeshSource, data: Supply, size: tuple[int, int], frame: Frame, plan: Plan
    ) -> Painting | None:
        try:
            with checked_allocations(self._context):
                return self._paint(source, data, size, frame, plan)
        except OutOfMemory:
            self._release_unshown(plan.on_show)
            raise

    def _paint(
        self, source: str | MeshSource, data: Supply, size: tuple[int, int], frame: Frame, plan: Plan
    ) -> Painting | None:
        program = self._programs[source]
        surface = self._next_surface(size, plan.on_show)
        surface.use()
        program.feed(data)
        if program is not self._last:
            surface.scissor = (0, 0, 2, 2)
            self._programs.draw(program)
            self._unlocked.finish()
            self._last = program
        seconds, (width, height) = 0.0, size
        # Strokes end on even rows, as derivatives work on squares of four pixels.
        for low, high in pairwise([*range(0, height, 2 * -(-height // (2 * plan.strokes))), height]):
            if plan.abandoned.is_set():
                return None
            surface.scissor = (0, low, width, high - low)
            seconds += self._timed_draw(program)
        return Painting(cast(moderngl.Texture, surface.color_attachments[0]), frame, seconds)

    def _timed_draw(self, program: Program | MeshProgram) -> float:
        start = perf_counter()
        with self._stopwatch:
            self._programs.draw(program)
        self._unlocked.finish()
        return perf_counter() - start if self._is_software else self._stopwatch.elapsed / 1e9

    def release(self) -> None:
        self._release_unshown(None)

    def _release_unshown(self, on_show: moderngl.Texture | None) -> None:
        self._programs.release()
        bind_textures(self._context, ())
        for surface in [each for each in self._surfaces if each.color_attachments[0] is not on_show]:
            self._surfaces.remove(surface)
            _release(surface)

    def _next_surface(self, size: tuple[int, int], on_show: moderngl.Texture | None) -> moderngl.Framebuffer:
        if self._surfaces and self._surfaces[-1].color_attachments[0] is not on_show:
            self._surfaces.rotate(1)  # The last frame was never shown, so its surface is still the free one.
        if len(self._surfaces) == _SURFACES and self._surfaces[0].size != size:
            _release(self._surfaces.popleft())
        if len(self._surfaces) < _SURFACES:
            self._surfaces.appendleft(self._context.framebuffer(self._context.texture(size, 4)))
        self._surfaces.rotate(-1)
        return self._surfaces[-1]


def _release(surface: moderngl.Framebuffer) -> None:
    surface.color_attachments[0].release()
    surface.release()


class Stage:
    def __init__(self, find: FindFunction) -> None:
        self._presenter = Program(_attach(find), preview_source("present.frag"))

    def show(self, painting: Painting | None, square: float) -> None:
        """Draw on the current framebuffer, over a checkerboard whose squares are this many pixels wide."""
        uniforms = self._presenter.program
        uniforms["square"], uniforms["has_picture"] = square, painting is not None
        if painting:
            painting.texture.use(0)
            uniforms["frame"] = (*painting.frame.corner, *painting.frame.size)
            uniforms["coarseness"] = painting.coarseness
        self._presenter.draw()

    def release(self) -> None:
        self._presenter.release()
