"""Lowers one node: converts what arrives, runs its body, and works out the kinds of its outputs."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from shadergraph.compiler.conversion import TYPES, Mismatch, as_point, common_kind, convert, fits, shape_kind
from shadergraph.compiler.holding import held_item
from shadergraph.document.graph import Setting
from shadergraph.language.body import Body
from shadergraph.language.builder import Builder
from shadergraph.language.expressions import Sample
from shadergraph.language.ir import CodeError, Type, Value
from shadergraph.language.items import SURROUNDINGS, Item, checked, number, type_name
from shadergraph.language.meshes import parts_of, plain_mesh
from shadergraph.language.shapes import MAX_STEEPNESS, Field, Shape, no_shape, unmapped, white_shape
from shadergraph.library.definition import VECTORS, Definition, Kind, Space
from shadergraph.notation.literals import Literal

_ESTIMATE_STEEPNESS = 3.0
_Arriving = tuple[tuple[str, tuple[Kind, ...]], ...]


class Signal(NamedTuple):
    """What one wire carries."""

    field: Field
    kind: Kind


class LoweredNode(NamedTuple):
    inputs: Mapping[str, Item]
    outputs: Mapping[str, Signal]
    samples: Mapping[str, Sample]
    names: Mapping[str, Item] = {}
    """All that the body could read at its end."""


class Trial(NamedTuple):
    kinds: Mapping[str, Kind] | str
    """Those of the node's outputs, or why it has none."""
    steps: int


def lower_node(
    build: Builder,
    definition: Definition,
    arriving: Mapping[str, Sequence[Signal]],
    surroundings: Mapping[str, Item],
    is_3d: bool = False,
) -> LoweredNode:
    """`surroundings` also has the values that the node holds for ports that take no wire."""
    kinds = tuple([(name, tuple([each.kind for each in signals])) for name, signals in arriving.items()])
    common, shapes, has_color = _kinds_within(definition, kinds, is_3d)
    is_3d = is_3d and definition.space in (Space.SOLID, Space.ANY)
    given = {"p": build.point if is_3d else build.position, "pixel": build.pixel, "copy": build.copy}
    known: dict[str, Item] = {**given, "screen_map": build.screen_map, **build.surface, **surroundings}
    if definition.form:
        known["mesh"] = plain_mesh(build, build.origin or ())
    inputs: dict[str, Item] = {}
    for name, port in definition.inputs.items():
        found = [each.field for each in arriving.get(name, ())]
        if port.kind is Kind.MESH and not found:
            found = [plain_mesh(build)]
        if port.unwired and not found:
            scene = {"p": build.point if port.space is Space.SOLID else build.position} if port.space else {}
            found = [*Body(build, known | inputs | scene, [""]).run(f"return {port.unwired};").values()]
        if port.kind is Kind.POINT:
            fields: list[Field] = [
                as_point(build, each, is_3d or port.space is Space.SOLID, port.depth) for each in found
            ]
        else:
            fields = [convert(build, each, port.kind, common) for each in found]
        if name in definition.held_ports:
            inputs[name] = known[name]
        else:
            inputs[name] = tuple(fields) if port.many else fields[0] if fields else no_shape(build)
    build.warped_by = {each for each in inputs.values() if isinstance(each, Value) and _varies(build, each)}
    build.warped_by |= {definition} if definition.warps else set()
    body = Body(build, known | inputs, definition.outputs)
    if definition.is_users:
        body.prefer_ports(inputs)

    outputs = {}
    for name, field in body.run(definition.body).items():
        declared = definition.outputs[name]
        kind = (declared if declared.is_shape else shapes) if isinstance(field, Shape) else _kind(field, has_color)
        if not fits(kind, declared):
            raise CodeError(f"Its output '{name}' should be {declared.phrase}, not {kind.phrase}.")
        if declared is Kind.POINT:
            field, kind = as_point(build, field, is_3d), Kind.VEC3 if is_3d else Kind.VEC2
        elif declared in TYPES or declared.is_shape:
            field, kind = convert(build, field, declared), shapes if declared is Kind.EITHER else declared
        if isinstance(field, Shape):
            is_true = not definition.warps and _keeps_distances(build, inputs.values())
            steepness = 1.0 if is_true else _steepness(build, definition, inputs.values(), bool(body.samples))
            field = type(field)(field.distance, field.color, is_true, steepness)
        elif definition.keeps_alpha and has_color and kind is Kind.COLOR:
            first = next(each.field for signals in arriving.values() for each in signals if each.kind is Kind.COLOR)
            rgb, alpha = build.swizzle(field, (0, 1, 2)), build.swizzle(number(first), (3,))
            field = build.construct(Type.VEC4, rgb, alpha)
        outputs[name] = Signal(field, kind)
    return LoweredNode(inputs, outputs, body.samples, body.names)


@lru_cache(maxsize=1024)
def _kinds_within(definition: Definition, arriving: _Arriving, is_3d: bool) -> tuple[Kind, Kind, bool]:
    """That of the node's numbers, that of its shapes, and whether a colour arrives."""
    kinds = dict(arriving)
    has_color = any(Kind.COLOR in each for each in kinds.values())
    return common_kind(definition, kinds), shape_kind(definition, kinds, is_3d), has_color


def _keeps_distances(build: Builder, inputs: Iterable[Item]) -> bool:
    return all(
        each.is_true if isinstance(each, Shape) else not _varies(build, each)
        for item in inputs
        for each in (item if isinstance(item, tuple) else (item,))
        if isinstance(each, Field)
    )


def _steepness(build: Builder, definition: Definition, inputs: Iterable[Item], samples: bool) -> float:
    """A node that bends space can stretch a distance far more than one that only estimates it."""
    fields = [each for item in inputs for each in (item if isinstance(item, tuple) else (item,))]
    if (definition.warps and samples) or any(isinstance(each, Value) and _varies(build, each) for each in fields):
        return MAX_STEEPNESS
    return max([_ESTIMATE_STEEPNESS, *(each.steepness for each in fields if isinstance(each, Shape))])


def _varies(build: Builder, value: Value) -> bool:
    """A size or an offset that varies from place to place stretches distances, as a warp does. A colour cannot."""
    return value.type is not Type.VEC4 and not value.free.isdisjoint((build.position, build.point))


def lower_grip(build: Builder, node: LoweredNode, grip: str) -> Value:
    [place] = Body(build, node.names, [""]).run(f"return {grip};").values()
    return number(checked(type_name(node.names["p"]), "grip", place))


@lru_cache(maxsize=4096)
def try_node(
    definition: Definition,
    arriving: _Arriving,
    holding: tuple[tuple[str, Literal], ...],
    is_3d: bool,
) -> Trial:
    """Runs the node on stand-ins for the kinds that arrive, with the values that it holds."""
    build = Builder()

    def stand_in(kind: Kind) -> Signal:
        if kind is Kind.MESH:
            return Signal(plain_mesh(build), kind)
        value = build.variable(TYPES.get(kind, Type.FLOAT), "")
        return Signal(white_shape(build, value) if kind.is_shape else value, kind)

    signals = {name: [stand_in(kind) for kind in kinds] for name, kinds in arriving}
    surroundings: dict[str, Item] = {name: build.input(type, name) for name, type in SURROUNDINGS.items()}
    surroundings["screen_map"] = unmapped(build)
    for name, literal in holding:
        surroundings[name] = held_item(build, definition.inputs[name], literal, Setting(None, "", name), is_live=True)
    try:
        node = lower_node(build, definition, signals, surroundings, is_3d)
        for port in definition.inputs.values():
            if port.grip and definition.is_users:
                lower_grip(build, node, port.grip)
        kinds: Mapping[str, Kind] | str = {name: each.kind for name, each in node.outputs.items()}
    except Mismatch as error:
        kinds = str(error)
    except CodeError as error:
        kinds = explained(definition, error)
    except RecursionError:
        kinds = "Its code is nested too deeply."
    return Trial(kinds, build.steps)


def explained(definition: Definition | None, error: CodeError) -> str:
    return f"Line {error.line}: {error}" if definition and definition.is_users and error.line else str(error)


def _kind(field: Value, from_color: bool) -> Kind:
    if field.type is Type.MESH and parts_of(field):
        return Kind.MESH
    if field.type is Type.BOOL:
        raise CodeError("An output cannot be a bool. Write: test ? 1.0 : 0.0.")
    return Kind.COLOR if from_color and field.type is Type.VEC4 else VECTORS[field.type]
