"""Small pictures and single values computed with numpy, so they need no compile and never wait for the GPU."""

from collections.abc import Callable, Hashable, Mapping
from functools import cache, partial
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.holding import Sampler, sampler_of
from shadergraph.compiler.inputs import graph_inputs
from shadergraph.compiler.lowering import FRAGMENT, Lowering
from shadergraph.compiler.meshes import extent_inputs, geometry_of, is_on_mesh
from shadergraph.compiler.stages import Scene
from shadergraph.compiler.views import picture
from shadergraph.document.graph import Graph
from shadergraph.document.images import Bitmap
from shadergraph.language.builtins import Array
from shadergraph.language.evaluate import evaluate
from shadergraph.language.ir import Type, Value
from shadergraph.language.meshes import EXTENT, VERTEX
from shadergraph.language.textures import Texture
from shadergraph.problems import Address
from shadergraph.targets.live import HOST, Frame
from shadergraph.targets.mesh_sketches import drawn_over
from shadergraph.targets.projecting import Projected, projected

_NO_VERTEX: dict[object, Array] = {name: np.zeros(type) for name, type in (VERTEX | EXTENT).items()}
_textures: WeakKeyDictionary[Bitmap, dict[bool, Texture]] = WeakKeyDictionary()


def reader(
    graph: Graph, analysis: Analysis, frame: Frame, fragments: Array, more: Mapping[Hashable, Any] = {}
) -> Callable[[list[Value]], list[Array]]:
    """Gives `evaluate` the inputs of a live shader, at the given pixels. A vertex's are 0 unless `more` has them."""

    def read(inputs: list[Value]) -> list[Array]:
        found: dict[object, Any] = {
            **_NO_VERTEX,
            **frame.inputs(),
            FRAGMENT: fragments,
            **graph_inputs(graph, analysis, (each.data for each in inputs)),
            **more,
        }
        images = (each.data for each in inputs if each.type is Type.IMAGE)
        found |= {each: _texture(sampler_of(each, analysis.bitmaps)) for each in images}
        return [np.asarray(found[each.data]) for each in inputs]

    return read


def _texture(sampler: Sampler) -> Texture:
    """It is kept for its mipmaps, for as long as its bitmap is."""
    made = _textures.setdefault(sampler.bitmap, {})
    return made.setdefault(sampler.repeats, Texture(sampler.bitmap.pixels, sampler.repeats))


def camera_matrices(graph: Graph, analysis: Analysis, frame: Frame) -> dict[str, Array]:
    """The view and the projection that show the output's mesh as the preview does, though it keeps its own size."""
    assert analysis.output
    lowering = Lowering(graph, analysis, HOST, on_mesh=True)
    scene = Scene(lowering, analysis.output)
    camera, extent = scene.camera() | {"fit": scene.fit}, extent_inputs(geometry_of(graph, analysis, scene.plan.source))
    numbers = evaluate(lowering.inliner.inline([*camera.values()]), reader(graph, analysis, frame, np.zeros(2), extent))
    rows = dict(zip(camera, numbers, strict=True))
    middle, reach = rows["fit"][:3], rows["fit"][3]
    view = np.array([rows["right"], rows["up"], rows["back"], (0, 0, 0, 1)])
    view[:3, 3] = reach * view[:3, 3] - view[:3, :3] @ middle
    projection = np.diag([*(rows["zoom"] * min(frame.size) / frame.size), 0, 0])
    projection[2:, 2:] = rows["depth"], rows["divisor"]
    projection[:, 3] *= reach
    return {"view": view, "projection": projection / (projection[3, 3] or 1)}


class Sketcher:
    """Draws any node of any graph that has the analysed structure."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.lowering = cache(lambda on_mesh: Lowering(analysis.graph, analysis, HOST, on_mesh=on_mesh))
        self._roots: dict[Address, Value | Projected] = {}

    def sketch(self, graph: Graph, address: Address, frame: Frame) -> NDArray[np.uint8]:
        """RGBA bytes, top row first."""
        return np.ascontiguousarray(
            np.rint(np.nan_to_num(self.colors(graph, address, frame)).clip(0, 1) * 255), np.uint8
        )

    def colors(self, graph: Graph, address: Address, frame: Frame) -> Array:
        if address not in self._roots:
            self._roots[address] = self._lowered(address)
        root, (width, height) = self._roots[address], map(int, frame.size)
        rows, columns = np.mgrid[height - 0.5 : 0 : -1, 0.5:width]
        read = partial(reader, graph, self.analysis, frame, np.stack([columns, rows], axis=-1))
        [color] = evaluate([root if isinstance(root, Value) else root.background], read())
        color = np.broadcast_to(color, (height, width, 4))
        if isinstance(root, Value):
            return color
        geometry = geometry_of(graph, self.analysis, root.source)
        return drawn_over(color, root, geometry, lambda more: read({**extent_inputs(geometry), **more}))

    def _lowered(self, address: Address) -> Value | Projected:
        if is_on_mesh(self.analysis, address):
            return projected(self.lowering(True), address)
        lowering = self.lowering(False)
        lowering.lower(self.analysis.upstream(address))
        return lowering.expanded(picture(lowering, address))
