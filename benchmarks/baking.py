"""Seconds and memory to bake blobs to a .glb, through Python and the command, beside plain_baker.py."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import plain_baker
import trimesh
from recording import medians, peak_megabytes

import shadergraph

JOBS = ((3, 64), (3, 128), (3, 384), (64, 128), (64, 256))


def blob_text(count):
    line = "  b{}: {{type: sphere, values: {{center: {}, radius: {}, color: '#{:02x}{:02x}{:02x}'}}}}"
    rows = enumerate(plain_baker.balls(count))
    balls = [line.format(index, center, radius, *color) for index, (center, radius, color) in rows]
    names = ", ".join(f"b{index}" for index in range(count))
    blob = f"  blob: {{type: smin, values: {{k: {plain_baker.K}}}, wires: {{shapes: [{names}]}}}}"
    return "\n".join(["shadergraph: 1", "nodes:", *balls, blob, "  out: {type: output, wires: {color: blob}}"])


def compare(folder, count, resolution):
    file, ours, plain = folder / "blob.yaml", folder / "ours.glb", folder / "plain.glb"
    file.write_text(blob_text(count), encoding="utf-8")
    commands = [
        [sys.executable, "-m", "shadergraph", "bake", file, "-o", ours, "--resolution", str(resolution)],
        [sys.executable, plain_baker.__file__, str(count), str(resolution), plain],
    ]
    jobs = [
        partial(shadergraph.bake, shadergraph.load(file), ours, resolution=resolution),
        partial(plain_baker.bake, count, resolution, plain),
        *(partial(subprocess.run, command, check=True) for command in commands),
    ]
    peaks = [peak_megabytes(command) for command in commands]
    times = medians(jobs)
    mesh, other = trimesh.load_mesh(ours), trimesh.load_mesh(plain)
    assert abs(mesh.volume / other.volume - 1) < 0.01
    return [
        f"{count} | {resolution} | {len(mesh.faces):,}",
        *(f"{own:.2f} | {other / own:.2f}" for own, other in (times[:2], times[2:])),
        "{:.0f}, {:.0f}".format(*peaks),
    ]


if __name__ == "__main__":
    titles = "balls | resolution | triangles | Python, s | times faster | command, s | times faster"
    print(f"| {titles} | peak MB: ours, plain |\n" + "| --- " * 8 + "|")
    for job in JOBS:
        with TemporaryDirectory() as folder:
            print("|", " | ".join(compare(Path(folder), *job)), "|", flush=True)
