"""The shader that the preview and `render` draw with. Values reach it as data, so changing one compiles nothing."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shadergraph.collector import collector_paused
from shadergraph.compiler.analysis import Analysis, same_structure
from shadergraph.compiler.holding import Sampler, sampler_of
from shadergraph.compiler.inputs import graph_inputs
from shadergraph.compiler.lowering import Host, Lowering, Memory
from shadergraph.compiler.meshes import extent_inputs, geometry_of, is_on_mesh
from shadergraph.compiler.views import ONLOOKER, STANDARD_CAMERA, Camera, View, picture, viewed_node
from shadergraph.document.graph import Graph, Point, Scope, Setting
from shadergraph.language.ir import Type, Value, walk
from shadergraph.notation.literals import Literal
from shadergraph.optimiser.clocks import with_even_motion
from shadergraph.optimiser.folding import folding
from shadergraph.optimiser.hoisting import PAGE, Feed, frame_values, lay_out, rounds, width
from shadergraph.optimiser.loop_budget import LoopBudget
from shadergraph.optimiser.passes import optimised, passes_off
from shadergraph.optimiser.rebasing import holds_far_point
from shadergraph.optimiser.shape_bounds import IntervalBounder
from shadergraph.optimiser.speculation import Speculation
from shadergraph.problems import ShadergraphError
from shadergraph.targets.dialect import Names, dialect_named
from shadergraph.targets.live_mesh import MeshSource, mesh_source, shader_text
from shadergraph.targets.printer import print_program
from shadergraph.targets.projecting import Projected, projected

MOST_LIVE_FLOATS = 2048
"""Drivers take seconds over shaders that read more, so beyond this only the nodes in focus stay live."""
MOST_PAGES, MOST_IMAGES = 12, 16
"""The uniform blocks and the textures that OpenGL 3.3 promises."""
_MOST_ROWS = MOST_PAGES * PAGE
Focus = Collection[tuple[Scope, str]]

HOST = Host(
    {"seconds": Type.FLOAT, "pointer": Type.VEC2, "button": Type.VEC4, "corner": Type.VEC2, "size": Type.VEC2}
    | ONLOOKER,
    """
    pixel = 2.0 / min(size.x, size.y);
    p = (fragment - (corner + 0.5 * size)) * pixel;
    uv = (fragment - corner) / size;
    resolution = size;
    time = seconds;
    mouse = pointer;
    click = button.xy;
    click_time = button.z;
    pressed = button.w;
    """,
    IntervalBounder,
    hoists=True,
)


class Click(NamedTuple):
    """Where and when the mouse button last went down, and whether it still is."""

    position: Point = (0.0, 0.0)
    time: float = 0.0
    is_held: bool = False


NO_CLICK = Click()


@dataclass(frozen=True)
class Frame:
    """One moment, and where the picture lies on the surface, in pixels from its bottom left."""

    size: Point
    time: float = 0.0
    mouse: Point = (0.0, 0.0)
    corner: Point = (0.0, 0.0)
    click: Click = NO_CLICK
    onlooker: Camera = STANDARD_CAMERA
    """What a 3D shape is seen through when it is viewed alone."""

    def inputs(self) -> dict[Hashable, Sequence[float]]:
        button = (*self.click.position, self.click.time, self.click.is_held)
        return {
            "seconds": (self.time,),
            "pointer": self.mouse,
            "button": button,
            "corner": self.corner,
            "size": self.size,
            "eye": self.onlooker.eye,
            "target": self.onlooker.target,
            "fov": (self.onlooker.fov,),
        }


class Supply(NamedTuple):
    """What the shader reads: vec4s, of which each `PAGE` fills the block `PageN`, and each sampler `imageN`."""

    numbers: NDArray[np.float32]
    images: Sequence[Sampler]
    mesh: Sequence[NDArray[np.generic]] | None = None
    """The table of its vertices, and then the indices for each of its draws."""


class LiveShader:
    @collector_paused()
    def __init__(
        self,
        graph: Graph,
        analysis: Analysis | None = None,
        view: View | None = None,
        focus: Focus = (),
        memory: Memory | None = None,
        speculates: bool = True,
    ) -> None:
        """With the `memory` of an earlier shader, it lowers only the nodes that an edit has changed.

        One that `speculates` is faster, but cannot adopt the few values that need code which it has left out.
        """
        self.speculates = speculates
        self.graph = graph
        """The graph whose values it draws."""
        self.analysis = analysis = analysis if analysis and not analysis.is_stale else Analysis(graph)
        self.view = view or View()
        self.node = viewed_node(analysis, self.view)
        self.mesh: Projected | None = None
        self.memory = memory
        self.folded: dict[Setting, Literal | None] = {}
        """The values that are written into the shader after all."""
        self._images: list[Sampler] = []
        self._arrays: Sequence[NDArray[np.generic]] | None = None
        self._assumptions: list[LoopBudget | Speculation] = []
        roots, values = self._fitted(focus)
        self._feed = Feed(values, restless=("seconds", "pointer", "button"))
        if self._feed.size > _MOST_ROWS:
            raise ShadergraphError(f"Its parameters hold more than {4 * _MOST_ROWS:,} numbers.").in_file(graph.file)
        self.source = self._print(roots)
        self._load()

    def adopt(self, graph: Graph) -> bool:
        """Draw this graph from now on, if that takes only new values."""
        if self.analysis.is_stale:
            return False
        if graph.meaning == self.graph.meaning:
            return True
        folded = self.folded.items()
        if not same_structure(self.graph, graph) or any(graph.value(setting) != value for setting, value in folded):
            return False
        if holds_far_point(graph) and not holds_far_point(self.graph):
            return False
        if not all(each.holds_for(graph) for each in self._assumptions):
            return False
        self.graph = graph
        self._load()
        return True

    @property
    def is_animated(self) -> bool:
        return self.reads("seconds")

    def reads(self, name: str) -> bool:
        """Whether the picture depends on this one of the `HOST`'s inputs."""
        return name in self._feed.inputs

    @property
    def primitives(self) -> int:
        """How many triangles, lines or points its mesh has."""
        return sum(map(len, self._arrays[1:])) if self._arrays else 0

    def data(self, frame: Frame) -> Supply:
        self._feed.set(frame.inputs())
        return Supply(self._feed.compute(), self._images, self._arrays)

    def _load(self) -> None:
        self._feed.set(graph_inputs(self.graph, self.analysis, self._feed.inputs))
        if self.mesh:
            geometry = geometry_of(self.graph, self.analysis, self.mesh.source)
            self._feed.set(extent_inputs(geometry))
            self._arrays = geometry.table, *self.mesh.indices(geometry)

    def _fitted(self, focus: Focus) -> tuple[list[Value], list[Value]]:
        """The roots, and the values that the CPU computes for them."""
        roots, values = self._within_live_floats(self._lower(), focus)
        if not _overflow_pages(values) and not _are_too_wide(values):
            return roots, values
        with passes_off():  # Their tables take room too.
            roots, values = self._within_live_floats(self._lower(), focus)
        return roots, _with_room(roots, values)

    def _lower(self) -> list[Value]:
        on_mesh = is_on_mesh(self.analysis, self.node)
        self.lowering = lowering = Lowering(self.graph, self.analysis, HOST, on_mesh=on_mesh, memory=self.memory)
        if on_mesh:
            mesh = projected(lowering, self.node)
            self.mesh = mesh.changed(with_even_motion(lowering, mesh.roots))
            return self.mesh.roots
        lowering.lower(lowering.analysis.upstream(self.node))
        self.memory = lowering.memory()
        speculation = Speculation(lowering) if self.speculates else None
        self._assumptions = [speculation] if speculation else []
        root = optimised(lowering, picture(lowering, self.node, self.view.distance), speculation)
        return [with_even_motion(lowering, [root])(root)]

    def _within_live_floats(self, roots: list[Value], focus: Focus) -> tuple[list[Value], list[Value]]:
        """The roots, with values folded into them if they read too many, and their frame values."""
        if _floats(values := frame_values(roots)) <= MOST_LIVE_FLOATS:
            return roots, values
        fold, settings = folding(self.lowering, roots, focus)
        self.folded = {setting: self.graph.value(setting) for setting in settings}
        self.mesh = self.mesh and self.mesh.changed(fold)
        roots = [*map(fold, roots)]
        return roots, frame_values(roots)

    def _print(self, roots: Sequence[Value]) -> str | MeshSource:
        given = {self.lowering.fragment: "gl_FragCoord.xy"} | self._samplers(roots)
        for value, offset in self._feed.offsets.items():
            page, row = divmod(offset // 4, PAGE)
            index = f"{{}} + {row - rounds(value).start}" if value.free else row
            cell = f"data{page}[{index}].{'xyzw'[offset % 4 :][: width(value)]}"
            given[value] = f"({cell} != 0.0)" if value.type is Type.BOOL else cell
            if value.free:
                given[self.lowering.build.series(value)] = given[value]

        def statements(stores: Mapping[str, Value], more: Mapping[Value, str]) -> list[str]:
            # Nameless variables keep the text, and so the driver's cache, the same when a node is renamed.
            names = Names(dialect_named("glsl330"), is_nameless=True)
            self._assumptions.append(budget := LoopBudget(self.lowering, stores.values()))
            _, lines = print_program(stores, {**given, **more}, names, budget.factors)
            return [line.text for line in lines]

        pages = [min(PAGE, left) for left in range(self._feed.size, 0, -PAGE)]
        head = [
            "#version 330",
            *(f"layout(std140) uniform Page{n} {{ vec4 data{n}[{size}]; }};" for n, size in enumerate(pages)),
            *(f"uniform sampler2D image{n};" for n in range(len(self._images))),
        ]
        if self.mesh:
            return mesh_source(self.lowering.build, self.mesh, head, len(self._images), statements)
        return shader_text([*head, "out vec4 frag_color;"], statements({"frag_color": roots[0]}, {}))

    def _samplers(self, roots: Sequence[Value]) -> dict[Value, str]:
        bitmaps = self.analysis.bitmaps
        read = {
            value: sampler_of(value.data, bitmaps)
            for value in walk(roots if bitmaps else [])
            if value.type is Type.IMAGE
        }
        self._images = list(dict.fromkeys(read.values()))
        if len(self._images) > (most := MOST_IMAGES - bool(self.mesh)):
            raise ShadergraphError(f"A shader can read at most {most} images.").in_file(self.graph.file)
        return {value: f"image{self._images.index(sampler)}" for value, sampler in read.items()}


def _with_room(roots: Sequence[Value], values: list[Value]) -> list[Value]:
    """Leaves to the shader the work whose results would not fit: first the loops' series, then all but the inputs."""
    if _overflow_pages(values):
        values = frame_values(roots, with_series=False)
    return [value for value in walk(values) if value.op == "input"] if _are_too_wide(values) else values


def _overflow_pages(values: Sequence[Value]) -> bool:
    return lay_out(values)[1] > _MOST_ROWS


def _are_too_wide(values: Sequence[Value]) -> bool:
    """Whether they fill more than a page, with only one round of each series."""
    return _floats(values) > 4 * PAGE


def _floats(values: Sequence[Value]) -> int:
    return sum(map(width, values))
