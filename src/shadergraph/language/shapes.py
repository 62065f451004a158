"""A shape is a pair of IR values, so the half that nothing reads costs nothing."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from shadergraph.language.bounds import FAR as FAR
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Type, Value

MAX_STEEPNESS = 12.0


@dataclass(frozen=True)
class Shape:
    distance: Value
    color: Value
    is_true: bool = True
    """Whether its distance is never more than the real one. Of a node's inputs, the compiler knows."""
    steepness: float = 1.0
    """A guess at the most that its distance overstates the real one by."""


class Stop(Shape):
    """A colour of a ramp. Its `position` along the ramp stands where a shape has its distance."""


Field = Value | Shape
"""What a wire carries: a function of the builder's `context`."""


def white_shape(build: Builder, distance: Value) -> Shape:
    """Nothing is known of a number, unless it is a constant."""
    is_true = distance.op == "constant"
    return Shape(distance, build.constant(1.0, 1.0, 1.0, 1.0), is_true, 1.0 if is_true else MAX_STEEPNESS)


def no_shape(build: Builder) -> Shape:
    return white_shape(build, build.constant(FAR))


def unpack(fields: Iterable[Field]) -> list[Value]:
    return [part for each in fields for part in ((each.distance, each.color) if isinstance(each, Shape) else (each,))]


def repack(like: Iterable[Field], values: Iterable[Value]) -> list[Field]:
    """The inverse of `unpack`: the values, grouped as the fields in `like` are."""
    parts: Iterator[Value] = iter(values)
    return [
        replace(each, distance=next(parts), color=next(parts)) if isinstance(each, Shape) else next(parts)
        for each in like
    ]


def located(build: Builder, place: Value, depth: Value) -> dict[Value, Value]:
    """The context at a place. One in 2D lies at the depth."""
    if place.type is Type.VEC3:
        return {build.position: build.swizzle(place, (0, 1)), build.point: place, build.screen_map: unmapped(build)}
    return {build.position: place, build.point: build.construct(Type.VEC3, place, depth)}


def unmapped(build: Builder) -> Value:
    """The `screen_map` under which no edge is resampled."""
    return build.constant(1.0, -1.0)


def remapped(build: Builder, zoom: Value, is_warp: bool) -> Value:
    """The `screen_map` of an input that is read at this zoom."""
    scale, state = (build.swizzle(build.screen_map, (index,)) for index in range(2))
    if is_warp:
        state = build.select(build.apply("less", state, build.constant(0.0)), state, build.constant(1.0))
    return build.construct(Type.VEC2, build.apply("multiply", scale, zoom), state)


def sample(build: Builder, fields: list[Field], where: Mapping[Value, Value]) -> list[Field]:
    """The fields as they are where some of the builder's `context` has other values."""
    values = unpack(fields)
    free = frozenset().union(*[value.free for value in values])
    read = [each for each in build.context if each in free]
    function = build.function("", read, values)
    return repack(fields, build.call(function, [where.get(each, each) for each in read]))
