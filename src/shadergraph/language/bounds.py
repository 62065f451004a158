"""Bounding volumes of a shape, as a node's body can ask for them. They are the same for all pixels."""

from typing import TYPE_CHECKING, Protocol

from shadergraph.language.ir import Value

if TYPE_CHECKING:
    from shadergraph.language.builder import Builder

FAR = 1e9


class Bounder(Protocol):
    """Each query takes a signed distance that is a function of the builder's `context`. `FAR` stands for no bound."""

    def box(self, build: "Builder", distance: Value) -> tuple[Value, ...]:
        """The low and the high corner, as vec3s, of a box that holds the shape in every copy."""

    def spheres(self, build: "Builder", distance: Value) -> tuple[Value, ...]:
        """A centre and a radius, as a vec4, for each part of the shape. Together they hold it in every copy."""

    def support(self, build: "Builder", distance: Value, direction: Value, is_conservative: bool) -> Value:
        """An upper bound on the dot product of a unit vec3 with the points of the present copy's shape."""

    def least_support(self, build: "Builder", distance: Value, direction: Value) -> Value:
        """A constant that the shape always reaches along a unit vec3, with which an export can fold a test."""

    def is_shallower(self, build: "Builder", distance: Value, depth: Value) -> Value:
        """A bool that is false if the distance falls to minus the depth in each part of the shape."""

    def part_count(self, build: "Builder", distance: Value) -> int:
        """How many parts `is_shallower` looks at, a loop's counted once for each round."""

    def constant(self, build: "Builder", value: Value) -> Value | None:
        """The constant that a number made from these bounds folds to, once its calls are inlined."""


class Unbounded:
    """The `Bounder` that knows nothing, which is enough to check a body's types."""

    def box(self, build: "Builder", distance: Value) -> tuple[Value, ...]:
        return build.constant(-FAR, -FAR, -FAR), build.constant(FAR, FAR, FAR)

    def spheres(self, build: "Builder", distance: Value) -> tuple[Value, ...]:
        return (build.constant(0.0, 0.0, 0.0, FAR),)

    def support(self, build: "Builder", distance: Value, direction: Value, is_conservative: bool) -> Value:
        return build.constant(FAR)

    def least_support(self, build: "Builder", distance: Value, direction: Value) -> Value:
        return build.constant(-FAR)

    def is_shallower(self, build: "Builder", distance: Value, depth: Value) -> Value:
        return build.truth(True)

    def part_count(self, build: "Builder", distance: Value) -> int:
        return 1

    def constant(self, build: "Builder", value: Value) -> Value | None:
        return None
