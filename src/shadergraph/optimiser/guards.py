"""The tests that tell whether a shape matters: at a point, or anywhere along a ray."""

from functools import cache
from typing import NamedTuple

from shadergraph.files import RESOURCES, read_text
from shadergraph.language.body import Body
from shadergraph.language.builder import Builder
from shadergraph.language.ir import Label, Rate, Type, Value
from shadergraph.language.items import number
from shadergraph.language.syntax import Syntax, parse
from shadergraph.optimiser.intervals import ANYTHING, Box, Span
from shadergraph.optimiser.knowledge import Knowledge, Known
from shadergraph.optimiser.regions import Ball, Region, Regions
from shadergraph.optimiser.symbols import value_of, vector_of


@cache
def _source() -> list[Syntax]:
    return [*parse(read_text(RESOURCES / "culling.glsl"))]


def _call(build: Builder, name: str, word: str, **args: Value) -> Value:
    """In an export, the arguments' variables get their names, and the result's gets the word."""
    body = Body(build, {})
    body.result_of(_source())
    result = number(body.functions[name]([*args.values()]))
    for each, value in (*args.items(), (word, result)):
        if (value.args and value.rate < Rate.PIXEL) or value is result:
            build.label(value, Label(each, is_output=False))
    return result


def _corners(build: Builder, box: Box) -> dict[str, Value]:
    return {"low": vector_of(build, [each.low for each in box]), "high": vector_of(build, [each.high for each in box])}


def _ball(build: Builder, ball: Ball) -> dict[str, Value]:
    return {"middle": vector_of(build, ball.center), "reach": value_of(build, ball.radius)}


def in_box(regions: Regions, box: Box) -> Value | None:
    build, axes = regions.spans.build, tuple(axis for axis, span in enumerate(box) if span != ANYTHING)
    if not axes:
        return None
    return _call(
        build,
        "is_inside",
        "is_near",
        p=build.swizzle(regions.point, axes),
        **_corners(build, [box[each] for each in axes]),
    )


def in_region(regions: Regions, region: Region) -> Value | None:
    if not (ball := region.ball):
        return in_box(regions, regions.box(region))
    build = regions.spans.build
    return _call(build, "is_near", "is_near", p=regions.point, **_ball(build, ball))


class Meeting(NamedTuple):
    meets: Value
    """Whether a ray meets a box at all."""
    is_ahead: Value
    """Whether some of the box still lies ahead of it."""


class Ray(NamedTuple):
    """A point is `start + way * travelled`."""

    build: Builder
    start: Value
    way: Value
    travelled: Value

    def passes(self, regions: Regions, region: Region) -> Value | None:
        if not (ball := regions.ball(region)):
            return None
        build = self.build
        way = self.way if self.way.op == "normalize" else build.apply("normalize", self.way)
        return _call(build, "passes", "is_near", start=self.start, way=way, **_ball(build, ball))

    def meets(self, box: Box) -> Meeting | None:
        if all(each == ANYTHING for each in box):
            return None
        build = self.build
        end = _call(build, "leaving", "end", start=self.start, way=self.way, **_corners(build, box))
        meets = build.apply("greater", end, build.constant(0.0))
        return Meeting(meets, build.apply("and", meets, build.apply("less", self.travelled, end)))


def ray_of(knowledge: Knowledge, point: Value, travelled: Value) -> Ray | None:
    """None if the point does not move in a straight line."""
    if point.type is not Type.VEC3:
        return None

    def is_steady(value: Value) -> bool | None:
        return value is not travelled if value is travelled or value.rate < Rate.PIXEL else None

    spans = knowledge.intervals(Known(is_steady), {travelled: [Span(0.0, 0.0, (1.0,))]})
    parts = [spans.of(point, axis) for axis in range(3)]
    if not all(each.slope and each.low == each.high for each in parts):
        return None
    start, way = (vector_of(knowledge.build, row) for row in zip(*((e.low, e.slope[0]) for e in parts), strict=True))
    return Ray(knowledge.build, start, way, travelled)
