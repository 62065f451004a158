"""The editor beside NodeGraphQt and beside a bare window, in one run. Each measurement has a process of its own."""

import compileall
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter


def run(script, *words):
    return subprocess.check_output([sys.executable, Path(__file__).with_name(script), *map(str, words)], text=True)


def seconds_to_first_frame(who):
    start = perf_counter()
    run("starting.py", who)
    return perf_counter() - start


def main():
    print("| nodes | job | shadergraph, ms | NodeGraphQt, ms | times faster |\n| --- | --- | --- | --- | --- |")
    for balls in (4, 49, 249):
        ours, peer = (json.loads(run("canvases.py", who, balls).splitlines()[-1]) for who in ("ours", "peer"))
        for job in ours:
            print(f"| {6 * balls + 5:,} | {job} | {ours[job]:,.1f} | {peer[job]:,.1f} | {peer[job] / ours[job]:.1f} |")
    stalls = json.loads(run("edits.py", 49))
    print("\nLongest stall at 299 nodes, ms:", ", ".join(f"{name} {each:.0f}" for name, each in stalls.items()))
    compileall.compile_dir(Path(__file__).parents[1] / "src", quiet=1)  # As pip does, and did for the libraries.
    rounds = [[seconds_to_first_frame(who) for who in ("bare", "window", "picture")] for _ in range(9)]
    bare, window, picture = map(median, zip(*rounds, strict=True))
    print(f"\nA bare window's first frame: {bare:.2f} s")
    print(f"The editor's: {window:.2f} s ({window / bare:.2f}×)")
    print(f"The editor's with the graph and its picture: {picture:.2f} s ({picture / bare:.2f}×)")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["SHADERGRAPH_HOME"] = folder
        main()
