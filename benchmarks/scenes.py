"""Scenes that are made twice: as a graph, and as the shader that a person would write for the same picture."""

from random import Random

from shadergraph.document.graph import Graph, Link, Node, Sheet
from shadergraph.notation.literals import Color

START = """#version 330
uniform vec2 u_resolution;
uniform float u_time;
out vec4 frag_color;

float melt(float a, float b) {
    float h = max(%(k)r - abs(a - b), 0.0);
    return min(a, b) - h * h * (0.25 / %(k)r);
}

float scene(vec%(dimensions)d p) {
    float d = 1e3;
    %(balls)s
    return d;
}

void main() {
    float pixel = 2.0 / min(u_resolution.x, u_resolution.y);
    vec2 p = pixel * (gl_FragCoord.xy - u_resolution / 2.0);
"""
FLAT = """    frag_color = vec4(mix(vec3(0.2), vec3(1.0, 0.4, 0.2), clamp(0.5 - scene(p) / pixel, 0.0, 1.0)), 1.0);
}
"""
MARCHED = """    vec3 way = normalize(vec3(p, -sqrt(3.0)));
    frag_color = vec4(vec3(0.2), 1.0);
    float t = 0.0;
    for (int i = 0; i < 128 && t < 20.0; i++) {
        vec3 q = vec3(0.0, 0.0, 3.0) + t * way;
        float d = scene(q);
        if (d < 0.001) {
            mat3 e = mat3(0.001);
            vec3 n = vec3(scene(q + e[0]), scene(q + e[1]), scene(q + e[2]));
            frag_color.rgb = abs(normalize(n - vec3(scene(q - e[0]), scene(q - e[1]), scene(q - e[2]))));
            break;
        }
        t += d;
    }
}
"""


def node(type, values=None, **wires):
    links = {port: tuple(Link(*id.split(".")) for id in ids.split()) for port, ids in wires.items()}
    return Node(type, values or {}, links)


def painted(shape):
    paint = node("mix", {"a": Color(51, 51, 51), "b": Color(255, 102, 51)}, t="edge")
    return {"edge": node("mask", shape=shape), "paint": paint, "out": node("output", color="paint")}


def marched(shape):
    return {
        "view": node("raymarch", {"eye": (0.0, 0.0, 3.0), "fov": 60.0}, shape=shape),
        "tint": node("abs", x="view.normal"),
        "paint": node("mix", {"a": Color(51, 51, 51)}, b="tint", t="view.hit"),
        "out": node("output", color="paint"),
    }


def blob(balls, seed=1, dimensions=2):
    """Swaying balls of six nodes each, laid out in a grid."""
    random, is_flat, vec = Random(seed), dimensions == 2, f"vec{dimensions}"
    radius = round(0.25 / balls**0.4 if is_flat else 0.45 / balls**0.33, 4)
    k, spread = (round(0.8 * radius, 4), 0.8) if is_flat else (round(0.7 * radius, 4), 0.6)

    def drawn(low, high):
        return tuple(round(random.uniform(low, high), 4) for _ in range(dimensions))

    nodes, lines = {"time": node("time")}, []
    for n in range(balls):
        home, speed, phase = drawn(-spread, spread), drawn(0.5, 2), drawn(0, 6)
        nodes[f"speed{n}"] = node("multiply", {"b": speed}, a="time")
        nodes[f"phase{n}"] = node("add", {"b": phase}, a=f"speed{n}")
        nodes[f"wave{n}"] = node("sin", x=f"phase{n}")
        nodes[f"sway{n}"] = node("multiply", {"b": 0.15}, a=f"wave{n}")
        nodes[f"center{n}"] = node("add", {"b": home}, a=f"sway{n}")
        nodes[f"ball{n}"] = node("circle" if is_flat else "sphere", {"radius": radius}, center=f"center{n}")
        lines.append(
            f"d = melt(d, distance(p, {vec}{home} + 0.15 * sin(u_time * {vec}{speed} + {vec}{phase})) - {radius});"
        )
    nodes["blob"] = node("smin", {"k": k}, shapes=" ".join(f"ball{n}" for n in range(balls)))
    nodes |= painted("blob") if is_flat else marched("blob")

    across = 6 * max(1, round((balls / 6) ** 0.5))
    chains, ends = list(nodes)[1 : 1 + 6 * balls], list(nodes)[1 + 6 * balls :]
    layout = {id: (240 * (1 + index % across), 170 * (index // across)) for index, id in enumerate(chains)}
    layout |= {id: (240 * (across + 1 + index), 0) for index, id in enumerate(ends)} | {"time": (0, 0)}
    parts = {"k": k, "dimensions": dimensions, "balls": "\n    ".join(lines)}
    return Graph(Sheet(nodes, layout)), START % parts + (FLAT if is_flat else MARCHED)


def swarm(balls):
    """Copies of one ball that circle the middle, each at its own distance and speed."""
    radius = round(0.3 / balls**0.5, 4)
    nodes = {
        "which": node("copy_index"),
        "speed": node("mix", {"a": 0.3, "b": -0.1}, t="which.share"),
        "phase": node("multiply", {"b": 137.5}, a="which.index"),
        "reach": node("sqrt", x="which.share"),
        "path": node("orbit", reach="reach", speed="speed", phase="phase"),
        "ball": node("circle", {"radius": radius}, center="path"),
        "blob": node("copies", {"count": float(balls), "k": radius}, input="ball"),
    }
    loop = f"""for (int i = 0; i < {balls}; i++) {{
        float share = float(i) / {balls - 1.0};
        float angle = radians(360.0 * u_time * mix(0.3, -0.1, share) + 137.5 * float(i));
        d = melt(d, distance(p, sqrt(share) * vec2(cos(angle), sin(angle))) - {radius});
    }}"""
    return Graph(Sheet(nodes | painted("blob"))), START % {"k": radius, "dimensions": 2, "balls": loop} + FLAT
