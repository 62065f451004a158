"""The vertex buffers and the framebuffers that a context's mesh programs share."""

import struct
from typing import cast

import moderngl
import numpy as np
from numpy.typing import NDArray

from shadergraph.geometry.raster import SAMPLES
from shadergraph.targets.live_mesh import UNPEELED, VIEWPORT_PAGE, Step

_TARGETS = {
    "nearest": ("f1", len(SAMPLES), 0.0),
    "blended": ("nu2", len(SAMPLES), 0.0),
    "state": ("f4", 0, UNPEELED),
    "following": ("f4", 0, UNPEELED),
}
"""The type of each one's colours, its samples, and what it is cleared to."""


class Workbench:
    """It keeps the vertices and the framebuffers that were last used."""

    def __init__(self, context: moderngl.Context) -> None:
        self.context, self.query = context, context.query(samples=True)
        self._buffers = [context.buffer(reserve=16, dynamic=True) for _ in range(4)]
        self._viewport, self.vertices, *self.indices = self._buffers
        self._loaded: dict[int, object] = {}
        self._targets: dict[str, moderngl.Framebuffer] = {}
        self._depths: dict[int, moderngl.Renderbuffer] = {}
        self._size, self._scissor = (0, 0), (0, 0, 0, 0)

    def load(self, *arrays: NDArray[np.generic]) -> None:
        for place, (buffer, array) in enumerate(zip((self.vertices, *self.indices), arrays, strict=False)):
            if array is not self._loaded.get(place):
                buffer.orphan(max(array.nbytes, 16))
                buffer.write(array.tobytes())
                self._loaded[place] = array

    def fit(self, surface: moderngl.Framebuffer) -> None:
        """From now on, framebuffers have this surface's size and scissor box."""
        if surface.size != self._size:
            self._release_targets()
        self._size, self._scissor = surface.size, surface.scissor

    def set_step(self, step: Step) -> None:
        self._viewport.write(struct.pack("2fi", *self._size, step))
        self._viewport.bind_to_uniform_block(VIEWPORT_PAGE)

    def cleared(self, name: str) -> moderngl.Framebuffer:
        """One of `_TARGETS`. Those with as many samples share their depth buffer."""
        context, (type, samples, blank) = self.context, _TARGETS[name]
        if samples not in self._depths:
            self._depths[samples] = context.depth_renderbuffer(self._size, samples=samples)
        if name not in self._targets:
            color = context.texture(self._size, 4, samples=samples, dtype=type)
            self._targets[name] = context.framebuffer(color, self._depths[samples])
        target = self._targets[name]
        target.scissor = self._scissor
        target.use()
        target.clear(blank, blank, blank, blank, viewport=self._scissor)
        return target

    def release(self) -> None:
        self._release_targets()
        for buffer in self._buffers:
            buffer.release()

    def _release_targets(self) -> None:
        for target in self._targets.values():
            color_of(target).release()
            target.release()
        for depth in self._depths.values():
            depth.release()
        self._targets, self._depths = {}, {}


def color_of(target: moderngl.Framebuffer) -> moderngl.Texture:
    return cast(moderngl.Texture, target.color_attachments[0])
