"""A live shader that measures a 3D shape at a list of points, instead of drawing it."""

from collections.abc import Sequence

from shadergraph.compiler.analysis import NO_OUTPUT, Analysis
from shadergraph.compiler.conversion import convert
from shadergraph.compiler.flatten import Source
from shadergraph.compiler.lowering import Lowering
from shadergraph.compiler.meshes import refuse_vertex_readers
from shadergraph.compiler.views import View
from shadergraph.document.graph import Graph
from shadergraph.language.ir import Rate, Type, Value
from shadergraph.language.shapes import Shape, located, sample
from shadergraph.language.tangents import with_tangents
from shadergraph.library.definition import Kind
from shadergraph.networks import nx
from shadergraph.optimiser.passes import optimised
from shadergraph.problems import ShadergraphError, suggestion
from shadergraph.targets.live import HOST, MOST_IMAGES, LiveShader

POINT = "point"
POINTS_SLOT = MOST_IMAGES
"""The texture unit of the points, after those of the graph's images."""


def nearest_solid(analysis: Analysis, node: str | None = None) -> Source:
    """The node's own 3D shape, or else the first that lies upstream. The node is the output by default."""
    address = analysis.output if node is None else tuple(node.split("."))
    if address is None:
        raise ShadergraphError(NO_OUTPUT).in_file(analysis.graph.file)
    if address not in analysis.steps:
        hint = suggestion(str(node), [".".join(each) for each in analysis.steps])
        raise ShadergraphError(f"There is no node '{node}'.{hint}").in_file(analysis.graph.file)
    analysis.upstream(address)
    solids = {source.node: source for source, kind in reversed(analysis.kinds.items()) if kind is Kind.SOLID}
    solids |= {
        source.node: source  # A plain number is a distance once a port takes it for a shape.
        for step in analysis.steps.values()
        if step.definition
        for name, port in step.definition.inputs.items()
        if port.kind is Kind.SOLID
        for source in analysis.sources(step, name)
    }
    for layer in nx.bfs_layers(analysis.needs, [address]):
        if found := [solids[each] for each in layer if each in solids]:
            return found[0]
    cause = "No 3D shape leads to it, so there is nothing to bake. Extrude or Revolve makes a 2D shape solid."
    raise ShadergraphError(analysis.problem(address, cause))


def measurement(lowering: Lowering, source: Source) -> Value:
    """The shape's red, green, blue and distance at the input `POINT`."""
    build = lowering.build
    reached = lowering.analysis.upstream(source.node)
    refuse_vertex_readers(
        lowering.analysis, reached, "It reads a mesh's vertices, and a shape has none until it is baked."
    )
    lowering.lower(reached)
    point = build.input(Type.VEC3, POINT, Rate.PIXEL)
    [shape] = sample(
        build,
        [convert(build, lowering.signal(source).field, Kind.SOLID)],
        lowering.root | located(build, point, build.constant(0.0)),
    )
    assert isinstance(shape, Shape)
    return with_tangents(build, [build.construct(Type.VEC4, build.swizzle(shape.color, (0, 1, 2)), shape.distance)])[0]


class SolidShader(LiveShader):
    """Each pixel is the `measurement` at the point that the same pixel of a texture holds."""

    def __init__(self, graph: Graph, node: str | None = None) -> None:
        analysis = Analysis(graph)
        self.solid = nearest_solid(analysis, node)
        super().__init__(graph, analysis, View(self.solid.node))

    @property
    def is_true(self) -> bool:
        shape = self.lowering.signal(self.solid).field
        return isinstance(shape, Shape) and shape.is_true

    def _lower(self) -> list[Value]:
        self.lowering = Lowering(self.graph, self.analysis, HOST)
        return [optimised(self.lowering, measurement(self.lowering, self.solid))]

    def _print(self, roots: Sequence[Value]) -> str:
        return str(super()._print(roots)).replace("void main()", f"uniform sampler2D image{POINTS_SLOT};\nvoid main()")

    def _samplers(self, roots: Sequence[Value]) -> dict[Value, str]:
        point = self.lowering.build.input(Type.VEC3, POINT, Rate.PIXEL)
        return super()._samplers(roots) | {
            point: f"texelFetch(image{POINTS_SLOT}, ivec2(gl_FragCoord.xy), 0).xyz",
            # A mesh has no picture, so `uv` is the same all over it.
            self.lowering.fragment: "vec2(0.0)",
        }
