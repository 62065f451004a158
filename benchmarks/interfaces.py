"""Milliseconds for every feature, through each of the Python API, the command line and the editor that has it.

Usage: interfaces.py [graphs] [exports]

An editor's cell has the time until the job is done, and in brackets the longest that the window took no input.
Python and the command compile every shader afresh. The editor keeps the driver's cache, as its edits repeat.
"""

import compileall
import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from subjects import FPS, SECONDS, SIZE, SUBJECTS

import shadergraph
from shadergraph.baking.formats import FORMATS as MESH_FORMATS
from shadergraph.files import EXAMPLES
from shadergraph.recording.formats import FORMATS, name_for
from shadergraph.targets.engines import target_named
from shadergraph.targets.names import target_names

EXPORTED = EXAMPLES / "metaballs_3d.yaml"
"""Every format and target takes it."""
NO_CACHE = "MESA_SHADER_CACHE_DISABLE"


def timed(job, rounds=3):
    """A slow job gets one round."""
    times = []
    while len(times) < rounds and sum(times) < 0.6:
        start = perf_counter()
        job()
        times.append(perf_counter() - start)
    return f"{median(times) * 1000:,.0f}"


def command(*words, rounds=3):
    words = [sys.executable, "-m", "shadergraph", *map(str, words)]
    return timed(partial(subprocess.run, words, check=True, capture_output=True), rounds)


def editor(*words):
    cached = {name: value for name, value in os.environ.items() if name != NO_CACHE}
    printed = subprocess.check_output([sys.executable, Path(__file__).with_name("driving.py"), *words], env=cached)
    return {name: f"{done:,.0f} ({stall:,.0f})" for name, (done, stall) in json.loads(printed).items()}


def time_graph(graph, folder):
    file, shader, picture = (folder / name for name in ("graph.yaml", "graph.frag", "graph.png"))
    shadergraph.save(graph, file)
    graph = shadergraph.load(file)
    python = {
        "load": timed(partial(shadergraph.load, file)),
        "save": timed(partial(shadergraph.save, graph, folder / "copy.yaml")),
        "check": timed(partial(shadergraph.check, graph)),
        "export": timed(partial(shadergraph.export, graph, shader)),
        "first render": timed(partial(shadergraph.render, graph), rounds=1),
        "next render": timed(partial(shadergraph.render, graph, time=1.0)),
    }
    commands = {
        "check": command("check", file),
        "export": command("export", file, "-o", shader),
        "render": command("render", file, "-o", picture),
    }
    interfaces = {"Python": python, "command": commands, "editor": editor("graph", file)}
    return {f"{interface} | {job}": time for interface, times in interfaces.items() for job, time in times.items()}


def print_graphs(folder):
    shadergraph.render(shadergraph.load(EXAMPLES / "uv_gradient.yaml"))  # Loads the libraries, and makes the context.
    columns = [time_graph(make(), folder) for make in SUBJECTS.values()]
    print_table(["through", "job", *SUBJECTS], ([job, *(each[job] for each in columns)] for job in columns[0]))
    print_table(["command", "ms"], ([f"`{word}`", command(word)] for word in ("--help", "nodes", "schema")))


def exports(graph, file, folder):
    """Each one's name, its call in Python, and its words for the command."""
    for name in FORMATS:
        path, timing = name_for(folder / name, name), {} if name == "png" else {"fps": FPS, "duration": SECONDS}
        words = ["render", file, "-o", path, "--size={}x{}".format(*SIZE), *["--sheet"] * (name == "sheet")]
        words += [f"--{option}={value}" for option, value in timing.items()]
        yield name, partial(shadergraph.render_file, graph, path, format=name, size=SIZE, **timing), words
    for suffix in MESH_FORMATS:
        path = folder / f"mesh{suffix}"
        yield suffix, partial(shadergraph.bake, graph, path), ["bake", file, "-o", path]
    for name in target_names():
        path = folder / f"{name}_shader{target_named(name).suffix}"
        yield (
            name,
            partial(shadergraph.export, graph, path, target=name),
            ["export", file, "--target", name, "-o", path],
        )


def print_exports(folder):
    file = shutil.copy(EXPORTED, folder)
    graph, in_editor = shadergraph.load(file), editor("exports", file)
    shadergraph.render(graph, SIZE)  # So that the first format does not pay for compiling.
    rows = (
        [f"`{name}`", timed(call), command(*words, rounds=1), in_editor[name]]
        for name, call, words in exports(graph, file, folder)
    )
    print_table(["export", "Python", "command", "editor"], rows)


def print_table(titles, rows):
    for cells in (titles, ["---"] * len(titles), *rows):
        print("|", " | ".join(cells), "|")
    print(flush=True)


if __name__ == "__main__":
    compileall.compile_dir(Path(shadergraph.__file__).parent, quiet=1)  # As pip does.
    for part in sys.argv[1:] or ("graphs", "exports"):
        with TemporaryDirectory() as folder:
            os.environ |= {"SHADERGRAPH_HOME": folder, "MESA_SHADER_CACHE_DIR": folder, NO_CACHE: "true"}
            {"graphs": print_graphs, "exports": print_exports}[part](Path(folder))
