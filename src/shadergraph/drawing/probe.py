"""Measures a 3D shape at any points, on the GPU."""

import moderngl
import numpy as np
from numpy.typing import NDArray

from shadergraph.drawing.programs import Programs
from shadergraph.drawing.standalone import on_own_thread
from shadergraph.drawing.unlocked import Unlocked
from shadergraph.targets.live import Supply
from shadergraph.targets.solids import POINTS_SLOT

Floats = NDArray[np.float32]

_SIDE = 256
MOST_POINTS = _SIDE * _SIDE


def probe(source: str, supply: Supply, points: Floats) -> Floats:
    """What a `SolidShader` gives at each of up to `MOST_POINTS` points."""
    return on_own_thread(_Bench, lambda bench: bench.measure(source, supply, points))


class _Bench:
    def __init__(self, context: moderngl.Context, unlocked: Unlocked) -> None:
        self._unlocked = unlocked
        self._programs = Programs(context, self._unlocked)
        self._points = context.texture((_SIDE, _SIDE), 3, dtype="f4")
        self._surface = context.framebuffer(context.renderbuffer((_SIDE, _SIDE), dtype="f4"))
        self._surface.use()

    def measure(self, source: str, supply: Supply, points: Floats) -> Floats:
        program, rows = self._programs[source], -(-len(points) // _SIDE)
        used = self._surface.scissor = (0, 0, _SIDE, rows)
        program.feed(supply)
        self._points.write(np.resize(points, (rows * _SIDE, 3)), used)
        self._points.use(POINTS_SLOT)
        self._programs.draw(program)
        self._unlocked.finish()
        found = np.empty((rows * _SIDE, 4), np.float32)
        self._surface.read_into(found, used, components=4, dtype="f4")
        return found[: len(points)]
