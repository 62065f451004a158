"""Seconds, memory and bytes for each format, through Python and the command, beside plain_recorder.py.

Usage: recording.py [FORMAT...]   the times
       recording.py memory        the command's peak memory as an animation grows longer
"""

import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import plain_recorder
from plain_recorder import FPS

import shadergraph
from shadergraph.files import EXAMPLES
from shadergraph.recording.formats import FORMATS, name_for

GRAPH = EXAMPLES / "metaballs.yaml"
ROUNDS, ENOUGH_SECONDS = 5, 4
SMALL, LARGE = ((320, 180), 25), ((1920, 1080), 50)
JOBS = dict.fromkeys(FORMATS, (SMALL, LARGE)) | {
    "png": (((640, 360), 1), ((8192, 8192), 1)),
    "sheet": (SMALL, ((512, 512), 100)),
}
# A child's peak starts from its parent's, so a small parent stands between.
MEASURE = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def peak_megabytes(command):
    peak = int(subprocess.check_output([sys.executable, "-c", MEASURE, *command]))
    return peak / 2 ** (20 if sys.platform == "darwin" else 10)


def seconds(job):
    start = perf_counter()
    job()
    return perf_counter() - start


def medians(jobs):
    """The jobs take turns. Slow ones get fewer rounds."""
    rounds = []
    while len(rounds) < ROUNDS and sum(map(sum, rounds)) < ENOUGH_SECONDS:
        rounds.append([seconds(job) for job in jobs])
    return [*map(median, zip(*rounds, strict=True))]


def our_command(path, format, size, count):
    timing = [] if format == "png" else ["--fps", str(FPS), "--frames", f"0-{count - 1}"]
    words = ["render", GRAPH, "-o", path, "--size", "{}x{}".format(*size), *timing, *["--sheet"] * (format == "sheet")]
    return [sys.executable, "-m", "shadergraph", *words]


def compare(folder, format, size, count):
    graph, shader = shadergraph.load(GRAPH), folder / "shader.frag"
    shadergraph.export(graph, shader)
    ours, plain = (name_for(folder / name, format) for name in ("ours", "plain"))
    timing = {} if format == "png" else {"fps": FPS, "frames": range(count)}
    commands = [
        our_command(ours, format, size, count),
        [sys.executable, plain_recorder.__file__, shader, plain, format, *map(str, (*size, count))],
    ]
    jobs = [
        partial(shadergraph.render_file, graph, ours, format=format, size=size, **timing),
        partial(plain_recorder.record, shader.read_text(), plain, format, size, count),
        *(partial(subprocess.run, command, check=True, capture_output=True) for command in commands),
    ]
    [theirs] = plain_recorder.pictures(shader.read_text(), SMALL[0], 1)
    assert np.abs(np.asarray(theirs, int) - shadergraph.render(graph, SMALL[0])).max() <= 1, "The pictures differ."
    peaks = [peak_megabytes(command) for command in commands]
    times = medians(jobs)
    stored = [sum(file.stat().st_size for file in folder.glob(f"{name}*")) for name in ("ours", "plain")]
    return [
        "{} of {}×{}".format(count, *size),
        *(f"{own:.3f} | {other / own:.2f}" for own, other in (times[:2], times[2:])),
        "{:.0f}, {:.0f}".format(*peaks),
        f"{stored[0] / stored[1]:.2f}",
    ]


def print_times(formats):
    titles = "format | frames | Python, s | times faster | command, s | times faster | peak MB: ours, plain"
    print(f"| {titles} | bytes, ours over plain |\n" + "| --- " * 8 + "|")
    for format in formats:
        for size, count in JOBS[format]:
            with TemporaryDirectory() as folder:
                print("|", " | ".join([format, *compare(Path(folder), format, size, count)]), "|", flush=True)


def print_memory():
    counts = (100, 500, 2500)
    print("| peak MB at 320×180 |", " | ".join(f"{count:,} frames" for count in counts), "|\n" + "| --- " * 4 + "|")
    for format in (name for name in FORMATS if name != "png"):
        with TemporaryDirectory() as folder:
            path = name_for(Path(folder) / "ours", format)
            peaks = [peak_megabytes(our_command(path, format, (320, 180), count)) for count in counts]
        print(f"| {format} |", " | ".join(f"{peak:.0f}" for peak in peaks), "|", flush=True)


if __name__ == "__main__":
    print_memory() if sys.argv[1:] == ["memory"] else print_times(sys.argv[1:] or FORMATS)
