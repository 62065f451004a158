"""Which kinds fit which ports, and what a wire becomes when it arrives."""

from collections.abc import Mapping, Sequence
from functools import cache

from shadergraph.language.builder import Builder
from shadergraph.language.ir import Type, Value
from shadergraph.language.items import number
from shadergraph.language.shapes import Field, Shape, white_shape
from shadergraph.library.definition import Definition, Kind

TYPES = {
    Kind.FLOAT: Type.FLOAT,
    Kind.VEC2: Type.VEC2,
    Kind.VEC3: Type.VEC3,
    Kind.VEC4: Type.VEC4,
    Kind.COLOR: Type.VEC4,
}
_GENERIC = (Kind.NUMBER, Kind.WEIGHT)
_UNCONVERTED = (Kind.ANY, Kind.MESH)
_BY_WIDTH = list(TYPES)
_ADVICE = {
    Kind.SHAPE: "Extrude or Revolve makes a 2D shape solid.",
    Kind.SOLID: "Raymarch paints a 3D shape, and Slice makes it flat.",
    Kind.MESH: "A mesh goes into the Output's 'mesh' port, and Place Mesh moves, turns and scales it.",
}


class Mismatch(Exception):
    """Kinds that do not fit, in an artist's words."""


@cache
def fits(kind: Kind, port: Kind) -> bool:
    if Kind.MESH in (kind, port):
        return kind is port or port is Kind.ANY
    if port.is_held or {kind, port} == {Kind.SHAPE, Kind.SOLID}:
        return False
    if kind is port or kind is Kind.FLOAT or kind.is_shape or port in (*_GENERIC, Kind.ANY, Kind.COLOR):
        return True
    if Kind.POINT in (kind, port):
        return {kind, port} <= {Kind.POINT, Kind.VEC2, Kind.VEC3}
    return kind is Kind.COLOR and port in (Kind.VEC3, Kind.VEC4)


def shape_kind(definition: Definition, arriving: Mapping[str, Sequence[Kind]], is_3d: bool) -> Kind:
    """The kind of shape that a node gives if its file leaves that open: as those that arrive, else its space's."""
    ports = (name for name in arriving if definition.inputs[name].kind in (Kind.EITHER, Kind.ANY))
    found = {kind for name in ports for kind in arriving[name] if kind.is_shape}
    if len(found) > 1:
        raise Mismatch(f"It cannot join 2D and 3D shapes. {_ADVICE[Kind.SHAPE]}")
    return next(iter(found), Kind.SOLID if is_3d else Kind.SHAPE)


def common_kind(definition: Definition, arriving: Mapping[str, Sequence[Kind]]) -> Kind:
    """The kind that the node's number ports take on. Raises `Mismatch` if anything that arrives does not fit."""
    generic = []
    for name, kinds in arriving.items():
        port = definition.inputs[name].kind
        for kind in kinds:
            if kind is Kind.MESH and port is Kind.ANY and definition.body:
                raise Mismatch(f"'{name}' cannot take a mesh. {_ADVICE[kind]}")
            if not fits(kind, port):
                advice = "" if port is Kind.MESH else _ADVICE.get(kind, "")
                raise Mismatch(f"'{name}' takes {port.phrase}, not {kind.phrase}. {advice}".strip())
            if port in _GENERIC and not kind.is_shape:
                generic.append((kind, name))
    widest, widest_name = max(generic, key=lambda each: _BY_WIDTH.index(each[0]), default=(Kind.FLOAT, ""))
    for kind, name in generic:
        if not fits(kind, widest):
            raise Mismatch(f"'{name}' is {kind.phrase} but '{widest_name}' is {widest.phrase}. They must match.")
    return widest


def convert(build: Builder, field: Field, port: Kind, common: Kind = Kind.FLOAT) -> Field:
    if port in _UNCONVERTED or (
        isinstance(field, Value) and field.type is TYPES.get(common if port in _GENERIC else port)
    ):
        return field
    if port.is_shape:
        return field if isinstance(field, Shape) else white_shape(build, field)
    value = field.distance if isinstance(field, Shape) else field
    if port is Kind.SWITCH:
        return build.apply("at_least", value, build.constant(0.5))
    if port in _GENERIC:
        # Built-ins spread a float themselves, and the export reads better when they do.
        if value.type is Type.FLOAT and (port is Kind.WEIGHT or common is not Kind.COLOR):
            return value
        port = common
    if port is Kind.COLOR and value.type is not Type.VEC4:
        if value.type is Type.VEC2:
            return build.construct(Type.VEC4, value, build.constant(0.0), build.constant(1.0))
        return build.construct(Type.VEC4, build.spread(value, Type.VEC3), build.constant(1.0))
    if value.type > TYPES[port]:
        return build.swizzle(value, tuple(range(TYPES[port])))
    return build.spread(value, TYPES[port])


def as_point(build: Builder, field: Field, is_3d: bool, depth: float = 0.0) -> Value:
    value = field.distance if isinstance(field, Shape) else field
    if is_3d and value.type is Type.VEC2:
        return build.construct(Type.VEC3, value, build.constant(depth))
    return number(convert(build, value, Kind.VEC3 if is_3d else Kind.VEC2))
