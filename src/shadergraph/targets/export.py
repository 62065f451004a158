"""Exports: values are folded into the code, and only parameters stay uniforms."""

import re
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from shadergraph.collector import collector_paused
from shadergraph.compiler.analysis import Analysis
from shadergraph.compiler.lowering import Lowering
from shadergraph.compiler.meshes import extent_inputs, geometry_of, is_on_mesh
from shadergraph.compiler.stages import Scene, Viewer
from shadergraph.compiler.varyings import can_be_clear
from shadergraph.compiler.views import View, picture, viewed_node
from shadergraph.document.graph import USUAL_SIZE, Graph
from shadergraph.files import preview_source
from shadergraph.geometry.vertices import ATTRIBUTES, Floats, Geometry, Mode
from shadergraph.language.ir import Type, Value, reached
from shadergraph.language.lists import ListLength
from shadergraph.language.meshes import vertex_input
from shadergraph.optimiser.clocks import with_even_motion
from shadergraph.optimiser.loop_budget import LoopBudget
from shadergraph.optimiser.passes import optimised
from shadergraph.problems import Address
from shadergraph.targets.engines import Target, target_named
from shadergraph.targets.lines import Line
from shadergraph.targets.live import Frame
from shadergraph.targets.live_mesh import MAX_LAYERS, UNPEELED, attribute_spellings
from shadergraph.targets.names import USUAL_TARGET
from shadergraph.targets.printer import print_program
from shadergraph.targets.projecting import projected
from shadergraph.targets.refusals import check_features, refusal
from shadergraph.targets.sketches import camera_matrices
from shadergraph.targets.templates import filled
from shadergraph.targets.uniforms import Uniform, free_names, uniforms_of

_OWN_SPACES = (
    "The mesh's objects have differing transforms, so patterns and lights may lie differently in the game. "
    "Apply the transforms in your modeller."
)


class Listing(NamedTuple):
    text: str
    lines: Mapping[int, frozenset[Address]]
    """The nodes behind each line, counted from 0."""


@dataclass(frozen=True)
class Export:
    files: Mapping[str, Listing]
    """By their endings. The first is the shader itself."""
    uniforms: Sequence[Uniform] = field(default_factory=list)
    reads_pointer: bool = False
    warnings: Sequence[str] = ()
    """How the game will differ from the preview."""

    @property
    def text(self) -> str:
        return next(iter(self.files.values())).text

    @property
    def images(self) -> dict[str, Path]:
        """The file that each sampler shows in the preview."""
        return {each.name: each.file for each in self.uniforms if each.file}


class Stage(NamedTuple):
    """One stage's code, for a template to wrap."""

    functions: list[Line]
    statements: list[Line]
    reads: set[Hashable]
    """The names of the host's inputs and the vertex attributes that it reads, and the built-ins that it uses."""
    uniforms: list[Uniform]


class _FileName(NamedTuple):
    stem: str
    suffix: str


@collector_paused()
def generate(
    graph: Graph,
    target: str = USUAL_TARGET,
    analysis: Analysis | None = None,
    stem: str = "shader",
    suffix: str | None = None,
) -> Export:
    """`stem` is the name that its files will have, by which they find each other. `suffix` is the shader's own."""
    engine, analysis = target_named(target), analysis or Analysis(graph)
    file = _FileName(stem, engine.suffix if suffix is None else suffix)
    output = viewed_node(analysis, View())
    on_mesh = is_on_mesh(analysis, output)
    lowering = Lowering(graph, analysis, engine.host, folds=True, on_mesh=on_mesh)
    if on_mesh:
        return (_scene_export if engine.stands_alone else _mesh_export)(graph, engine.on_mesh, lowering, output, file)
    lowering.lower(analysis.upstream(output))
    root = optimised(lowering, picture(lowering, output))
    writer = _Writer(graph, engine, lowering, [root], file)
    return writer.write(engine.files, {"fragment": writer.stage({engine.names["color"]: root})})


def _mesh_export(graph: Graph, target: Target, lowering: Lowering, output: Address, file: _FileName) -> Export:
    build, scene, dialect = lowering.build, Scene(lowering, output), target.dialect
    if not target.mesh_files:
        raise refusal(lowering.analysis, target, "mesh", scene.plan.source)
    viewer = Viewer(*(build.input(Type.VEC4, name) for name in Viewer._fields))
    stages = scene.stages_in_game(viewer)
    writer = _Writer(
        graph, target, lowering, [stages.position, stages.size, *stages.varyings.values(), stages.color], file
    )
    geometry = geometry_of(graph, lowering.analysis, scene.plan.source)
    writer.given |= {each: target.names.get(each.data, each.data) for each in viewer}
    varyings = writer.spell_vertices(geometry, stages.varyings)

    size = graph.picture.size or USUAL_SIZE
    stores = {varyings[each]: value for each, value in stages.varyings.items()} | {"vec3 placed": stages.position}
    stores |= {"float point_size": stages.size} if scene.mode is Mode.POINTS else {}
    export = writer.write(
        target.mesh_files,
        {"vertex": writer.stage(stores), "fragment": writer.stage({target.names["color"]: stages.color})},
        mode=scene.mode,
        geometry=geometry,
        varyings={name: dialect.type(each.type) for each, name in varyings.items()},
        attributes={
            name: {"place": place, "type": dialect.type(Type(width))}
            for place, (name, width) in enumerate(ATTRIBUTES.items())
        },
        matrices={
            name: _columns(rows) for name, rows in camera_matrices(graph, lowering.analysis, Frame(size)).items()
        },
        to_file=None if geometry.object_matrix is None else _columns(geometry.object_matrix),
        can_be_clear=build.swizzle(stages.color, (3,)) is not build.constant(1.0),
    )
    return (
        replace(export, warnings=[_OWN_SPACES]) if target.draws_objects_apart and not geometry.has_one_space else export
    )


def _scene_export(graph: Graph, target: Target, lowering: Lowering, output: Address, file: _FileName) -> Export:
    """All that the preview shows of a mesh: its vertices, through the graph's camera, over the background."""
    mesh, color = projected(lowering, output), target.names["color"]
    writer = _Writer(graph, target, lowering, mesh.roots, file)
    geometry = geometry_of(graph, lowering.analysis, mesh.source)
    writer.given[lowering.build.input(Type.VEC2, "corner")] = "vec2(0.0)"
    varyings = writer.spell_vertices(geometry, {each: None for draw in mesh.draws for each in draw.varyings})
    stages, draws = {"background": writer.stage({color: mesh.background})}, []
    for name, draw, rows in zip(("mesh", "loose"), mesh.draws, mesh.indices(geometry), strict=False):
        stores = {varyings[each]: value for each, value in draw.varyings.items()} | {"clip_point": draw.clip}
        stores |= {} if draw.mode.is_filled else {"half_width": draw.radius}
        own = {"vertex": writer.stage(stores), "fragment": writer.stage({color: draw.color})}
        stages |= {f"{name}_{stage}": code for stage, code in own.items()}
        types = {varyings[each]: target.dialect.type(each.type) for each in draw.varyings}
        details = {"name": name, "mode": draw.mode, "is_stroke": draw.is_stroke, "indices": rows.tobytes()}
        draws.append(own | details | {"varyings": types})
    is_solid = bool(geometry.attribute("color")[:, 3].min() >= 1)
    peels = any(can_be_clear(lowering.build, each.color, each.varyings, is_solid) for each in mesh.draws)
    return writer.write(
        target.mesh_files,
        stages,
        mode=mesh.mode,
        draws=draws,
        vertices=geometry.table.tobytes(),
        attributes=ATTRIBUTES,
        peel={"code": preview_source("peel.frag"), "layers": MAX_LAYERS, "start": UNPEELED} if peels else None,
    )


def _columns(matrix: Floats) -> list[list[float]]:
    return [[float(f"{each:.7g}") + 0.0 for each in column] for column in matrix.round(12).T]


class _Writer:
    """Spells what comes from outside, alike in every stage, and fills the target's templates."""

    def __init__(
        self, graph: Graph, target: Target, lowering: Lowering, roots: Sequence[Value], file: _FileName
    ) -> None:
        self._graph, self._target, self._build, self._file = graph, target, lowering.build, file
        self._finish = with_even_motion(lowering, roots, target.has_epoch)
        self._lowering = lowering
        self.names = free_names(graph, target)
        self._uniforms = uniforms_of(graph, target, lowering, roots, self.names)
        check_features(lowering.analysis, target, roots, self._uniforms)
        self._name = self.names.claim_public(file.stem) if target.prefixes_functions else ""
        inputs = [lowering.build.input(type, name) for name, type in target.host.inputs.items()]
        inputs.append(lowering.fragment)
        self.given = {each: target.names.get(each.data, each.data) for each in inputs}
        self._passed = {
            each: f"{target.dialect.type(each.type)} {self.given[each]}"
            for each in inputs
            if each.data in target.passed
        }
        for uniform in self._uniforms:
            self.given |= uniform.spellings
            if "uniforms" in target.passed or (uniform.is_sprite and "texture" in target.passed):
                own = target.names.get("texture_parameters", uniform.declared)
                self._passed |= dict.fromkeys(uniform.spellings, own if uniform.is_sprite else uniform.declared)
                lengths = [each for each in uniform.spellings if isinstance(each.data, ListLength)]
                self._passed |= dict.fromkeys(lengths, f"float {uniform.length}")

    def spell_vertices(self, geometry: Geometry, varyings: Iterable[Value]) -> dict[Value, str]:
        """Gives the names of the varyings."""
        for name, extent in extent_inputs(geometry).items():
            self.given[vertex_input(self._build, str(name))] = self._target.dialect.constant(Type(len(extent)), extent)
        for value, usual in attribute_spellings(self._build).items():
            self.given[value] = self._target.names.get(usual, usual)
            if "attributes" in self._target.passed:
                self._passed[value] = f"{self._target.dialect.type(value.type)} {self.given[value]}"
        names = {each: self.names.claim(f"v_{each.data.name}") for each in varyings}
        self.given |= names
        return names

    def stage(self, stores: Mapping[str, Value]) -> Stage:
        stores = {name: self._finish(value) for name, value in stores.items()}
        values = reached([*stores.values()])
        reads = {each.data if each.op == "input" else each.op for each in values}
        prefix = f"{self._name}_" if self._name else ""
        names = self.names if self._target.joins_stages else self.names.inner()
        unrolling = LoopBudget(self._lowering, stores.values()).factors
        functions, statements = print_program(stores, self.given, names, unrolling, self._passed, prefix)
        definitions = [code for op, code in self._target.dialect.definitions.items() if op in reads]
        functions[:0] = [Line(text) for code in definitions for text in (*code.splitlines(), "")]
        uniforms = [each for each in self._uniforms if not each.spellings.keys().isdisjoint(values)]
        return Stage(functions, statements, reads, uniforms)

    def write(self, templates: Mapping[str, str], stages: Mapping[str, Stage], **context: object) -> Export:
        context |= {"uniforms": self._uniforms, "name": self._name, "graph": self._graph, **self._file._asdict()}
        context |= {"size": self._graph.picture.size or USUAL_SIZE, **stages}
        files = {}
        for ending, template in templates.items():
            text = filled(self._target.name, template, context)
            if text.strip():  # A companion that this graph does not need is left out.
                files[ending] = Listing(text, self._line_owners(text, stages))
        return Export(files, self._uniforms, any(each.reads & {"u_mouse", "u_click"} for each in stages.values()))

    def _line_owners(self, text: str, stages: Mapping[str, Stage]) -> dict[int, frozenset[Address]]:
        """Finds the printed lines again among those of the template, and where each uniform is declared."""
        owners: dict[str, deque[frozenset[Address]]] = defaultdict(deque)
        for line in (line for each in stages.values() for line in (*each.functions, *each.statements)):
            owners[line.text.strip()].append(line.nodes)
        declared = {each.declared: frozenset([each.node]) for each in self._uniforms}
        found = {}
        for place, code in enumerate(map(str.strip, text.splitlines())):
            declaration = None if owners[code] else re.search(r"\w+ \w+(\[\d+])?(?= ?[=;:])", code)
            if nodes := owners[code].popleft() if owners[code] else declaration and declared.get(declaration[0]):
                found[place] = nodes
        return found
