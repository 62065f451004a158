"""The manual's table of limits has the code's numbers."""

import re
from pathlib import Path

from shadergraph.baking import mesh
from shadergraph.compiler import effort, flatten, inlining
from shadergraph.document import graph, images
from shadergraph.geometry import models
from shadergraph.language import body
from shadergraph.library import fitting
from shadergraph.library.reading import built_in
from shadergraph.notation import reading
from shadergraph.recording import job, timing
from shadergraph.targets import live

# By the start of each row, in the table's order.
NUMBERS = {
    "YAML nesting": [reading.DEEPEST],
    "items that YAML aliases": [reading.MOST_ALIASED],
    "nodes, with every group opened": [flatten.MOST_NODES],
    "copies": [*{built_in()[type].inputs["count"].range[1] for type in ("copies", "scatter", "trail")}],
    "rounds of one loop": [*{body.MOST_ROUNDS, built_in()["march"].inputs["steps"].range[1]}],
    "loops inside loops": [effort.DEEPEST_LOOPS],
    "work in loops": [effort.MOST_ROUNDS_A_PIXEL, effort.MOST_OPERATIONS_A_PIXEL],
    "operations that a shader repeats": [inlining.MOST_REPEATED],
    "items in a list": [fitting.MOST_ITEMS],
    "stops in a ramp": [fitting.MOST_STOPS],
    "an image's side": [images.LARGEST_IMAGE],
    "images in one shader": [live.MOST_IMAGES, live.MOST_IMAGES - 1],
    "a mesh file": [models.MOST_MEGABYTES, models.MOST_VERTICES, models.MOST_TRIANGLES, models.MOST_PARTS],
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
