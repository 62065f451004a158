"""A graph's parameters and images, as a target's templates declare them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from shadergraph.compiler.holding import ImagePart, image_item
from shadergraph.compiler.lowering import Lowering
from shadergraph.compiler.meshes import MESH
from shadergraph.document.graph import OUTPUT, Graph, Setting
from shadergraph.document.images import Bitmap, as_png, image_path
from shadergraph.language.derivatives import worked_out
from shadergraph.language.ir import Rate, Type, Value, reached
from shadergraph.language.lists import length_input
from shadergraph.library.definition import Kind, kind_of
from shadergraph.notation.literals import Literal, Points, Text, numbers
from shadergraph.problems import Address
from shadergraph.targets.dialect import Names, comment
from shadergraph.targets.engines import Target, target_named
from shadergraph.targets.names import SIGNATURE, USUAL_TARGET
from shadergraph.targets.phrases import item_of


@dataclass(frozen=True, eq=False)
class Uniform:
    name: str
    label: str
    """What the artist called it, made safe for a comment."""
    kind: Kind
    type: str
    """In the target's dialect. Of a list, its items'."""
    node: Address
    spellings: Mapping[Value, str]
    default: Literal | None = None
    literal: str = ""
    """The default as code."""
    range: tuple[float, float] | None = None
    file: Path | None = None
    """For an image, what the preview shows."""
    is_sprite: bool = False
    repeats: bool = False
    """Whether its sampler has to repeat, and not clamp."""
    bitmap: Bitmap | None = None

    length: str = ""
    """For a list, the name of the uniform that says how many of its items count."""

    @property
    def is_image(self) -> bool:
        return self.kind is Kind.IMAGE

    @property
    def rows(self) -> Sequence[Sequence[float]]:
        """The default's numbers: one row, or one for each item of a list."""
        if isinstance(self.default, Points):
            return self.default.rows
        return () if self.default is None else [numbers(self.default)]

    @property
    def declared(self) -> str:
        return f"{self.type} {self.name}" + f"[{len(self.rows)}]" * (self.kind is Kind.LIST)

    @property
    def renaming(self) -> str:
        """For a header to add, if it could not keep its name."""
        return "" if self.label == self.name or self.is_sprite else f' ("{self.label}" in the graph)'

    @property
    def png(self) -> bytes:
        assert self.bitmap
        return as_png(self.bitmap, SIGNATURE)

    @property
    def wrap(self) -> str:
        return "repeat" if self.repeats else "clamp"

    @property
    def about(self) -> str:
        if self.is_sprite or self.file is None:
            return "the sprite's texture"
        is_fine = any(isinstance(each.data, ImagePart) and each.data.part == "fine" for each in self.spellings)
        return "the low bytes of " * is_fine + comment(self.file.name)


def free_names(graph: Graph, target: Target) -> Names:
    has_mesh = any(graph.main.nodes[id].wires.get(MESH) for id in graph.main.ids_of(OUTPUT))
    spellings = " ".join((target.on_mesh if has_mesh else target).names.values())
    spelled = re.findall(r"\w+", re.sub(r"{(length|room)}", "", spellings))
    return Names(target.dialect, frozenset([*target.host.inputs, *spelled, *(target.mesh_words if has_mesh else ())]))


def uniform_names(graph: Graph, target: str = USUAL_TARGET, names: Names | None = None) -> dict[str, str]:
    """The name that each parameter has in the shader. Those that are legal as they stand keep theirs."""
    engine = target_named(target)
    free = names or free_names(graph, engine)
    legal_first = sorted(graph.parameters(), key=lambda name: free.dialect.legal_name(name) != name)
    return {name: _claim(engine, free, name) for name in legal_first}


def _claim(target: Target, names: Names, wanted: str) -> str:
    return names.claim_public(wanted) if target.binds_by_name else names.claim(wanted)


def uniforms_of(
    graph: Graph, target: Target, lowering: Lowering, roots: Sequence[Value], names: Names
) -> list[Uniform]:
    spelled = uniform_names(graph, target.name, names)
    found = [
        _parameter(target, lowering, setting, label, spelled[label], names)
        for label, setting in graph.parameters().items()
        if setting in lowering.live
    ]
    readers: dict[str, list[Setting]] = {}
    values = reached(roots) if lowering.analysis.bitmaps else []
    for setting in dict.fromkeys(each.data.setting for each in values if isinstance(each.data, ImagePart)):
        name = target.names["texture"] if lowering.is_games(setting) else _claim(target, names, setting.node)
        readers.setdefault(name, []).append(setting)
    for name, settings in readers.items():
        sampler = _sampler(target, lowering, settings, name, values)
        if planes := lowering.planes_of(settings[0]):
            fine = _claim(target, names, f"{name}_fine")
            spellings = {lowering.build.input(Type.IMAGE, ImagePart(settings[0], "fine"), Rate.PIXEL): fine}
            found.append(replace(sampler, bitmap=planes.coarse))
            found.append(replace(sampler, name=fine, label=fine, spellings=spellings, bitmap=planes.fine))
        else:
            found.append(sampler)
    return found


def _parameter(target: Target, lowering: Lowering, setting: Setting, label: str, name: str, names: Names) -> Uniform:
    graph, value, dialect = lowering.graph, lowering.live[setting], target.dialect
    default = graph.value(setting)
    assert default is not None
    if isinstance(default, Points):
        literal = dialect.listed(value.type, [dialect.constant(value.type, row) for row in default.rows])
    else:
        # A uniform's default must be a plain literal, and is data that no engine rounds.
        literal = replace(dialect, decimal_places=None).constant(value.type, numbers(default))
    kind, type, range = kind_of(default), dialect.type(value.type), graph.range(setting)
    read = target.names.get(f"{kind}_parameter", "{name}").replace("{name}", name)
    spellings = {value: read} | {item: item_of(read, str(index)) for index, item in enumerate(value.args)}
    length = ""
    if isinstance(default, Points) and target.host.has_list_lengths:
        length = _claim(target, names, f"{target.names.get('length_prefix', 'length_of')}_{name}")
        spelled = target.names.get("list_length", "{length}").format(length=length, name=name, room=len(default.rows))
        spellings[length_input(lowering.build, setting)] = spelled
    return Uniform(
        name, comment(label), kind, type, value.origin or (), spellings, default, literal, range, length=length
    )


def _sampler(
    target: Target, lowering: Lowering, settings: list[Setting], name: str, values: Sequence[Value]
) -> Uniform:
    images, file = [image_item(lowering.build, each) for each in settings], lowering.graph.value(settings[0])
    assert isinstance(file, Text)
    is_sprite = name == target.names["texture"]
    own = target.names if is_sprite else {}
    sample, size = own.get("texture_sample") or name, own.get("texture_size")
    spellings = {each: sample for image in images for each in (image.clamped, image.repeated)}
    reads = [each for each in values if each.op == "texture" and each.args[0] in spellings]
    spellings |= {each.size: size or target.dialect.spellings["size"].format(name) for each in images}
    if color := own.get("texture_color"):
        spellings |= dict.fromkeys(_read_in_place(lowering, reads, values[-1]), color)
    return Uniform(
        name,
        comment(settings[0].node),
        Kind.IMAGE,
        target.dialect.type(Type.IMAGE),
        images[0].clamped.origin or (),
        spellings,
        file=image_path(lowering.graph, file),
        bitmap=lowering.analysis.bitmaps[settings[0]],
        is_sprite=is_sprite,
        repeats=any(read.args[0] is image.repeated for read in reads for image in images),
    )


def _read_in_place(lowering: Lowering, reads: Sequence[Value], result: Value) -> list[Value]:
    """The values that the engine's own read of its sprite stands for. That one rounds and slices as the engine does."""
    here = worked_out(lowering.build, "vec2(uv.x, 1.0 - uv.y)", uv=lowering.fragment)
    found = [each for each in reads if each.args[1] is here]
    # As the shader's result, a clear pixel keeps its colour, which shows under some of an engine's blend modes.
    cleared = (worked_out(lowering.build, "read.a > 0.0 ? read : vec4(0.0)", read=each) for each in found)
    return [*found, result] if result in cleared else found
