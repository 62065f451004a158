"""A mesh's stages as the preview, `render` and numpy draw them: through the graph's own camera, over a background."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shadergraph.compiler.lowering import Lowering
from shadergraph.compiler.stages import Scene, Viewer
from shadergraph.geometry.vertices import Geometry, Mode, primitives
from shadergraph.language.ir import Type, Value
from shadergraph.language.items import number
from shadergraph.problems import Address


class Projected(NamedTuple):
    """None of its values holds a call."""

    source: Address
    """The node whose vertices are drawn."""
    mode: Mode
    clip: Value
    """A vertex in clip space, except that x / w and y / w count pixels."""
    radius: Value
    """Half the width of a point or a line, in pixels."""
    varyings: Mapping[Value, Value]
    color: Value
    background: Value
    loose: "Projected | None" = None
    """How the lines and points are drawn that a file has beside its faces."""

    @property
    def draws(self) -> list["Projected"]:
        return [self, self.loose] if self.loose else [self]

    @property
    def is_stroke(self) -> bool:
        """Whether it is lines. Those that meet at one depth are one stroke, so a partly clear joint is no darker."""
        return not self.mode.is_filled and self.mode is not Mode.POINTS

    @property
    def roots(self) -> list[Value]:
        own = [self.clip, self.radius, *self.varyings.values(), self.color, self.background]
        return own + (self.loose.roots if self.loose else [])

    def indices(self, geometry: Geometry) -> list[NDArray[np.uint32]]:
        """For each of the `draws`, a row of vertices for each triangle or line."""
        return [primitives(geometry, self.mode), *([geometry.loose] if self.loose else [])]

    def changed(self, change: Callable[[Value], Value]) -> "Projected":
        clip, radius, color, background = map(change, (self.clip, self.radius, self.color, self.background))
        varyings = {each: change(value) for each, value in self.varyings.items()}
        loose = self.loose and self.loose.changed(change)
        return Projected(self.source, self.mode, clip, radius, varyings, color, background, loose)


def projected(lowering: Lowering, address: Address) -> Projected:
    scene = Scene(lowering, address)
    loose = _projected(lowering, Scene(lowering, address, Mode.LINES)) if scene.has_loose_parts else None
    return _projected(lowering, scene)._replace(loose=loose)


def _projected(lowering: Lowering, scene: Scene) -> Projected:
    camera = scene.camera()
    stages = scene.stages(Viewer(camera["eye_point"], camera["grain"]))
    given = camera | {"position": stages.position, "size": stages.size, "pixel": lowering.pixel}
    given |= {
        "corner": lowering.build.input(Type.VEC2, "corner"),
        "resolution": number(lowering.surroundings["resolution"]),
    }
    made = scene.run("project", given, ["clip", "radius"])
    clip, radius, *values = lowering.inliner.inline([*made.values(), *stages.varyings.values()])
    varyings = dict(zip(stages.varyings, values, strict=True))
    return Projected(scene.plan.source, scene.mode, clip, radius, varyings, stages.color, scene.background())
