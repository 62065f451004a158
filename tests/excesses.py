"""A graph past each limit. Given an empty folder, it prints each one's refusal and seconds, under a memory cap."""

import json
import resource
import struct
import sys
import time
import zlib
from pathlib import Path

import shadergraph

MOST_BYTES = 600 << 20
"""Beyond what the libraries take once they are imported."""


def graph(nodes, groups=(), port="color", more=""):
    lines = ["shadergraph: 1", more, "nodes:", f"  out: {{type: output, wires: {{{port}: it}}}}"]
    lines += [f"  {each}" for each in nodes]
    return "\n".join(lines + ["groups:"] * bool(groups) + [f"  {each}" for each in groups])


def nested(depth, uses, innermost="a: {type: time}"):
    """Each group uses the next one inside it this many times."""
    inner = [innermost, *(", ".join(f"{id}: {{type: g{n}}}" for id in uses) for n in range(depth - 1))]
    exit = "o: {type: group_output, wires: {value: a}}"
    return graph(
        [f"it: {{type: g{depth - 1}}}"], [f"g{n}: {{nodes: {{{each}, {exit}}}}}" for n, each in enumerate(inner)]
    )


def chain(length, link, first="{type: circle}"):
    links = [f"n{n + 1}: {link.replace('@', f'n{n}').replace('#', str(n + 1))}" for n in range(length)]
    return graph([f"n0: {first}", *links, f"it: {{type: reroute, wires: {{input: n{length}}}}}"])


def aliased(first, link):
    links = (f"x{n + 1}: &x{n + 1} {link.replace('@', f'*x{n}')}" for n in range(40))
    return "\n".join([PLAIN, f"x0: &x0 {first}", *links])


def holding(type, port, value):
    return graph([f"it: {{type: {type}, values: {{{port}: {value}}}}}"])


def png(side):
    """Black, in one bit a pixel, so that a few kilobytes unpack to hundreds of megabytes."""

    def chunk(content):
        return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))

    rows = zlib.compress(bytes((side // 8 + 2) * min(side, 8192)), 1)
    parts = b"IHDR" + struct.pack(">2I5B", side, side, 1, 0, 0, 0, 0), b"IDAT" + rows, b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


def naming(type, suffix, content, count=1):
    files = {f"{n}{suffix}": content for n in range(count)}
    nodes = [f"{f'n{n}' if n else 'it'}: {{type: {type}, values: {{file: {name}}}}}" for n, name in enumerate(files)]
    return graph(nodes, port="color" if type == "image" else "mesh"), files


def mesh(suffix, text, count=1):
    return naming("mesh_file", suffix, text.encode(), count)


def gltf(vertices=3, uses=1, primitives=1, **more):
    """An accessor with no buffer stands for as many zeros as it likes."""
    header = {
        "accessors": [{"componentType": 5126, "count": vertices, "type": "VEC3"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}] * primitives}],
        "nodes": [{"mesh": 0}] * uses,
        "scenes": [{"nodes": [*range(uses)]}],
    }
    return mesh(".gltf", json.dumps(header | more))


CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
PLAIN = graph(["it: {type: uv}"])
FORKED = "{type: smin, wires: {shapes: [@, m#]}}\n  m#: {type: rotate, values: {angle: #}, wires: {input: @}}"
WIRED = f"t: {{type: time}}, a: {{type: smin, wires: {{shapes: [{'t, ' * 1000}]}}}}"
LOOP = "float sum = 0.0; for (int i = 0; i < 1000000000; i++) sum += p.x; return sum;"
DOUBLED = "float f0(float x) { return sin(x); }" + "".join(
    f"float f{n + 1}(float x) {{ return f{n}(x + 1.0) + f{n}(x * 1.5); }}" for n in range(40)
)
CUBED = "r = 0.0; for (float a : l) for (float b : l) for (float c : l) r = sin(r + a * b * c + p.x);"


def with_lists(count, items):
    """Each node has code of its own, which goes three deep through a list."""
    ports = f"inputs: {{l: {{type: list, default: {[[n] for n in range(items)]}}}}}, outputs: {{r: float}}"
    own = "".join(f"\n  d{n}: {{{ports}, body: '{CUBED}'}}" for n in range(count))
    return graph([f"{f'n{n}' if n else 'it'}: {{type: d{n}}}" for n in range(count)], more=f"definitions:{own}")


# Each is what makes the graph and its files, the words of its refusal, and for a picture its name and options.
EXCESSES = {
    "large file": (lambda: f"{PLAIN}\n#{' ' * 16_000_000}", "larger than 16 MB"),
    "many lines": (lambda: PLAIN + "\n" * 15_000_000 + "[", "more than 1,000,000 lines"),
    "deep YAML": (lambda: f"{PLAIN}\nx: {'[' * 1_000_000}", "nested more than 50 deep"),
    "deep aliases": (lambda: aliased("a", "[[[[[@]]]]]"), "written out, it is nested more than 50 deep"),
    "doubling aliases": (lambda: aliased("a", "[@, @]"), "written out, it holds more than 1,000,000"),
    "doubling merges": (lambda: aliased("{a: b}", "{<<: [@, @]}"), "written out, it holds more than 1,000,000"),
    "aliased text": (lambda: aliased("a" * 1_000_000, "[@, @]"), "written out, it is larger than 16 MB"),
    "many lists": (lambda: f"{PLAIN}\nx: [{'[],' * 5_000_000}]", "more than 1,000,000 keys and values"),
    "many nodes": (lambda: graph(f"n{n}: {{type: uv}}" for n in range(100_000)), "more than 100,000 nodes"),
    "many wired nodes": (lambda: chain(100_000, "{type: add, values: {b: 1}, wires: {a: @}}"), "more than 1,000,000"),
    "deep groups": (lambda: nested(51, "a"), "more than 50 deep"),
    "very deep groups": (lambda: nested(1000, "a"), "more than 50 deep"),
    "doubling groups": (lambda: nested(40, "ab"), "more than 100,000 nodes"),
    "doubling wires": (lambda: nested(12, "ab", WIRED), "more than 500,000 wires"),
    "copies": (lambda: holding("copies", "count", 1025), "from 1 to 1024"),
    "steps": (lambda: holding("march", "steps", "1e9"), "from 1 to 1024"),
    "rounds": (lambda: holding("code", "code", json.dumps(LOOP)), "at most 1024 rounds"),
    "copies of copies": (
        lambda: chain(4, "{type: scatter, values: {count: 1024}, wires: {input: @}}"),
        "too much work",
    ),
    "loops in loops": (
        lambda: chain(17, "{type: supersample, values: {samples: 1}, wires: {input: @}}"),
        "more than 16 other nodes",
    ),
    "doubling shader": (lambda: chain(40, FORKED), "more than 25,000 operations"),
    "doubling constants": (
        lambda: holding("code", "code", json.dumps(f"{DOUBLED} return f40(0.3);")),
        "more than 100,000 operations",
    ),
    "lists in lists": (lambda: with_lists(1, 1024), "more than 100,000 steps"),
    "much code of its own": (lambda: with_lists(1000, 19), "more than 200,000 steps"),
    "many noises": (lambda: chain(8192, "{type: gradient_noise, wires: {seed: @}}", "{type: time}"), "200,000 steps"),
    "list": (lambda: holding("list", "value", [[0, 0]] * 1025), "at most 1,024 long"),
    "ramp": (lambda: holding("vertices", "colors", [[0, "#fff"]] * 65), "at most 64 long"),
    "wide image": (lambda: naming("image", ".png", png(8193)), "more than 8,192 pixels"),
    "vast image": (lambda: naming("image", ".png", png(100_000)), "more than 8,192 pixels"),
    "many images": (lambda: naming("image", ".png", png(8), 65), "more than 64 images"),
    "large images": (lambda: naming("image", ".png", png(8192), 5), "more than 300 megapixels"),
    "many meshes": (lambda: mesh(".obj", CORNERS, 17), "more than 16 mesh files"),
    "claimed vertices": (lambda: gltf(10**12), "more than 1,000,000 vertices"),
    "instanced vertices": (lambda: gltf(999_999, uses=5000), "more than 1,000,000 vertices"),
    "instanced objects": (lambda: gltf(uses=5000, primitives=5000), "more than 10,000 objects"),
    "glTF of brackets": (lambda: mesh(".gltf", f"[{'[],' * 20_000_000}[]]"), "more than 2,000,000 entries"),
    "one vast face": (lambda: mesh(".obj", f"{CORNERS}f{' 1 2 3' * 10_000_000}"), "more than 1,000,000 triangles"),
    "blank lines": (lambda: mesh(".obj", CORNERS + "\n" * 60_000_000), "lines of text"),
    "materials": (
        lambda: mesh(".obj", CORNERS + "".join(f"usemtl m{n}\nf 1 2 3\n" for n in range(10_001))),
        "more than 10,000 objects",
    ),
    "the graph's size": (lambda: graph(["it: {type: uv}"], more="picture: {size: [99999, 9]}"), "16384"),
    "picture": (lambda: PLAIN, "16384", "a.png", {"size": (16385, 16385)}),
    "video": (lambda: PLAIN, "as large as 8192x4352", "a.mp4", {"size": (8192, 8192)}),
    "sheet": (
        lambda: PLAIN,
        "at most 16384",
        "a.png",
        {"format": "sheet", "size": (1, 1), "duration": 3e5, "padding": 9},
    ),
    "frames": (lambda: PLAIN, "at most 10,000,000 frames", "a.gif", {"duration": 1e9}),
}


def refusal(file, picture=None, options=None):
    try:
        opened = shadergraph.load(file)
        if picture:
            shadergraph.render_file(opened, file.parent / picture, **options)
        return "\n".join(each.cause for each in shadergraph.check(opened))
    except shadergraph.ShadergraphError as error:
        return str(error)


def main(folder):
    (file := folder / "graph.yaml").write_text(PLAIN)
    assert refusal(file, "a.png", {"size": (0, 0)}) and not refusal(file)  # This imports the libraries.
    taken = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (taken + MOST_BYTES, taken + MOST_BYTES))
    for name, (make, _, *job) in EXCESSES.items():
        text, files = made if isinstance(made := make(), tuple) else (made, {})
        file.write_text(text)
        for each in files:
            (folder / each).write_bytes(files[each])
        del made, files
        start = time.perf_counter()
        said = refusal(file, *job)
        print(json.dumps([name, round(time.perf_counter() - start, 2), said]), flush=True)
        for each in folder.iterdir():
            each.unlink()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
