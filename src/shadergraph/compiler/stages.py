"""Splits a mesh's shader into a vertex stage and a fragment stage, and makes the varyings between them.

It knows no engine. A target says where the eye is, and projects the position that it gets back.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from shadergraph.compiler.conversion import convert
from shadergraph.compiler.inlining import Inliner, inputs_read, shared_functions
from shadergraph.compiler.lowering import FRAGMENT, Lowering
from shadergraph.compiler.meshes import BACKGROUND, OFFSET, geometry_of, output_mesh, refuse_vertex_readers
from shadergraph.compiler.varyings import called, opened, per_vertex
from shadergraph.compiler.views import ONLOOKER, first_signal
from shadergraph.files import RESOURCES, read_text
from shadergraph.geometry.vertices import Mode
from shadergraph.language.body import Body
from shadergraph.language.builtins import DERIVATIVES
from shadergraph.language.ir import Rate, Type, Value, walk
from shadergraph.language.items import number
from shadergraph.language.meshes import DISCRETE, VERTEX, Plan, parts_of, plain_mesh, vertex_input
from shadergraph.language.shapes import located, sample
from shadergraph.language.tangents import Tangent, with_tangents
from shadergraph.library.definition import Kind
from shadergraph.problems import Address, ShadergraphError

MOST_VARYINGS = 14
"""With a line's width, the 15 vec4s that OpenGL 3.3 promises."""
_SURFACE = {"position": Type.VEC3, "normal": Type.VEC3, "albedo": Type.VEC4, "ray": Type.VEC3, "pixel": Type.FLOAT}
_read_code = cache(lambda name: read_text(RESOURCES / "stages" / f"{name}.glsl"))


class Varying(NamedTuple):
    """An input of the fragment stage that the vertex stage gives."""

    name: str
    serial: int = 0


class Viewer(NamedTuple):
    eye: Value
    """A vec4: its position and 1, or the way to it and 0 if it is infinitely far."""
    grain: Value
    """A vec4 whose dot product with a position and 1 is the width of a pixel there."""


class Stages(NamedTuple):
    position: Value
    size: Value
    """How wide a point or a line is, in the picture's units."""
    varyings: Mapping[Value, Value]
    """For each input of the fragment stage, what the vertex stage computes."""
    color: Value


class Scene:
    """A node as it is drawn on a mesh: the output, a mesh on its own, or a node that reads vertices."""

    def __init__(self, lowering: Lowering, address: Address, mode: Mode | None = None) -> None:
        self._lowering, self._address = lowering, address
        analysis, build = lowering.analysis, lowering.build
        lowering.lower(analysis.upstream(address))
        signal, source = first_signal(lowering, address), output_mesh(analysis)
        self._is_output = address == analysis.output
        self._paint: Value | None = None
        if signal.kind is Kind.MESH:
            mesh = number(signal.field)
        elif source:
            lowering.lower(analysis.upstream(source.node))
            mesh = number(lowering.signal(source).field)
        else:
            mesh = plain_mesh(build)
        build.origin = address
        step = analysis.steps[address]
        is_blank = self._is_output and not analysis.sources(step, "color") and "color" not in step.node.values
        if signal.kind is not Kind.MESH and not is_blank:
            self._paint = number(convert(build, signal.field, Kind.COLOR))

        self.plan: Plan = mesh.data
        if self.plan.mode not in (None, *Mode):
            raise self._problem(address, f"A mesh is drawn as one of {', '.join(Mode)}.")
        geometry = geometry_of(analysis.graph, analysis, self.plan.source)
        self.mode = Mode(mode or self.plan.mode or geometry.mode)
        self.has_loose_parts = self.mode is Mode.TRIANGLES and len(geometry.loose) > 0
        self._parts = self._at_vertex(parts_of(mesh))
        self.fit = lowering.expanded(self._parts["fit"])
        """The centre and the radius that Mesh File's `fit` took out of the mesh."""
        is_solid = not geometry.is_flat
        if is_solid and not self._is_output and (signal.kind is Kind.MESH or not source):
            for name, type in ONLOOKER.items():
                self._parts[name] = build.select(self._parts["has_camera"], self._parts[name], build.input(type, name))
            self._parts["has_camera"] = build.truth(True)
        self._is_lit = build.apply("or", self._parts["has_camera"], build.truth(is_solid))

    def camera(self) -> dict[str, Value]:
        """See resources/stages/camera.glsl."""
        names = ["right", "up", "back", "zoom", "depth", "divisor", "eye_point", "grain"]
        return self.run("camera", self._parts | {"pixel": self._lowering.pixel}, names)

    def background(self) -> Value:
        lowering, build = self._lowering, self._lowering.build
        if not self._is_output:
            return build.constant(0.0, 0.0, 0.0, 0.0)
        analysis = lowering.analysis
        for source in analysis.sources(analysis.steps[self._address], BACKGROUND):
            cause = "It reads a mesh's vertices, so it cannot be part of the background."
            refuse_vertex_readers(analysis, analysis.upstream(source.node), cause)
        root = number(lowering.on_screen(number(lowering.nodes[self._address].inputs[BACKGROUND])))
        lowering.check_size(root)
        swaps = {vertex_input(build, "vertex_uv"): number(lowering.surroundings["screen_uv"])}
        return Inliner(build, swaps=swaps).inline([root])[0]

    def stages(self, viewer: Viewer, keeps_functions: bool = False) -> Stages:
        lowering, build = self._lowering, self._lowering.build
        vertex = self._vertex_stage(viewer)
        surface = {name: build.input(type, Varying(name), Rate.PIXEL) for name, type in _SURFACE.items()}
        color = self._fragment_stage(surface)
        lowering.check_size(color)

        kept = shared_functions([color, *vertex.values()]) if keeps_functions else set()
        color = opened(build, color, kept)
        read = inputs_read([color])
        varyings = {each: vertex[f"surface_{name}"] for name, each in surface.items() if each in read}
        swaps = {}
        for value in (
            *(each for each in read if each.data in VERTEX and each.data not in DISCRETE),
            *per_vertex(color),
        ):
            carried, swaps[value] = self._carried(value)
            varyings |= carried
        [color] = Inliner(build, called([color]), swaps).inline([color])
        read = inputs_read([color])
        varyings = {each: value for each, value in varyings.items() if each in read}
        if len(varyings) > MOST_VARYINGS:
            cause = f"Its colour needs more than {MOST_VARYINGS} different values from each vertex."
            raise self._problem(self._address, cause)

        roots = [vertex["surface_position"], self._parts["size"], *varyings.values()]
        for root in roots:
            self._refuse_pixel_work(lowering.expanded(root))
        position, size, *values = Inliner(build, kept | called([*swaps])).inline(roots)
        return Stages(position, size, dict(zip(varyings, values, strict=True)), color)

    def stages_in_game(self, viewer: Viewer) -> Stages:
        """For an engine that shades its own mesh. The viewer and the position are in that mesh's space, unfitted."""
        build = self._lowering.build
        if self.fit is parts_of(plain_mesh(build))["fit"]:
            return self.stages(viewer, keeps_functions=True)
        fitted = self.run("into_fit", viewer._asdict() | {"fit": self.fit}, ["fitted_eye", "fitted_grain"])
        stages = self.stages(Viewer(*fitted.values()), keeps_functions=True)
        [position] = self.run("out_of_fit", {"position": stages.position, "fit": self.fit}, ["unfitted"]).values()
        return stages._replace(position=position)

    def run(self, name: str, given: Mapping[str, Value], outputs: Sequence[str]) -> dict[str, Value]:
        """The outputs of a file in resources/stages."""
        build = self._lowering.build
        build.origin = self._address
        return {each: number(field) for each, field in Body(build, given, outputs).run(_read_code(name)).items()}

    def _at_vertex(self, parts: Mapping[str, Value]) -> dict[str, Value]:
        """What is wired into a mesh node is read at each of its vertices, but a camera is in one place."""
        build, root = self._lowering.build, self._lowering.root
        own = parts_of(plain_mesh(build))
        where = root | located(build, own["position"], build.constant(0.0))
        where |= {build.surface["facing"]: own["normal"], build.surface["albedo"]: own["color"]}
        placed = self._at(parts, where)
        for name in ("eye", "target", "fov", "has_camera"):
            placed[name] = self._lowering.expanded(placed[name])
            varying = [each for each in walk([placed[name]]) if each.rate is Rate.PIXEL]
            if any(each.op == "input" and each.type is not Type.IMAGE for each in varying):
                cause = f"It differs from place to place, so it cannot set a camera's {name}."
                raise self._problem(_blamed(varying) or self._address, cause)
        return placed

    def _vertex_stage(self, viewer: Viewer) -> dict[str, Value]:
        lowering, build = self._lowering, self._lowering.build
        offset = build.constant(0.0, 0.0, 0.0)
        if self._is_output:
            offset = number(lowering.nodes[self._address].inputs[OFFSET])
        bends = build.truth(not offset.free.isdisjoint((build.position, build.point)))
        given = self._parts | viewer._asdict() | {"offset": offset, "bends": bends}
        made = self.run("vertex", given, [f"surface_{name}" for name in _SURFACE])
        return self._at(made, lowering.root)

    def _at(self, values: Mapping[str, Value], where: Mapping[Value, Value]) -> dict[str, Value]:
        """The values at a vertex, which has no neighbouring pixels."""
        build = self._lowering.build
        placed = [*map(number, sample(build, [*values.values()], where))]
        return dict(zip(values, with_tangents(build, placed), strict=True))

    def _fragment_stage(self, surface: Mapping[str, Value]) -> Value:
        build = self._lowering.build
        given = {
            **surface,
            "facet": build.apply("facet", surface["position"]),
            "is_filled": build.truth(self.mode.is_filled),
            "is_faceted": self._parts["is_faceted"],
            "is_lit": self._is_lit,
            "is_painted": build.truth(self._paint is not None),
            "paint": self._paint or surface["albedo"],
        }
        color = self.run("fragment", given, ["color"])["color"]
        color = number(sample(build, [color], self._lowering.root | {build.pixel: surface["pixel"]})[0])
        return with_tangents(build, [color], self._face_tangent)[0]

    def _face_tangent(self, value: Value) -> Tangent:
        """Only the GPU knows how what is blended across a face changes from one pixel to the next."""
        if value.op == "input" and (isinstance(value.data, Varying) or value.data in VERTEX.keys() - DISCRETE):
            return self._lowering.build.apply("dFdx", value), self._lowering.build.apply("dFdy", value)
        return self._lowering.screen_tangent(value)

    def _carried(self, value: Value) -> tuple[dict[Value, Value], Value]:
        """A varying for the value, and what stands for that value in the fragment stage."""
        build = self._lowering.build
        name = value.data if value.op == "input" else "_".join(value.origin or ())
        varying = build.input(max(value.type, Type.FLOAT), Varying(name, value.serial), Rate.PIXEL)
        if value.type is not Type.BOOL:
            return {varying: value}, varying
        share = build.select(value, build.constant(1.0), build.constant(0.0))
        return {varying: share}, build.apply("greater", varying, build.constant(0.5))

    def _refuse_pixel_work(self, root: Value) -> None:
        of_pixels: dict[Value, None] = {}
        for value in walk([root]):
            if value.op in DERIVATIVES or value.data == FRAGMENT or any(arg in of_pixels for arg in value.args):
                of_pixels[value] = None
        if of_pixels:
            cause = "It works on the screen's pixels, so it cannot move or shape a mesh's vertices."
            raise self._problem(_blamed(of_pixels) or self._address, cause)

    def _problem(self, address: Address, cause: str) -> ShadergraphError:
        return ShadergraphError(self._lowering.analysis.problem(address, cause))


def _blamed(values: Iterable[Value]) -> Address | None:
    return next((value.origin for value in values if value.origin), None)
