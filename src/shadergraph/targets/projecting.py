"""A mesh's stages as the preview, `render` and numpy draw them: through the graph's own camera, over a background."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from shadergraph.compiler.lowering import Lowering
from shadergraph.compiler.stages import Scene, Viewer
from shadergraph.geometry.vertices import Mode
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

    @property
    def roots(self) -> list[Value]:
        return [self.clip, self.radius, *self.varyings.values(), self.color, self.background]

    def changed(self, change: Callable[[Value], Value]) -> "Projected":
        clip, radius, color, background = map(change, (self.clip, self.radius, self.color, self.background))
        varyings = {each: change(value) for each, value in self.varyings.items()}
        return self._replace(clip=clip, radius=radius, varyings=varyings, color=color, background=background)


def projected(lowering: Lowering, address: Address) -> Projected:
    scene = Scene(lowering, address)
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
