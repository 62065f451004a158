"""The manual's table of limits has the code's numbers."""

import re
from pathlib import Path

from shadergraph.baking import mesh
from shadergraph.compiler import effort, flatten, inlining, lowering
from shadergraph.document import assets, budget, graph, images
from shadergraph.geometry import gltf_data, obj_text, parts, polygons
from shadergraph.language import body
from shadergraph.library import fitting
from shadergraph.library.reading import built_in
from shadergraph.notation import limits
from shadergraph.recording import job, timing
from shadergraph.targets import live

# By the start of each row, in the table's order.
NUMBERS = {
    "a graph file or a node file": [limits.MOST_BYTES // 1_000_000, limits.MOST_LINES],
    "its YAML": [limits.MOST_BYTES // 1_000_000, limits.DEEPEST, limits.MOST_ITEMS, limits.MOST_NODES],
    "a graph with every group opened": [limits.MOST_NODES, flatten.MOST_WIRES],
    "groups inside groups": [flatten.DEEPEST_GROUPS],
    "copies": [*{built_in()[type].inputs["count"].range[1] for type in ("copies", "scatter", "trail")}],
    "rounds of one loop": [*{body.MOST_ROUNDS, built_in()["march"].inputs["steps"].range[1]}],
    "steps that one node's code": [body.MOST_STEPS],
    "steps that all": [body.MOST_STEPS_IN_ALL, lowering.STEPS_A_NODE],
    "loops inside loops": [effort.DEEPEST_LOOPS],
    "work in loops": [effort.MOST_ROUNDS_A_PIXEL, effort.MOST_OPERATIONS_A_PIXEL],
    "that work, if no ray stops early": [effort.EARLY_EXIT_FACTOR],
    "that work, if also": [effort.WORST_CASE_FACTOR],
    "operations that a shader repeats": [inlining.MOST_REPEATED],
    "operations repeated on constants": [inlining.MOST_FOLDED],
    "items in a list": [fitting.MOST_ITEMS],
    "stops in a ramp": [fitting.MOST_STOPS],
    "an image's side": [images.LARGEST_IMAGE],
    "files in one graph": [assets.MOST_IMAGE_FILES, budget.MOST_MEGAPIXELS, assets.MOST_MESH_FILES],
    "images in one shader": [live.MOST_IMAGES, live.MOST_IMAGES - 1],
    "a mesh file": [parts.MOST_MEGABYTES, parts.MOST_VERTICES, parts.MOST_TRIANGLES, parts.MOST_PARTS],
    "an OBJ's text": [obj_text.MOST_TEXT_LINES],
    "a concave face": [polygons.MAX_CONCAVE_CORNERS],
    "a glTF's JSON": [gltf_data.MOST_ENTRIES],
    "a glTF's data": [gltf_data.MAX_NUMBERS],
    "a baked mesh": [mesh.MOST_TRIANGLES],
    "a side of a picture": [graph.LARGEST_SIDE],
    "a GIF": [*job.LARGEST_VIDEO],
    "frames": [timing.MOST_FRAMES],
}


def test_each_row_has_the_numbers_of_the_code():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| (.*) \| (.*) \|$", page.split("\n## ")[0])[2:]
    for (what, most), (start, numbers) in zip(rows, NUMBERS.items(), strict=True):
        assert what.startswith(start)
        assert [int(each) for each in re.findall(r"\d+", most.replace(",", ""))] == numbers, what
