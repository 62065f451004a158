"""Turns a body's expressions into IR. `body.Body` adds the statements."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from shadergraph.language.builder import Builder
from shadergraph.language.builtins import BUILTINS
from shadergraph.language.coordinates import is_interpolated, is_unbounded
from shadergraph.language.images import sample_image, texel
from shadergraph.language.ir import CodeError, Type, Value
from shadergraph.language.items import SURROUNDINGS, Choice, Image, Item, checked, number, several, single, type_name
from shadergraph.language.lists import LiveList, live_copies, most_copies
from shadergraph.language.meshes import drawn_as, parts_of
from shadergraph.language.shapes import Field, Shape, Stop, located, no_shape, remapped, sample
from shadergraph.language.syntax import Syntax
from shadergraph.problems import a_or_an, suggestion

CONSTANTS = {"PI": math.pi, "TAU": math.tau, "true": True, "false": False}
_OPERATORS = {(each.symbol, len(each.takes)): op for op, each in BUILTINS.items() if each.symbol}
_FUNCTIONS = dict.fromkeys(op for op, each in BUILTINS.items() if not each.symbol and not each.is_hidden)
_NUMBERS = {str(type): type for type in Type if type >= Type.FLOAT}

Functions = Mapping[str, Callable[[list[Item]], Field]]


@dataclass(frozen=True)
class Sample:
    """Where a body read one of its inputs, how much larger that input appears, and as which copy."""

    position: Value
    """A vec2, or a vec3 in 3D."""
    zoom: Value
    copy: Value


class Expressions:
    def __init__(self, build: Builder, names: dict[str, Item], functions: Functions) -> None:
        self.build = build
        self.names = names
        self.functions = functions
        self.integers: set[str] = set()
        self.samples: dict[str, Sample] = {}

    def item(self, tree: Syntax) -> Item:
        self.build.steps += 1
        parts = tree.parts
        match tree.kind:
            case "name":
                return self.look_up(parts[0])
            case "number":
                return self.build.constant(float(parts[0]))
            case "binary" if parts[1] == "/" and self._is_whole(tree):
                raise CodeError("GLSL would round this division of whole numbers. Write 2.0 for 2, or use floor.")
            case "binary":
                return self.operate(parts[1], self.value(parts[0]), self.value(parts[2]))
            case "unary":
                return self.operate(parts[0], self.value(parts[1]))
            case "member":
                return self.member(self.item(parts[0]), parts[1])
            case "index":
                return self._index(self.item(parts[0]), self.value(parts[1]))
            case "call":
                return self._call(parts[0], [self.item(part) for part in parts[1:]])
            case "construct":
                return self._construct(parts[0], [self.value(part) for part in parts[1:]])
        condition = self.value(parts[0])
        if (holds := settled(condition)) is not None:
            return self.item(parts[1 if holds else 2])
        return self.choose(condition, self.field(parts[1]), self.field(parts[2]))

    def field(self, tree: Syntax) -> Field:
        return single(self.item(tree))

    def value(self, tree: Syntax) -> Value:
        return number(self.item(tree))

    def look_up(self, name: str) -> Item:
        if name in self.names:
            return self.names[name]
        if name in CONSTANTS:
            meaning = CONSTANTS[name]
            return self.build.truth(meaning) if isinstance(meaning, bool) else self.build.constant(meaning)
        if name in (*SURROUNDINGS, "p", "pixel"):
            raise CodeError(f"'{name}' has no value here. A function reads only its parameters, so pass it in.")
        raise CodeError(f"'{name}' has no value here.{suggestion(name, self.names)}")

    def operate(self, symbol: str, *args: Value) -> Value:
        return self.build.apply(_OPERATORS[symbol, len(args)], *args)

    def member(self, item: Item, name: str) -> Value:
        match item:
            case Choice():
                members = {option: self.build.truth(option == item.chosen) for option in item.options}
            case Image():
                members = {"size": item.size, "has_mipmaps": self.build.truth(item.has_mipmaps)}
                members["is_games"] = self.build.truth(item.is_games)
                members["would_fringe"] = self.build.truth(item.would_fringe)
                members["is_split"] = self.build.truth(item.fine is not None)
            case Shape():
                members = {"position" if isinstance(item, Stop) else "distance": item.distance, "color": item.color}
                members["is_true"] = self.build.truth(item.is_true)
                members["steepness"] = self.build.constant(item.steepness)
            case Value(type=Type.MESH):
                members = parts_of(item)
            case _:
                return self.build.swizzle(number(item), components(name))
        if name not in members:
            raise CodeError(f"This {type_name(item)} has {', '.join(members)}, but no '{name}'.")
        return members[name]

    def choose(self, condition: Value, yes: Field, no: Field) -> Field:
        select = self.build.select
        if isinstance(yes, Shape) and isinstance(no, Shape):
            return type(yes)(select(condition, yes.distance, no.distance), select(condition, yes.color, no.color))
        return select(condition, number(yes), number(no))

    def _is_whole(self, tree: Syntax) -> bool:
        match tree.kind:
            case "binary" | "unary":
                return all(self._is_whole(part) for part in tree.parts if isinstance(part, Syntax))
            case "number":
                return bool(tree.parts[0].isdigit())
            case "construct":
                return bool(tree.parts[0] == "int")
        return tree.kind == "name" and tree.parts[0] in self.integers

    def _index(self, item: Item, index: Value) -> Field:
        """An index past either end gives that end."""
        build, zero = self.build, self.build.constant(0.0)
        if isinstance(item, Image):
            return texel(build, item, index)
        if not (fields := several(item)):
            return no_shape(build)
        if index.type is not Type.FLOAT or len({type_name(each) for each in fields}) > 1:
            raise CodeError("Only a List whose items are of one type takes an index, and that is one number.")
        if isinstance(fields, LiveList):
            last = self._index(tuple(fields), self.operate("-", fields.length, build.constant(1.0)))
            return self.choose(self.operate("<", index, fields.length), self._index(tuple(fields), index), last)
        index = build.apply("clamp", index, zero, build.constant(len(fields) - 1.0))
        if shapes := [each for each in fields if isinstance(each, Shape)]:
            halves = [each.distance for each in shapes], [each.color for each in shapes]
            distance, color = (build.pick(build.listed(half), index) for half in halves)
            return type(shapes[0])(distance, color)
        return build.pick(build.listed([number(each) for each in fields]), index)

    def _construct(self, type: str, parts: list[Value]) -> Field:
        build = self.build
        match type, [part.type for part in parts]:
            case "Shape", [Type.FLOAT, Type.VEC4]:
                return Shape(parts[0], parts[1])
            case "Shape", _:
                raise CodeError("A Shape is made from a float distance and a vec4 colour.")
            case "bool", [Type.FLOAT]:
                return self.operate("!=", parts[0], build.constant(0.0))
            case "int", [Type.FLOAT]:
                return self.functions["trunc"]([*parts])
            case _ if type not in _NUMBERS:
                raise CodeError(f"Cannot make {a_or_an(type)} from parts.")
            case _, [Type.BOOL]:
                parts = [build.select(parts[0], build.constant(1.0), build.constant(0.0))]
            case _, [wide] if wide > _NUMBERS[type]:
                return build.swizzle(parts[0], tuple(range(_NUMBERS[type])))
        return build.construct(_NUMBERS[type], *parts)

    def _call(self, name: str, args: list[Item]) -> Item:
        build = self.build
        if name in self.functions:
            return self.functions[name](args)
        if name in _FUNCTIONS and (name != "atan" or len(args) != 1):
            return build.apply(name, *map(number, args))
        match name, args:
            case "first" | "last", [fields]:
                return several(fields)[0 if name == "first" else -1] if several(fields) else no_shape(build)
            case "rest", [fields]:
                return several(fields)[1:]
            case "count", [LiveList() as fields]:
                return fields.length
            case "live_copies", [field]:
                return live_copies(build, single(field))
            case "count", [fields]:
                return build.constant(float(len(several(fields))))
            case "most_copies", [field]:
                return build.constant(float(most_copies(build, single(field))))
            case "bounding_box", [Shape(distance)]:
                return build.bounder.box(build, distance)
            case "bounding_spheres", [Shape(distance)]:
                return build.bounder.spheres(build, distance)
            case "support", [Shape(distance, _, is_true), Value(type=Type.VEC3) as direction]:
                return build.bounder.support(build, distance, direction, is_true)
            case "least_support", [Shape(distance), Value(type=Type.VEC3) as direction]:
                return build.bounder.least_support(build, distance, direction)
            case "is_shallower", [Shape(distance), Value(type=Type.FLOAT) as depth]:
                return build.bounder.is_shallower(build, distance, depth)
            case "part_count", [Shape(distance)]:
                return build.constant(float(build.bounder.part_count(build, distance)))
            case "width", [value]:
                return build.constant(0.0 if isinstance(value, Shape) else float(number(value).type))
            case "sample_image", [Image() as image, uv, dx, dy, repeats]:
                return sample_image(build, image, number(uv), number(dx), number(dy), bool(settled(number(repeats))))
            case "is_unbounded", [Value() as uv]:
                return build.truth(is_unbounded(uv))
            case "is_interpolated", [Value() as uv]:
                return build.truth(is_interpolated(uv))
            case "atan", [slope]:
                return build.apply(name, number(slope), build.constant(1.0))
            case "drawn_as", [Value(type=Type.MESH) as mesh, Choice(chosen)]:
                return drawn_as(build, mesh, chosen)
            case "shaded", [material, place, *surface]:
                return self._sample_in_scene(material, place, dict(zip(build.surface, surface, strict=False)))
            case "in_scene", [field, place, size]:
                return self._sample_in_scene(field, place, {"scene_size": size})
            case _ if name in self.names:
                return self._sample(name, [number(arg) for arg in args])
        raise CodeError(f"There is no function '{name}'.{suggestion(name, [*_FUNCTIONS, *self.functions])}")

    def _sample_in_scene(self, field: Item, place: Item, surface: dict[str, Item]) -> Field:
        """Read a field at a 3D point, with some of the surface's values set. `pixel` scales with the scene's size."""
        build = self.build
        where = located(build, number(checked("vec3", "place", place)), build.constant(0.0))
        for name, arg in surface.items():
            where[build.surface[name]] = number(checked(str(build.surface[name].type), name, arg))
        if size := where.get(build.surface["scene_size"]):
            where[build.pixel] = build.apply("multiply", build.pixel, size)
        return sample(build, [single(field)], where)[0]

    def _sample(self, name: str, args: list[Value]) -> Field:
        build = self.build
        types = [arg.type for arg in args]
        if types[:1] not in ([Type.VEC2], [Type.VEC3]) or types[1:] != [Type.FLOAT, Type.VEC3][: len(args) - 1]:
            raise CodeError(f"Read '{name}' elsewhere with {name}(position) or {name}(position, zoom).")
        position, zoom, copy = [*args, *[build.position, build.constant(1.0), build.copy][len(args) :]]
        self.samples.setdefault(name, Sample(position, zoom, copy))
        where = located(build, position, build.apply("divide", build.swizzle(build.point, (2,)), zoom))
        where |= {build.pixel: build.apply("divide", build.pixel, zoom), build.copy: copy}
        field = single(self.names[name])
        where.setdefault(build.screen_map, remapped(build, zoom, is_warp=bool(build.warped_by - {field})))
        [field] = sample(build, [field], where)
        if isinstance(field, Shape):
            return Shape(build.apply("multiply", field.distance, zoom), field.color, steepness=field.steepness)
        return field


def settled(condition: Value) -> bool | None:
    """Whether it holds, if that is known before the shader runs. The other side of such a test is never looked at."""
    return bool(condition.data[0]) if condition.op == "constant" and condition.type is Type.BOOL else None


@lru_cache(maxsize=256)
def components(swizzle: str) -> tuple[int, ...]:
    for letters in ("xyzw", "rgba", "stpq"):
        if set(swizzle) <= set(letters):
            return tuple(map(letters.index, swizzle))
    raise CodeError(f"A vector has no '{swizzle}'. Its components are xyzw or rgba.")
