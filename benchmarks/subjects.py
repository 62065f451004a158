"""Graphs of unlike builds, for timing the features that are not about one shader's speed."""

from dataclasses import replace
from itertools import cycle

from scenes import node

import shadergraph
from shadergraph.authoring.arranging import with_places
from shadergraph.document import clips, edits
from shadergraph.document.graph import Graph, Link, Node, Note, Sheet
from shadergraph.files import EXAMPLES

SIZE, SECONDS, FPS = (320, 180), 1, 25
"""Of each animation."""
FLAT_EXAMPLES = ("potion", "smiley", "health_bar", "crying_face", "fire", "shield", "ripples", "lava_lamp", "metaballs")


def example(name):
    return shadergraph.load(EXAMPLES / f"{name}.yaml")


def deep_groups(depth):
    """Each group turns the one inside it, and melts a star onto that."""
    groups, inner = {}, node("circle", {"radius": 0.1})
    for level in range(depth):
        nodes = {
            "inner": inner,
            "turn": node("rotate", {"angle": 25.0}, input="inner"),
            "star": node("star", {"center": (0.2 + level / 60, 0.0), "radius": 0.1}),
            "both": node("smin", {"k": 0.05}, shapes="turn star"),
            "shape": node("group_output", value="both"),
        }
        groups[f"level{level}"], inner = Sheet(nodes), node(f"level{level}")
    main = {"spiral": inner, "paint": node("fill", shape="spiral"), "out": node("output", color="paint")}
    return with_places(Graph(Sheet(main), groups))


def many_notes(count):
    """The health bar under rows of notes, of which every fifth is a frame."""
    graph, text = example("health_bar"), "Try a deeper red here, and ask whether the frame should shake too."
    notes = {
        f"note{n}": Note(text, (n % 25 * 240, 800 + n // 25 * 110, 220, 90), is_frame=n % 5 == 0) for n in range(count)
    }
    return graph.with_sheet(None, replace(graph.main, notes=graph.main.notes | notes))


def collage(count, shown):
    """Flat examples side by side, with their notes and groups. Those among the first `shown` nodes are mixed."""
    graph, top, examples = Graph(), (), cycle(map(example, FLAT_EXAMPLES))
    for index in range(count):
        if len(graph.main.nodes) >= count:
            break
        clip, id, is_shown = next(examples), f"layer_{index}_", len(graph.main.nodes) < shown
        [end] = clip.main.ids_of("output")
        wires = {"b": clip.main.nodes[end].wires["color"]}
        sheet = edits.rename(edits.change(clip.main, end, type="mix", values={"t": 0.3}, wires=wires), {end: id})
        graph, _ = clips.paste(graph, None, clip.with_sheet(None, sheet), (index % 8 * 3600, index // 8 * 1400))
        if is_shown:
            graph, top = graph.with_sheet(None, edits.set_wires(graph.main, id, "a", top)), (Link(id),)
    return graph.with_sheet(None, edits.add(graph.main, "out", Node("output", wires={"color": top}), (-300, 0)))


SUBJECTS = {
    "the potion": lambda: example("potion"),
    "groups 40 deep": lambda: deep_groups(40),
    "500 notes": lambda: many_notes(500),
    "3,000 nodes": lambda: collage(3000, shown=150),
}
