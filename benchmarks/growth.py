"""How the project's own time and memory grow from 300 nodes to 3,000, for several shapes of graph."""

import gc
import sys
import tempfile
import tracemalloc
from pathlib import Path
from statistics import median
from time import process_time

import shadergraph
from shadergraph.targets.live import LiveShader

SIZES, RUNS = (300, 3000), 5
PAINTED = ["paint: {type: fill, wires: {shape: last}}", "out: {type: output, wires: {color: paint}}"]


def chain(count):
    """A circle that is moved again and again."""
    moves = [
        f"n{n + 1}: {{type: move, values: {{offset: [0.001, {n}e-6]}}, wires: {{input: n{n}}}}}" for n in range(count)
    ]
    return ["n0: {type: circle}", *moves, f"last: {{type: grow, wires: {{shape: n{count}}}}}"], []


def melted(nodes):
    ids = ", ".join(f"n{n}" for n in range(len(nodes)))
    return [*(f"n{n}: {node}" for n, node in enumerate(nodes)), f"last: {{type: smin, wires: {{shapes: [{ids}]}}}}"]


def wide(count):
    """Circles that all melt in one node."""
    return melted([f"{{type: circle, values: {{center: [{n}e-3, 0]}}}}" for n in range(count)]), []


def groups(count):
    """Different groups of five nodes, each used once."""
    inside = (
        "at: {type: group_input, values: {value: [0, 0]}}, ball: {type: circle, wires: {center: at}}, "
        "hole: {type: box, wires: {center: at}}, both: {type: cut, wires: {shape: ball, holes: [hole]}}, "
        "shape: {type: group_output, wires: {value: both}}"
    )
    uses = [f"{{type: g{n}, values: {{at: [{n}e-3, 0]}}}}" for n in range(count // 6)]
    return melted(uses), [f"g{n}: {{nodes: {{{inside}}}}}" for n in range(len(uses))]


def doubling(count):
    """Each node takes two inputs from the one before, so the paths through it double at each."""
    steps = [f"n{n + 1}: {{type: morph, wires: {{a: n{n}, b: n{n}}}}}" for n in range(count)]
    return ["n0: {type: circle}", *steps, f"last: {{type: grow, wires: {{shape: n{count}}}}}"], []


def text_of(nodes, groups):
    sections = {"nodes": [*nodes, *PAINTED], "groups": groups}
    lines = [line for key, rows in sections.items() if rows for line in (f"{key}:", *(f"  {row}" for row in rows))]
    return "\n".join(["shadergraph: 1", *lines, ""])


def jobs(file):
    graph = shadergraph.load(file)
    assert shadergraph.check(graph) == []
    return {
        "open": lambda: shadergraph.load(file),
        "check": lambda: shadergraph.check(graph),
        "save": lambda: shadergraph.save(graph, file.with_name("saved.yaml")),
        "export": lambda: shadergraph.export(graph, file.with_suffix(".frag")),
        "live shader": lambda: LiveShader(graph),
    }


def milliseconds(job):
    gc.collect()
    start = process_time()
    job()
    return 1000 * (process_time() - start)


def peak_megabytes(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def main(shapes):
    print("| graph | job | ms at 300 | at 3,000 | ratio | MB at 300 | at 3,000 | ratio |")
    print("| --- | --- |" + " ---: |" * 6)
    for shape in shapes:
        with tempfile.TemporaryDirectory() as folder:
            files = [Path(folder, f"{size}.yaml") for size in SIZES]
            for file, size in zip(files, SIZES, strict=True):
                file.write_text(text_of(*shape(size)))
            small, large = map(jobs, files)
            for name in small:
                pair = small[name], large[name]
                peaks = [peak_megabytes(job) for job in pair]
                times = [median(milliseconds(job) for _ in range(RUNS)) for job in pair]
                cells = [
                    f"{a:,.{digits}f} | {b:,.{digits}f} | {b / a:.1f}" for (a, b), digits in ((times, 0), (peaks, 1))
                ]
                print(f"| {shape.__name__} | {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main([shape for shape in (chain, wide, groups, doubling) if shape.__name__ in sys.argv or not sys.argv[1:]])
