"""Blobs that differ from the plain one in the ways that artists' do."""

from dataclasses import replace
from random import Random

from scenes import blob, node

from shadergraph.document.graph import Graph, Sheet
from shadergraph.notation.literals import Color, Text

EGG = """in vec2 center = vec2(0.0);
in float radius = 0.1;
vec2 at = p - center;
return length(at * vec2(1.0, 0.8)) - radius * (1.0 + 0.2 * sin(40.0 * at.y));"""


def variations(balls=40):
    random, plain = Random(9), blob(balls, seed=9)[0].main.nodes
    solid = blob(balls // 2, seed=9, dimensions=3)[0].main.nodes
    k, radius = plain["blob"].values["k"], plain["ball0"].values["radius"]

    def each_ball(nodes, make, step=1):
        return {f"ball{n}": make(f"center{n}", nodes[f"ball{n}"]) for n in range(0, balls, step) if f"ball{n}" in nodes}

    def box(center, _):
        return node("box", {"size": (2 * radius, radius), "angle": random.uniform(0, 90)}, center=center)

    def star(center, _):
        return node(
            "star", {"radius": 1.5 * radius, "rounding": 0.1 * radius, "angle": random.uniform(0, 72)}, center=center
        )

    def colored(_, ball):
        return replace(ball, values={**ball.values, "color": Color(*(random.randrange(256) for _ in "rgb"))})

    nested = {"blob": node("smin", {"k": k}, shapes=" ".join(f"turned{n}" for n in range(4)))}
    for n in range(4):
        nested[f"part{n}"] = node("smin", {"k": k}, shapes=" ".join(f"ball{each}" for each in range(n, balls, 4)))
        nested[f"small{n}"] = node("scale", {"factor": 0.5}, input=f"part{n}")
        nested[f"moved{n}"] = node("move", {"offset": (0.5, 0.0)}, input=f"small{n}")
        nested[f"turned{n}"] = node("rotate", {"angle": 90.0 * n + 20}, input=f"moved{n}")
    played = {
        "goo": node("parameter", {"value": k}),
        "pointer": node("mouse"),
        "ball0": node("circle", {"radius": 2 * radius}, center="pointer"),
        "blob": node("smin", k="goo", shapes=" ".join(f"ball{n}" for n in range(balls))),
    }
    changes = {
        "a shape of one's own": plain
        | each_ball(plain, lambda at, _: node("code", {"code": Text(EGG), "radius": radius}, center=at)),
        "circles and boxes": plain | each_ball(plain, box, step=2),
        "stars": plain | each_ball(plain, star),
        "coloured balls": plain | each_ball(plain, colored) | {"paint": node("fill", shape="blob")},
        "nested blends under transforms": plain | nested,
        "a blend parameter, and a ball on the mouse": plain | played,
        "coloured spheres in the studio": solid | each_ball(solid, colored) | {"out": node("output", color="view")},
    }
    return {name: Graph(Sheet(nodes)) for name, nodes in changes.items()}
