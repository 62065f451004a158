"""Random graphs of blended shapes, of the kinds that a pass could get wrong."""

from random import Random

import yaml

from shadergraph.document.reading import from_text
from shadergraph.library.definition import Kind
from shadergraph.library.reading import built_in

FIGURES = {
    is_3d: [type for type, each in built_in().items() if each.category == category and not each.takes_shapes]
    for is_3d, category in [(False, "shapes"), (True, "solids")]
}

OWN_SHAPE = """
in float a = 0.1;
in vec2 b = vec2(0.0);
float bulge = 0.2 * a * sin(9.0 * p.x);
return 2.0 * (length((p - b) * vec2(1.0, 1.5)) - a - bulge);
"""


class Scenery:
    def __init__(self, seed, is_3d=False):
        self.random, self.is_3d, self.nodes = Random(seed), is_3d, {}

    def add(self, type, values=None, **wires):
        id = f"{type}{len(self.nodes)}"
        self.nodes[id] = {"type": type, "values": values or {}, "wires": wires}
        return id

    def number(self, low, high):
        return round(self.random.uniform(low, high), 3)

    def point(self, reach):
        return [self.number(-reach, reach) for _ in range(2 + self.is_3d)]

    def color(self):
        return f"#{self.random.randrange(1 << 24):06x}"

    def one_of(self, *makers):
        return self.random.choice(makers)()

    def parameter(self, value):
        return self.add("parameter", {"value": value})

    def center(self, motion):
        home = self.point(0.8)
        if motion == "mouse":
            return self.add("add", {"b": home[:2]}, a=self.add("mouse"))
        if motion == "orbit":
            return self.add("orbit", {"center": home, "reach": self.number(-0.3, 0.3), "speed": self.number(-1, 1)})
        if motion == "drift":
            return self.add("add", {"b": home}, a=self.add("multiply", {"b": self.point(0.1)}, a=self.add("time")))
        return self.parameter(home) if motion == "parameter" else None

    def shape(self, kind, motion, size):
        center, color = self.center(motion), self.color()
        values, wires = {"center": self.point(0.8), "color": color}, {"center": center} if center else {}
        radius = self.number(-0.2 * size, size)
        if kind == "box":
            turned = {"angles": self.point(90)} if self.is_3d else {"angle": self.number(-90, 90)}
            return self.add("cube" if self.is_3d else "box", values | turned | {"size": self.point(2 * size)}, **wires)
        if kind == "line":
            ends = {"start": self.point(0.7), "end": self.point(0.7), "color": color}
            return self.add("capsule" if self.is_3d else "line", ends)
        if kind in FIGURES[self.is_3d]:
            return self.figure(kind, values, wires, size)
        if kind == "own" and not self.is_3d:
            return self.add("code", {"code": OWN_SHAPE, "a": radius, "b": self.point(0.8)})
        if kind == "grown":
            wires["radius"] = self.parameter(radius)
        ball = self.add("sphere" if self.is_3d else "circle", values | {"radius": radius}, **wires)
        if kind == "changed":
            return self.changed(self.one_of(lambda: ball, lambda: self.any_figure(motion, size)))
        return ball

    def any_figure(self, motion, size):
        return self.shape(self.random.choice(FIGURES[self.is_3d]), motion, size)

    def figure(self, type, place, wires, size):
        """A shape of the library, with values from a little below their sliders' ranges to their ends."""
        values = {}
        for name, port in built_in()[type].inputs.items():
            if port.kind is Kind.LIST:
                values[name] = [self.point(1) for _ in range(4)]
            elif port.range and name != "center":
                low, high = port.range
                parts = [self.number(low - 0.1 * (high - low), high) for _ in range(3)]
                width = {Kind.FLOAT: 1, Kind.VEC2: 2}.get(port.kind, 3)
                values[name] = parts[:width] if width > 1 else parts[0]
        if "center" in built_in()[type].inputs and self.random.random() < 0.5:
            return self.add(type, values | place | {each: size for each in values if each == "radius"}, **wires)
        shape = self.add(type, values | {"color": place["color"]})
        return self.add("place", {"center": place["center"], "factor": size}, input=shape, **wires)

    def changed(self, shape):
        return self.one_of(
            lambda: self.add("move", {"offset": self.point(0.4)}, input=shape),
            lambda: self.add("rotate", {"angle": self.number(-180, 180)}, input=shape),
            lambda: self.add("rotate", input=shape, angle=self.add("multiply", {"b": 40}, a=self.add("time"))),
            lambda: self.add("scale", {"factor": self.random.choice([0.3, 0.7, -1.2, 3])}, input=shape),
            lambda: self.add("scale", input=shape, factor=self.parameter(self.number(-1.5, 1.5))),
            lambda: self.add("grow", {"amount": self.number(-0.03, 0.15)}, shape=shape),
            lambda: self.add("shell", {"thickness": 0.05}, shape=shape),
            lambda: self.add("mirror", input=shape),
            lambda: self.add(
                "mirror", {"center": self.point(0.3), "angle": self.number(-180, 180), "k": 0.3}, input=shape
            ),
            lambda: self.add("wave", input=shape),
            lambda: self.add("bulge", {"amount": self.number(-1, 1)}, input=shape),
            lambda: self.add("flare", {"top": self.number(0.3, 2)}, input=shape) if self.is_3d else shape,
            lambda: self.add("morph", a=shape, b=self.any_figure("", 0.3), t=self.parameter(self.number(0, 1))),
            lambda: self.add("metaballs", {"reach": self.number(0, 0.4)}, shapes=[shape, self.any_figure("", 0.3)]),
            lambda: self.add("cut", {"k": self.number(0, 0.1)}, shape=shape, holes=[self.row(0)]),
            lambda: self.add("intersect", shape=shape, bounds=[self.shape("ball", "", 1.5)]),
        )

    def width(self, size):
        return self.random.choice([0, size / 2, size, size, 2 * size, -0.1])

    def blend(self, shapes, size):
        return self.one_of(
            lambda: self.add("smin", {"k": self.width(size)}, shapes=shapes),
            lambda: self.add("smin", shapes=shapes, k=self.parameter(self.width(size))),
            lambda: self.add("smin", shapes=shapes, k=self.add("oscillate", {"low": 0, "high": size})),
            lambda: self.add("union", shapes=shapes),
            lambda: self.pairwise(shapes, size),
        )

    def pairwise(self, shapes, size):
        (so_far, *others), usual_order = shapes, self.random.choice([0, 0.9, 1])
        for shape in others:
            pair = [so_far, shape] if self.random.random() < usual_order else [shape, so_far]
            so_far = self.add("smin", {"k": self.width(size)}, shapes=pair)
        return so_far

    def row(self, depth):
        count = self.random.choice([2, 3, 5, 9] if self.is_3d or not depth else [2, 5, 9, 14, 30])
        size = 0.4 / count**0.4
        kinds = self.random.sample(["ball", "ball", "box", "line", "own", "grown", "changed"][: 6 + depth], 2)
        kinds = self.random.choice([kinds, [kinds[0], *self.random.sample(FIGURES[self.is_3d], 2)]])
        motions = self.random.sample(["", "", "orbit", "orbit", "mouse", "drift", "parameter"], 2)
        motions = [each for each in motions if not (self.is_3d and each == "mouse")] or [""]
        return self.blend([self.shape(*map(self.random.choice, (kinds, motions)), size) for _ in range(count)], size)

    def copies(self):
        count = self.random.choice([3, 12, 30, 200][: 4 - self.is_3d])
        size, ball = 0.4 / count**0.4, "sphere" if self.is_3d else "circle"
        color = self.add("ramp", x=self.add("random"))
        shape = self.add(ball, {"radius": size / 2}, center=self.add("wiggle", {"reach": self.point(1)}), color=color)
        kind = self.random.choice(["copies", "copies", "scatter"])
        return self.add(kind, {"count": count, "k": self.width(size / 2)}, input=shape)

    def blob(self):
        return self.one_of(
            lambda: self.row(1),
            lambda: self.row(1),
            self.copies,
            lambda: self.changed(self.row(1)),
            lambda: self.changed(self.copies()),
            lambda: self.blend([self.changed(self.row(0)) for _ in range(self.random.choice([2, 4]))], 0.1),
            lambda: self.blend([self.copies(), self.row(0), self.shape("ball", "orbit", 0.3)], 0.1),
        )

    def picture(self, shape):
        if self.is_3d:
            eye = self.random.choice([[0, 1, 3], [2, -1, 2], [0.2, 0.1, 0.6], [0, 0, 9]])
            view = self.add("raymarch", {"eye": eye, "fov": self.number(30, 70)}, shape=shape)
            faced = self.add("mix", a=self.add("abs", x=f"{view}.normal"), b=f"{view}.color")
            return self.add("opacity", input=faced, opacity=f"{view}.hit")
        return self.one_of(
            lambda: self.add("mask", shape=shape),
            lambda: self.add("fill", shape=shape),
            lambda: self.add("fill", shape=shape),
            lambda: self.add(
                "fill",
                shape=shape,
                background=self.add("glow", {"size": self.number(0, 0.3), "match": 0.5}, shape=shape),
            ),
            lambda: self.add("stroke", {"width": self.number(0, 0.4), "side": "outside"}, shape=shape),
            lambda: self.add("stroke", shape=shape, width=self.parameter(self.number(0, 2))),
            lambda: self.add("bevel", shape=shape, background=self.add("shadow", shape=shape)),
            lambda: self.add("smoothstep", {"low": self.number(-0.1, 0.5), "high": self.number(-0.1, 0.5)}, x=shape),
            lambda: self.add("sin", x=self.add("multiply", {"b": 9}, a=shape)),
            lambda: self.add("mix", a=f"{self.add('split_shape', shape=shape)}.color", t=self.add("mask", shape=shape)),
            lambda: self.add("warp", input=self.add("fill", shape=shape)),
        )

    def graph(self):
        self.nodes["out"] = {"type": "output", "wires": {"color": self.picture(self.blob())}}
        return from_text(yaml.safe_dump({"shadergraph": 1, "nodes": self.nodes}, sort_keys=False))
