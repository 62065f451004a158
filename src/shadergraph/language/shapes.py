"""A shape is a pair of IR values, so the half that nothing reads costs nothing."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from shadergraph.language.bounds import FAR as FAR
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Type, Value


@dataclass(frozen=True)
class Shape:
    distance: Value
    color: Value
    is_true: bool = True
    """Whether its distance is never more than the real one. Of a node's inputs, the compiler knows."""


class Stop(Shape):
    """A colour of a ramp. Its `position` along the ramp stands where a shape has its distance."""


Field = Value | Shape
"""What a wire carries: a function of the builder's `context`."""


def white_shape(build: Builder, distance: Value) -> Shape:
    """Nothing is known of a number, unless it is a constant."""
    return Shape(distance, build.constant(1.0, 1.0, 1.0, 1.0), is_true=distance.op == "constant")


def no_shape(build: Builder) -> Shape:
    return white_shape(build, build.constant(FAR))


def unpack(fields: Iterable[Field]) -> list[Value]:
    return [part for each in fields for part in ((each.distance, each.color) if isinstance(each, Shape) else (each,))]


def repack(like: Iterable[Field], values: Iterable[Value]) -> list[Field]:
    """The inverse of `unpack`: the values, grouped as the fields in `like` are."""
    parts: Iterator[Value] = iter(values)
    return [
        type(each)(next(parts), next(parts), each.is_true) if isinstance(each, Shape) else next(parts) for each in like
    ]


def located(build: Builder, place: Value, depth: Value) -> dict[Value, Value]:
    """The context at a place. One in 2D lies at the depth."""
    point = place if place.type is Type.VEC3 else build.construct(Type.VEC3, place, depth)
    return {build.position: build.swizzle(place, (0, 1)), build.point: point}


def sample(build: Builder, fields: list[Field], where: Mapping[Value, Value]) -> list[Field]:
    """The fields as they are where some of the builder's `context` has other values."""
    values = unpack(fields)
    free = frozenset().union(*[value.free for value in values])
    read = [each for each in build.context if each in free]
    function = build.function("", read, values)
    return repack(fields, build.call(function, [where.get(each, each) for each in read]))
